import type { Cents } from '../game/money';
import { ACTIONS, type Action } from '../game/play';
import type { Limits } from '../game/tables';
import { TIE } from './odds';

/** A player has `rounds` in which to turn `start` into `goal`, with bets from `least` to `most`. */
export interface GoalTerms extends Limits {
  start: Cents;
  goal: Cents;
  rounds: number;
  /** The goal must be held when the rounds are up. Otherwise it is enough to reach it. */
  atEnd: boolean;
}

export const MOST_GOAL_ROUNDS = 200;

/** What each play does for the chance of a goal, or of winning a tournament. */
export interface Aim {
  kind: 'goal' | 'tournament';
  chances: Partial<Record<Action, number>>;
  /** The least gain for which the coach leaves the usual play, or null in a round where it never does. */
  margin: number | null;
}

/** A play that serves the aim as well as the usual one is no mistake. */
export function excuses({ chances }: Aim, usual: Action, action: Action): boolean {
  const chance = chances[action] ?? 0;
  return chance > TIE && chance >= (chances[usual] ?? 0) - TIE;
}

/** The play that the aim calls for in place of the usual one, if any. */
export function playForAim({ chances, margin }: Aim, usual: Action): Action | null {
  const gain = (action: Action): number => (chances[action] ?? 0) - (chances[usual] ?? 0);
  const [best = usual] = ACTIONS.toSorted((a, b) => gain(b) - gain(a));
  return margin !== null && gain(best) > margin ? best : null;
}

/** The best bet for a goal. Any from `from` to `to` is no mistake. */
export interface GoalBet {
  kind: 'goal';
  bet: Cents;
  chance: number;
  from: Cents;
  to: Cents;
}

export interface WinningChance {
  chance: number;
  /** The true figure is this near, 19 times in 20. */
  error: number;
}

export interface TournamentBet extends WinningChance {
  kind: 'tournament';
  bet: Cents;
}

export type BetAdvice = GoalBet | TournamentBet;
