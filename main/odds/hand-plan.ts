import type { Counts } from '../../shared/game/cards';
import type { Play } from '../../shared/game/play';
import { surrendersTo, type Rules } from '../../shared/game/rules';
import { DEALER_ENDS } from '../../shared/maths/odds';
import { payout, type FinishedHand } from '../engine/payouts';
import { hasCharlieLength, isClosed, mayDouble, mayHit } from './allowed';
import { sizeOf } from './counts';
import { CardSet, handOf, NO_CARDS, TOTALS, withCard } from './hands';
import { END_PAYOFFS } from './payoffs';
import { pilesOf } from './possible';
import { Solver } from './solver';

// The analyser finds what wins most on average. This finds what is best by any other measure, such as the chance of a
// goal. For speed, each card is drawn as if from the same cards.

const ENDS = [16, 17, 18, 19, 20, 21, 'bust', 'charlie'] as const;

/** Every way for a hand to finish that pays differently. 16 stands for any less. */
export const FINISHES: readonly FinishedHand[] = [
  ...ENDS.map((end) => ({ end })),
  ...ENDS.map((end) => ({ end, doubled: true })),
  { end: 'surrender' },
  { end: 'blackjack' },
];
const [BUST, CHARLIE, DOUBLED] = [ENDS.indexOf('bust'), ENDS.indexOf('charlie'), ENDS.length];
const SURRENDER_FINISH = 2 * DOUBLED;
export const BLACKJACK_FINISH = SURRENDER_FINISH + 1;

/** Winnings are counted in tenths of the bet, which makes every payout a whole number. */
export const TENTHS = 10;
export const BLACKJACK_END = DEALER_ENDS.indexOf('blackjack');

/** What a hand wins against each of `DEALER_ENDS`, in tenths. */
export const netsOf = (rules: Rules, hand: FinishedHand): number[] =>
  DEALER_ENDS.map((end) =>
    Math.round(TENTHS * payout(rules, hand, end === 'bust' || end === 'blackjack' ? end : Number(end)).pays),
  );

const knownPayouts = new WeakMap<Rules, number[][][]>();

/** The same for each of `FINISHES`: first for a seat's first hand, and then for one that was split off. */
export function payoutsOf(rules: Rules): number[][][] {
  const payouts =
    knownPayouts.get(rules) ??
    [false, true].map((splitOff) => FINISHES.map((finish) => netsOf(rules, { ...finish, splitOff })));
  knownPayouts.set(rules, payouts);
  return payouts;
}

/** What is to come, against one up card. */
export interface Prospect {
  rules: Rules;
  up: number;
  /** The chance of each card, laid out as `Counts` is. */
  draws: number[];
  /** The chance of each of `DEALER_ENDS`, once any peek has found no blackjack. */
  ends: number[];
  /** The chance that the peek finds one. */
  peekFinds: number;
}

export function prospectOf(rules: Rules, up: number, given?: Counts): Prospect {
  const { unseen, discards } = pilesOf(rules, [up], given);
  const solver = new Solver(rules, handOf([up]), unseen, discards);
  const all = END_PAYOFFS.map((payoffs) => Math.max(solver.playOut(NO_CARDS, payoffs), 0));
  const peekFinds = rules.dealerPeeks ? (all[BLACKJACK_END] ?? 0) : 0;
  return {
    rules,
    up,
    draws: unseen.map((count) => count / sizeOf(unseen)),
    ends: all.map((chance, end) =>
      peekFinds === 0 ? chance : end === BLACKJACK_END || chance === 0 ? 0 : chance / (1 - peekFinds),
    ),
    peekFinds,
  };
}

/** The plays short of a split. `spare` is how many more bets the player has money for. */
export const playsOn = (
  { rules, up }: Prospect,
  hand: CardSet,
  splitCard: number | null,
  spare: number,
): Play[] => [
  'stand',
  ...(mayHit(rules, hand, splitCard) ? (['hit'] as const) : []),
  ...(spare > 0 && mayDouble(rules, hand, splitCard) ? (['double'] as const) : []),
  ...(splitCard === null && hand.size === 2 && surrendersTo(rules, up) ? (['surrender'] as const) : []),
];

const ONLY_STAND: readonly Play[] = ['stand'];
const STAND_OR_HIT: readonly Play[] = ['stand', 'hit'];

/** Plays one hand for the most that its finish is worth or, with a `guide`, as that one does. */
export class HandPlan {
  private readonly worths: number[] = [];
  private readonly hits: number[] = [];
  private readonly doubles: number[] = [];

  /** `worthOf` takes a place in `FINISHES`. */
  constructor(
    private readonly prospect: Prospect,
    private readonly worthOf: (finish: number) => number,
    private readonly guide?: HandPlan,
  ) {}

  worth(finish: number): number {
    return (this.worths[finish] ??= this.worthOf(finish));
  }

  value(hand: CardSet, play: Play): number {
    if (play === 'surrender') return this.worth(SURRENDER_FINISH);
    if (play !== 'hit' && play !== 'double') return this.worth(this.finishOf(hand));
    const key = hand.total + TOTALS * (this.prospect.rules.charlie === null ? 0 : hand.size);
    if (play === 'double')
      return (this.doubles[key] ??= this.drawing(hand, DOUBLED + BUST, (next) =>
        this.worth(DOUBLED + this.finishOf(next)),
      ));
    return (this.hits[key] ??= this.drawing(hand, BUST, (next) =>
      this.best(next, isClosed(this.prospect.rules, next) ? ONLY_STAND : STAND_OR_HIT),
    ));
  }

  best(hand: CardSet, plays: readonly Play[]): number {
    const judge = this.guide ?? this;
    let choice: Play = 'stand';
    let most = -Infinity;
    for (const play of plays) {
      const value = judge.value(hand, play);
      if (value <= most) continue;
      choice = play;
      most = value;
    }
    return this.guide ? this.value(hand, choice) : most;
  }

  /** A hand of a split, before its second card. It is not split again. */
  afterSplit(card: number, spare: number): number {
    return this.drawing(handOf([card]), BUST, (hand) =>
      this.best(hand, playsOn(this.prospect, hand, card, spare)),
    );
  }

  private finishOf(hand: CardSet): number {
    return hasCharlieLength(this.prospect.rules, hand) ? CHARLIE : Math.max(hand.points - 16, 0);
  }

  private drawing(hand: CardSet, bust: number, then: (next: CardSet) => number): number {
    let total = 0;
    for (let value = 1; value <= 10; value++)
      total +=
        (this.prospect.draws[value - 1] ?? 0) *
        (hand.low + value > 21 ? this.worth(bust) : then(withCard(hand, value)));
    return total;
  }
}
