import type { Counts } from '../../shared/cards';
import { sizeOf } from './counts';
import { BUST, DRAWS, endOf, growTree, type DealerTree } from './dealer-tree';
import { NO_CARDS, type Hand } from './hands';
import { Wager, type Payoffs } from './wager';

const factorial = (n: number): number => (n < 2 ? 1 : n * factorial(n - 1));

/** Kept for good: there are only so many hands and payoffs, and none of this depends on a shoe. */
const dealers = new Map<number, Dealer>();

/** The dealer, holding some cards and about to play them out. */
export class Dealer {
  /** The most cards that the dealer can need. */
  readonly mostDraws: number;
  private readonly end: number;
  private readonly tree: DealerTree | null;
  private readonly wagers = new Map<Payoffs, Wager>();

  static holding(hand: Hand, hitsSoft17: boolean): Dealer {
    const key = hand.id * 2 + Number(hitsSoft17);
    const dealer = dealers.get(key) ?? new Dealer(hand, hitsSoft17);
    dealers.set(key, dealer);
    return dealer;
  }

  private constructor(
    readonly hand: Hand,
    private readonly hitsSoft17: boolean,
  ) {
    this.end = endOf(hand.low, hand.soft, hand.size, hitsSoft17);
    this.tree = this.end === DRAWS ? growTree(hand, hitsSoft17) : null;
    this.mostDraws = this.tree?.levelEnds.length ?? 0;
  }

  /** `payoffs` must be a constant, since it is kept as a key. */
  wagerOn(payoffs: Payoffs): Pick<Wager, 'value'> {
    if (!this.tree) return { value: () => payoffs[this.end] ?? 0 };
    const wager = this.wagers.get(payoffs) ?? new Wager(this.tree, payoffs);
    this.wagers.set(payoffs, wager);
    return wager;
  }

  /** What to add to a wager's value because the dealer may empty the shoe and go on, or null if that cannot be. */
  valueOfRefill(payoffs: Payoffs, shoe: Counts, discards: Counts): number | null {
    const { tree, hand } = this;
    const isWholeShoe = ({ counts }: Hand): boolean =>
      counts.every((count, index) => count - (hand.counts[index] ?? 0) === shoe[index]);
    const emptied = tree?.branches.find((branch) => isWholeShoe(branch.hand));
    if (!emptied) return null;
    const ways = shoe.reduce((product, count) => product * factorial(count), emptied.orders);
    const dealer = Dealer.holding(emptied.hand, this.hitsSoft17);
    const after = dealer.wagerOn(payoffs).value(discards, NO_CARDS.counts, sizeOf(discards));
    return (ways / factorial(sizeOf(shoe))) * (after - (payoffs[BUST] ?? 0));
  }
}
