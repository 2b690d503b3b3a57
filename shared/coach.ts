import type { Card } from './cards';
import type { Cents } from './money';
import { TIE } from './odds';
import { ACTIONS, type Action } from './play';
import type { Rules } from './rules';

/** What a player's choices are worth against one shoe, per unit of the round's opening bet. */
export interface Appraisal {
  /** Only the actions that were allowed. Declining insurance is worth 0, and taking it what it adds. */
  values: Partial<Record<Action, number>>;
  best: Action;
}

/** `full` is a fresh shoe less the hand and the up card. `current` is the cards that are really unseen. */
export type Appraisals = Record<'full' | 'current', Appraisal>;

export interface Verdict extends Appraisals {
  /** What the action gave up against a full shoe's best, or 0 if it was no mistake. */
  cost: number;
  mistake: boolean;
}

export const worth = ({ values }: Appraisal, action: Action): number => values[action] ?? -Infinity;

export const allowedIn = ({ values }: Appraisal): Action[] => ACTIONS.filter((action) => action in values);

export const bestFirst = (appraisal: Appraisal): Action[] =>
  allowedIn(appraisal).sort((a, b) => worth(appraisal, b) - worth(appraisal, a));

/** How much less than the best an allowed action is worth. */
export function shortfall(appraisal: Appraisal, action: Action): number {
  const gap = worth(appraisal, appraisal.best) - worth(appraisal, action);
  return gap > TIE ? gap : 0;
}

/** Reckoned for a full shoe, but a play that does at least as well for the real shoe is no mistake. */
export function verdictOn(action: Action, { full, current }: Appraisals): Verdict {
  const excused = worth(current, action) >= worth(current, full.best) - TIE;
  const cost = excused ? 0 : shortfall(full, action);
  return { full, current, cost, mistake: cost > 0 };
}

/** The money that a decision's values are shares of: one hand's opening bet, or all of them for insurance. */
export const unitOf = ({ bet, spots }: { bet: Cents; spots: number }, allowed: readonly Action[]): Cents =>
  allowed.includes('insure') ? bet * spots : bet;

/** Which shoe the player wants advice for. */
export type CoachShoe = keyof Appraisals;

/** The chances that the coach gives as its reasons. */
export interface Chances {
  /** That the next card busts the hand. */
  bust: number;
  dealerBust: number;
  /** That the hand wins, and that it pushes, as it stands. */
  win: number;
  push: number;
  /** The share of tens among the cards that the hole card may be. */
  tens: number;
}

/** All that the coach knows of the decision that the player faces. */
export interface Advice extends Appraisals {
  rules: Rules;
  cards: Card[];
  up: Card;
  /** The unit of the values. */
  bet: Cents;
  chances: Record<CoachShoe, Chances>;
}

export interface Count {
  running: number;
  /** The running count per deck unseen, rounded down. */
  trueCount: number;
  unseen: number;
  /** What the next round wins on average, per unit bet. */
  edge: number;
  /** A round in progress has cards yet to come, and may end in a shuffle. */
  edgeFrom: 'shoe' | 'unseenSoFar' | 'freshShoe';
}

/** What an action costs against the shoe that the player has chosen, or 0 if it is no mistake. */
export const costFor = (shoe: CoachShoe, action: Action, appraisals: Appraisals): number =>
  shoe === 'full' ? verdictOn(action, appraisals).cost : shortfall(appraisals.current, action);
