import type { Action } from '../../shared/game/play';
import { DEALER_ENDS } from '../../shared/maths/odds';
import { sum } from '../../shared/maths/sum';
import { INSURANCE, insurancePays } from '../engine/payouts';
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

// The best play for a player who wants something other than money.

/** What it is worth to win so many tenths of the bet, when the dealer ends at this place in `DEALER_ENDS`. */
export type Worth = (net: number, end: number) => number;

/** One player's seat, in the middle of a round. Cards are values. */
export interface SeatInPlay {
  /** What its finished hands and any insurance win against each of `DEALER_ENDS`, in tenths. */
  nets: number[];
  /** The hands that are yet to finish, in the order of play. One card alone has just been split. */
  hands: (readonly number[])[];
  /** How many have finished. */
  finished: number;
  /** How many more bets there is money for. It need not be whole. */
  spare: number;
}

export const newSeat = (cards: readonly number[], spare: number): SeatInPlay => ({
  nets: DEALER_ENDS.map(() => 0),
  hands: [cards],
  finished: 0,
  spare,
});

export const splitCardOf = ({ hands, finished }: SeatInPlay): number | null =>
  finished + hands.length > 1 ? (hands[0]?.[0] ?? null) : null;

const added = (nets: number[], more: number[]): number[] => nets.map((net, end) => net + (more[end] ?? 0));

/** Values a seat's plays against one up card. */
export class AimSolver {
  private readonly plans = new Map<string, HandPlan>();

  private readonly payouts: number[][][];

  constructor(
    private readonly prospect: Prospect,
    private readonly worth: Worth,
  ) {
    this.payouts = payoutsOf(prospect.rules);
  }

  value(seat: SeatInPlay, action: Action): number {
    const [cards = [], ...later] = seat.hands;
    if (action === 'decline') return this.beforePeek(seat);
    if (action === 'insure')
      return this.beforePeek({
        ...seat,
        nets: added(seat.nets, INSURANCE_NETS),
        spare: seat.spare - INSURANCE.cost,
      });
    if (action !== 'split') return this.planFor(seat).value(handOf(cards), action);
    return this.onwards({
      ...seat,
      hands: [...cards.map((card) => [card]), ...later],
      spare: seat.spare - 1,
    });
  }

  /** For a seat that has just been dealt its two cards. */
  beforePeek(seat: SeatInPlay): number {
    const { rules, peekFinds } = this.prospect;
    const [cards = []] = seat.hands;
    const [plan, hand] = [this.planFor(seat), handOf(cards)];
    const isNatural = isTwoCard21(hand);
    const lost = this.payouts[0]?.[isNatural ? BLACKJACK_FINISH : 0]?.[BLACKJACK_END] ?? 0;
    const maySplit = cards[0] === cards[1] && seat.spare >= 1 && rules.maxSplitHands > 1;
    const played = isNatural
      ? plan.worth(BLACKJACK_FINISH)
      : Math.max(
          plan.best(hand, playsOn(this.prospect, hand, null, Math.floor(seat.spare))),
          maySplit ? this.value(seat, 'split') : -Infinity,
        );
    const found = peekFinds && this.worth((seat.nets[BLACKJACK_END] ?? 0) + lost, BLACKJACK_END);
    return peekFinds * found + (1 - peekFinds) * played;
  }

  /** For the hand in play, whose finish leads on to the others. */
  private planFor({ nets, hands, finished, spare }: SeatInPlay): HandPlan {
    const key = `${nets.join()} ${hands.slice(1).join(';')} ${finished} ${spare}`;
    const plan =
      this.plans.get(key) ??
      new HandPlan(this.prospect, (finish) =>
        this.onwards({
          nets: added(nets, this.payouts[Math.min(finished, 1)]?.[finish] ?? []),
          hands: hands.slice(1),
          finished: finished + 1,
          spare: spare - Number(FINISHES[finish]?.doubled === true),
        }),
      );
    this.plans.set(key, plan);
    return plan;
  }

  /** What is left of a split, or nothing but the dealer's hand. */
  private onwards(seat: SeatInPlay): number {
    const [cards] = seat.hands;
    if (!cards)
      return sum(
        this.prospect.ends.map((chance, end) => chance && chance * this.worth(seat.nets[end] ?? 0, end)),
      );
    const [plan, spare, hand] = [this.planFor(seat), Math.floor(seat.spare), handOf(cards)];
    return cards.length === 1
      ? plan.afterSplit(hand.low, spare)
      : plan.best(hand, playsOn(this.prospect, hand, splitCardOf(seat), spare));
  }
}

export const INSURANCE_NETS = DEALER_ENDS.map((end) => TENTHS * insurancePays(end === 'blackjack'));
