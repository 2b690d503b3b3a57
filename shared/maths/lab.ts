import type { Rules } from '../game/rules';
import { SEATS } from '../game/seats';
import type { Counter } from './coach';
import { startingCount } from './counting';
import { handsAt, leavesShoe, type Betting } from './ramp';
import { sum } from './sum';

export const LAB_PLAYS = ['chart', 'indices'] as const;

/** The lengths of run that the window offers, in rounds. */
export const RUN_LENGTHS = [1e6, 1e7, 1e8, 1e9, 1e10];
export const LONGEST_UNTIL_SURE = 1e9;

/** What to simulate, with money for every double and split. Money is in dollars, not cents. */
export interface LabSetUp extends Counter {
  rules: Rules;
  play: (typeof LAB_PLAYS)[number];
  bets: Betting;
  /** A new shoe is taken before any round at this count or lower. */
  leaveAt?: number | null;
  /** They play first, by the chart. */
  others: number;
  rounds: number;
  /** The run ends sooner, once its answer is good enough. */
  untilSure?: boolean;
  seed: number;
  /** Without one there is no risk of ruin. */
  bankroll: number | null;
}

export const firstCount = ({ rules, tags }: Pick<LabSetUp, 'rules' | 'tags'>): number =>
  Math.floor(startingCount(tags, rules.decks));

/** Then no round would ever be dealt. */
export const leavesAtOnce = (setUp: Pick<LabSetUp, 'rules' | 'tags' | 'leaveAt'>): boolean =>
  leavesShoe(setUp.leaveAt, firstCount(setUp));

export const hasTooFewSeats = ({ bets, others }: Pick<LabSetUp, 'bets' | 'others'>): boolean =>
  bets.some(([count]) => handsAt(bets, count) + others > SEATS);

/** The rounds that were dealt at one count. `edge`, its `error` and `variance` are for each hand, per unit bet. */
export interface CountFigures {
  count: number;
  /** Of all rounds, from 0 to 1. */
  share: number;
  edge: number;
  error: number;
  /** With several hands, it takes in their covariance. */
  variance: number;
  /** 0 where the player sits out. */
  hands: number;
}

export interface LabFigures {
  /** These three are money a round. */
  win: number;
  sd: number;
  averageBet: number;
  score: number;
  /** Null if the win is exactly nothing. */
  n0: number | null;
  ruin: number | null;
}

export interface LabReport extends LabFigures {
  /** Played so far. */
  rounds: number;
  /** The standard error of `win`. */
  error: number;
  /** The standard errors of the rest. Two are not known for bets other than the run's own. */
  errors: Omit<LabFigures, 'win' | 'sd' | 'averageBet'> & Record<'sd' | 'averageBet', number | null>;
  /** In rising order, and only the counts that came up. */
  byCount: CountFigures[];
  /** For each of those counts, how each batch of shoes strayed from its mean win. They give the error of any other bets. */
  strays: number[][];
}

/** The standard error of the win, with `bets` on each hand at the report's counts. */
export function errorWith(strays: LabReport['strays'], bets: readonly number[]): number {
  const batches = (strays[0] ?? []).map((_, batch) =>
    sum(strays.map((each, at) => (each[batch] ?? 0) * (bets[at] ?? 0))),
  );
  return Math.hypot(...batches);
}

/** One error of half a per cent of the win will do or, for a game near even, one that is this share of a round's swing. */
export const errorWanted = ({ win, sd }: Pick<LabFigures, 'win' | 'sd'>): number =>
  Math.max(0.005 * Math.abs(win), 2e-5 * sd);

/** A stay of so many rounds. Money is in dollars. */
export interface TripTerms {
  rounds: number;
  /** Null to be told what to carry. */
  cash: number | null;
  /** The winnings that are hoped for. */
  goal: number;
  /** The chance of running short that the cash to carry allows. */
  risk: number;
}

/** Beyond winnings of `safe`, or losses of `hopeless`, a simulated trip's end is taken as known. */
export interface TripBounds {
  safe: number;
  hopeless: number;
}

export interface TripOdds {
  carry: number;
  /** The chances with the cash of the terms, or else with `carry`. */
  lose: number;
  reach: number;
  /** How many were played, or 0 if the figures are from a formula. */
  trips: number;
}
