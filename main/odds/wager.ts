import { BUST, type DealerTree } from './dealer-tree';
import { HAND_LIMIT, type Hand } from './hands';

/** What each of `DEALER_ENDS` is worth. */
export type Payoffs = readonly number[];

// Scratch space for the innermost loop, which runs millions of times and must not allocate.
const ways = new Float64Array(HAND_LIMIT).fill(1);
const gains = new Float64Array(32);

/** A bet on how the dealer's hand ends, ready to be valued against any shoe. */
export class Wager {
  /** Payoffs are counted from that of a bust, so busting hands need no listing. */
  private readonly base: number;
  /** One entry for each card that finishes each kind of hand. */
  private readonly finishKind: Int32Array;
  private readonly finishCard: Int32Array;
  private readonly finishGain: Float64Array;
  /** The part of its kind's gain that a hand cannot have, since it holds those cards already. */
  private readonly spent: Float64Array;

  constructor(
    private readonly tree: DealerTree,
    start: Hand,
    payoffs: Payoffs,
  ) {
    this.base = payoffs[BUST] ?? 0;
    const byKind = tree.kinds.map(({ finishes }, kind) =>
      finishes
        .map(({ value, end }) => ({ kind, card: value - 1, gain: (payoffs[end] ?? 0) - this.base }))
        .filter(({ gain }) => gain !== 0),
    );
    const finishes = byKind.flat();
    this.finishKind = new Int32Array(finishes.map(({ kind }) => kind));
    this.finishCard = new Int32Array(finishes.map(({ card }) => card));
    this.finishGain = new Float64Array(finishes.map(({ gain }) => gain));
    this.spent = new Float64Array(
      tree.hands.map((hand, index) => {
        let spent = 0;
        for (const { card, gain } of byKind[tree.kind[index] ?? 0] ?? [])
          spent += gain * ((hand.counts[card] ?? 0) - (start.counts[card] ?? 0));
        return spent;
      }),
    );
  }

  /** The expected payoff. A hand that is unfinished when the shoe is empty counts as a bust. */
  value(shoe: Int32Array, size: number): number {
    const { finishKind, finishCard, finishGain, spent } = this;
    const { kind, parent, card, repeats, orders, levelEnds, kinds } = this.tree;
    for (let index = 0; index < kinds.length; index++) gains[index] = 0;
    for (let index = 0; index < finishKind.length; index++) {
      const place = finishKind[index] ?? 0;
      gains[place] = (gains[place] ?? 0) + (finishGain[index] ?? 0) * (shoe[finishCard[index] ?? 0] ?? 0);
    }
    let allWays = size;
    let value = this.base + (gains[0] ?? 0) / allWays;
    const levels = Math.min(levelEnds.length, size);
    for (let level = 1, index = 1; level < levels; level++) {
      let sum = 0;
      for (const end = levelEnds[level] ?? 0; index < end; index++) {
        const here =
          (ways[parent[index] ?? 0] ?? 0) * ((shoe[card[index] ?? 0] ?? 0) - (repeats[index] ?? 0));
        ways[index] = here;
        sum += here * (orders[index] ?? 0) * ((gains[kind[index] ?? 0] ?? 0) - (spent[index] ?? 0));
      }
      allWays *= size - level;
      value += sum / allWays;
    }
    return value;
  }
}
