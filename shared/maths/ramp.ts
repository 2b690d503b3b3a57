import * as v from 'valibot';
import { MAX_BET } from '../game/money';

/** Pairs a count with the bet from that count up, in rising order of count. Bets are in dollars, not cents. */
export type Ramp = readonly (readonly [count: number, bet: number])[];

export const MOST_STEPS = 20;
export const LARGEST_COUNT = 999;

export const CountSchema = v.pipe(
  v.number(),
  v.integer(),
  v.minValue(-LARGEST_COUNT),
  v.maxValue(LARGEST_COUNT),
);

/** A ramp in which a bet may be 0, to sit out, and may be on each of several hands. */
export type Betting = readonly (readonly [count: number, bet: number, hands?: number])[];

/** A ramp that can be bet at the table, in whole dollars. */
export const RampSchema: v.GenericSchema<Ramp> = v.pipe(
  v.array(
    v.strictTuple([CountSchema, v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_BET / 100))]),
  ),
  v.minLength(1),
  v.maxLength(MOST_STEPS),
  v.check((steps) => steps.every(([count], index) => count > (steps[index - 1]?.[0] ?? -Infinity))),
);

/** The first step also holds below its count. */
const stepAt = (betting: Betting, count: number): Betting[number] | undefined =>
  betting.findLast(([from]) => count >= from) ?? betting[0];

/** On each hand. */
export const betAt = (betting: Betting, count: number): number => stepAt(betting, count)?.[1] ?? 0;

export const handsAt = (betting: Betting, count: number): number =>
  betAt(betting, count) === 0 ? 0 : (stepAt(betting, count)?.[2] ?? 1);

export const leavesShoe = (leaveAt: number | null | undefined, count: number): boolean =>
  count <= (leaveAt ?? -Infinity);

export const stakeAt = (betting: Betting, count: number): number =>
  betAt(betting, count) * handsAt(betting, count);
