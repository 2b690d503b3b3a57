import type { Card } from '../game/cards';
import type { Action } from '../game/play';

/** A hand at the count where it was played. */
export interface CountedPlay {
  cards: Card[];
  up: Card;
  allowed: Action[];
  count: number;
}

/** A play that was not the plan's. Money is in dollars. */
export interface Slip {
  /** The same for every slip in one cell of the chart. */
  topic: string;
  hand: CountedPlay;
  action: Action;
  planned: Action;
  cost: number;
}

/** A recorded round, as a plan sees it. */
export interface PlannedRound {
  /** The count at the deal, and then any other that is as fair. */
  counts: number[];
  /** On all its hands, in dollars. */
  stake: number;
  hands: number;
  slips: Slip[];
}

export type BetHabit = 'tooLittle' | 'tooMuch' | 'hands' | 'staying';

/** A way in which the player leaves their plan. `cost` and `error` are dollars a round, and `times` is from the record. */
export type Habit = { cost: number; error: number; times: number } & (
  { kind: 'play'; latest: Slip } | { kind: BetHabit; counts: number[] }
);
