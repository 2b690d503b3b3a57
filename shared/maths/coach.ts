import * as v from 'valibot';
import type { Card } from '../game/cards';
import type { Cents } from '../game/money';
import { ACTIONS, type Action, type Play } from '../game/play';
import type { Rules } from '../game/rules';
import { ReckoningSchema, TagsSchema, type Reckoning, type Tags } from './counting';
import type { Aim, WinningChance } from './goal';
import { KnownIndicesSchema, type KnownIndices } from './indices';
import { TIE, type ChartRowId } from './odds';

/** What a player's choices are worth against one shoe, per unit of the round's opening bet. */
export interface Appraisal {
  /** Only the actions that were allowed. Declining insurance is worth 0, and taking it what it adds. */
  values: Partial<Record<Action, number>>;
  best: Action;
}

/** `full` is a fresh shoe less the hand and the up card. `current` is the cards that are really unseen. */
export type Appraisals = Record<'full' | 'current', Appraisal>;

/** The chart, a count with its indices, or the best play for the very cards that are left. */
export const METHODS = ['chart', 'count', 'perfect'] as const;
export type MethodName = (typeof METHODS)[number];

/** How a player counts. Left out, the count is exact and rounded down, and every index is known. */
export interface Counter {
  tags: Tags;
  reckoning?: Reckoning;
  known?: KnownIndices;
}

export const COUNTER_FIELDS = {
  tags: TagsSchema,
  reckoning: v.optional(ReckoningSchema),
  known: v.optional(KnownIndicesSchema),
};

/** What a player asks to be judged by. The tags are their system's, whichever the method. */
export interface Method extends Counter {
  name: MethodName;
}

/** The index that settles a decision, and the count that it was held against. */
export interface Ruling {
  count: number;
  /** Otherwise the count is a running count. */
  isTrue: boolean;
  below: Action;
  at: number;
  above: Action;
}

/** What the chart has for a decision. */
export interface ChartReading {
  row: ChartRowId;
  /** Among those allowed. */
  play: Play;
  /** What speaks for another play, if the method has one: the very cards held, the count, or the cards that are left. */
  overruledBy: 'cards' | 'count' | 'shoe' | null;
}

/** What a method makes of a decision. */
export interface Standard extends Appraisal {
  /** The actions that are no mistake. */
  right: Action[];
  /** With an index, the values are those of the hand's row in the average shoe at that count. */
  ruling: Ruling | null;
  /** Null for insurance, and where there is no choice. */
  chart: ChartReading | null;
}

export interface Verdict extends Appraisals {
  /** Null for a round from before there were methods. */
  method: MethodName | null;
  standard: Standard;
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

/** What an action gives up, or 0 if it is no mistake. */
export const costOf = (standard: Omit<Standard, 'chart'>, action: Action): number =>
  standard.right.includes(action) ? 0 : shortfall(standard, action);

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
  method: MethodName;
  standard: Standard;
  rules: Rules;
  cards: Card[];
  up: Card;
  /** The unit of the values. */
  bet: Cents;
  chances: Record<CoachShoe, Chances>;
  /** On the Tour, and in a tournament's last rounds. */
  aim?: Aim;
  /** In a tournament. */
  winning?: WinningChance;
}

export interface ShoeCount {
  running: number;
  /** The running count per deck unseen, as the player reckons it. An unbalanced system has none. */
  trueCount: number | null;
  unseen: number;
}

export interface Count extends ShoeCount {
  /** What the next round wins on average, per unit bet. */
  edge: number;
  /** A round in progress has cards yet to come, and may end in a shuffle. */
  edgeFrom: 'shoe' | 'unseenSoFar' | 'freshShoe';
}
