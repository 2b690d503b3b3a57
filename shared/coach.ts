import { TIE } from './odds';
import type { Action } from './play';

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
