import * as v from 'valibot';
import { MAX_BET } from '../game/money';
import { RulesSchema, wholeFrom } from '../game/rules';
import { SEATS } from '../game/seats';
import { COUNTER_FIELDS } from '../maths/coach';
import {
  hasTooFewSeats,
  LAB_PLAYS,
  leavesAtOnce,
  RUN_LENGTHS,
  type LabReport,
  type LabSetUp,
  type TripOdds,
} from '../maths/lab';
import { LabMemorySchema, type LabMemory } from '../maths/lab-memory';
import { CountSchema, MOST_STEPS } from '../maths/ramp';
import type { Result } from '../result';
import { channel } from './channel';

const whole = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));

const Money = v.pipe(v.number(), v.finite(), v.minValue(0));

const SetUpSchema: v.GenericSchema<LabSetUp> = v.pipe(
  v.strictObject({
    rules: RulesSchema,
    ...COUNTER_FIELDS,
    play: v.picklist(LAB_PLAYS),
    bets: v.pipe(
      v.array(
        v.tuple([v.pipe(v.number(), v.integer()), whole(MAX_BET / 100), v.optional(wholeFrom(1, SEATS))]),
      ),
      v.minLength(1),
      v.maxLength(MOST_STEPS + 3),
    ),
    leaveAt: v.nullish(CountSchema),
    others: whole(SEATS - 1),
    rounds: v.picklist(RUN_LENGTHS),
    untilSure: v.optional(v.boolean()),
    seed: whole(2 ** 31),
    bankroll: v.pipe(v.number(), v.minValue(1), v.maxValue(MAX_BET / 100 + 1)),
  }),
  v.check((setUp) => !leavesAtOnce(setUp) && !hasTooFewSeats(setUp)),
);

const TripsSchema = v.strictObject({
  setUp: SetUpSchema,
  terms: v.strictObject({
    rounds: wholeFrom(1, 1e7),
    cash: v.nullable(Money),
    goal: Money,
    risk: v.pipe(Money, v.maxValue(1)),
  }),
  bounds: v.strictObject({ safe: Money, hopeless: Money }),
});
export type TripsWanted = v.InferOutput<typeof TripsSchema>;

/** The seed tells which run the figures are from. */
export interface LabProgress {
  seed: number;
  report: LabReport;
}

export const LAB_CHANNELS = {
  /** Stops any run before it. One that is stopped answers with its figures so far, or null if it had none. */
  runLab: channel(SetUpSchema).answers<Result<LabReport | null>>(),
  stopLab: channel(v.undefined()).answers<undefined>(),
  /** Null if another is asked for before it ends. */
  playTrips: channel(TripsSchema).answers<Result<TripOdds | null>>(),
  labMemory: channel(v.undefined()).answers<Result<LabMemory | null>>(),
  keepLab: channel(LabMemorySchema).answers<Result<null>>(),
};
