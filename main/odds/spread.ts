// How much a round can win or lose, and how likely each amount is, for a player who plays to win most on average.
import { DEALER_ENDS } from '../../shared/maths/odds';
import { sum } from '../../shared/maths/sum';
import { splitCardOf, type SeatInPlay } from './aim';
import {
  BLACKJACK_END,
  BLACKJACK_FINISH,
  FINISHES,
  HandPlan,
  payoutsOf,
  playsOn,
  TENTHS,
  type Prospect,
} from './hand-plan';
import { handOf, isTwoCard21 } from './hands';

/** The chance of each amount, in tenths of the bet. */
export type Spread = Map<number, number>;

export function addSpread(to: Spread, from: Spread, weight: number): Spread {
  for (const [net, chance] of from)
    if (chance * weight > 0) to.set(net, (to.get(net) ?? 0) + weight * chance);
  return to;
}

function together(one: Spread, other: Spread): Spread {
  const both: Spread = new Map();
  for (const [net, chance] of one)
    for (const [more, odds] of other) both.set(net + more, (both.get(net + more) ?? 0) + chance * odds);
  return both;
}

const certain = (net: number): Spread => new Map([[net, 1]]);

/** Against one up card. Each answer has a spread for each of `DEALER_ENDS`. */
export class Spreads {
  private readonly guide: HandPlan;
  /** For each finish, a plan whose values are the chances of that finish. */
  private readonly followers: HandPlan[];
  private readonly payouts: number[][][];

  constructor(readonly prospect: Prospect) {
    this.payouts = payoutsOf(prospect.rules);
    this.guide = new HandPlan(prospect, (finish) =>
      sum(prospect.ends.map((chance, end) => chance * (this.payouts[0]?.[finish]?.[end] ?? 0))),
    );
    this.followers = FINISHES.map(
      (_, wanted) => new HandPlan(prospect, (finish) => Number(finish === wanted), this.guide),
    );
  }

  ofSeat(seat: SeatInPlay): Spread[] {
    const { prospect } = this;
    const splitCard = splitCardOf(seat);
    // The hands of a split are played apart, so they double only if there is money for all to.
    const spare = Math.floor(seat.spare / seat.hands.length);
    const hands = seat.hands.map((cards, index) => {
      const hand = handOf(cards);
      const plays = playsOn(prospect, hand, splitCard, spare);
      const finishes = this.followers.map((plan) =>
        cards.length === 1
          ? plan.afterSplit(hand.low, spare)
          : splitCard === null && isTwoCard21(hand)
            ? plan.worth(BLACKJACK_FINISH)
            : plan.best(hand, plays),
      );
      return this.paid(finishes, seat.finished + index > 0);
    });
    const [[card = 0, ...rest] = []] = seat.hands;
    const maySplit =
      splitCard === null && rest.join() === `${card}` && spare > 0 && prospect.rules.maxSplitHands > 1;
    if (maySplit && this.splits(card, spare))
      return this.ofSeat({ ...seat, hands: [[card], [card]], spare: spare - 1 });
    return seat.nets.map((net, end) =>
      hands.reduce((spread, hand) => together(spread, hand[end] ?? certain(0)), certain(net)),
    );
  }

  /** The same, for a seat that has just been dealt to. A peek that finds blackjack leaves its hand unplayed. */
  beforePeek(seat: SeatInPlay): Spread[] {
    const spreads = this.ofSeat(seat);
    if (this.prospect.peekFinds === 0) return spreads;
    const lost = isTwoCard21(handOf(seat.hands[0] ?? [])) ? 0 : TENTHS;
    return spreads.with(BLACKJACK_END, certain((seat.nets[BLACKJACK_END] ?? 0) - lost));
  }

  private splits(card: number, spare: number): boolean {
    const [{ guide }, pair] = [this, handOf([card, card])];
    return (
      2 * guide.afterSplit(card, Math.floor((spare - 1) / 2)) >
      guide.best(pair, playsOn(this.prospect, pair, null, spare))
    );
  }

  private paid(finishes: number[], splitOff: boolean): Spread[] {
    return DEALER_ENDS.map((_, end) => {
      const spread: Spread = new Map();
      finishes.forEach((chance, finish) => {
        const net = this.payouts[Number(splitOff)]?.[finish]?.[end] ?? 0;
        if (chance > 0) spread.set(net, (spread.get(net) ?? 0) + chance);
      });
      return spread;
    });
  }
}

/** The chance of each of `DEALER_ENDS`, before any peek. */
export const endsBeforePeek = ({ ends, peekFinds }: Prospect): number[] =>
  ends.map((chance, end) => (1 - peekFinds) * chance + (end === BLACKJACK_END ? peekFinds : 0));
