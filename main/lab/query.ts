import * as v from 'valibot';
import { MAX_BET } from '../../shared/game/money';
import type { Rules } from '../../shared/game/rules';
import { SEATS } from '../../shared/game/seats';
import {
  DECK_STEPS,
  EXACTLY,
  ROUNDINGS,
  SYSTEMS,
  TagsSchema,
  type Reckoning,
  type Tags,
} from '../../shared/maths/counting';
import { firstCount, hasTooFewSeats, LAB_PLAYS, leavesAtOnce, type LabSetUp } from '../../shared/maths/lab';
import { LARGEST_COUNT, MOST_STEPS } from '../../shared/maths/ramp';
import { failure, success, type Result } from '../../shared/result';
import { quoted } from '../odds/lines';
import { parseFields, parseRules } from '../odds/query';

export type LabQuery =
  (LabSetUp & { threads?: number }) | { ask: 'indices'; rules: Rules; tags: Tags; reckoning: Reckoning };

const MOST_ROUNDS = 1e10;
const MOST_THREADS = 64;
const [LEAST_BET, MOST_BET] = [0.000001, MAX_BET / 100];

const whole = (min: number, max: number, start = 'must be'): v.GenericSchema<number> => {
  const message = `${start} a whole number from ${min} to ${max}`;
  return v.pipe(v.number(message), v.integer(message), v.minValue(min, message), v.maxValue(max, message));
};

const PAIRS =
  'must be a list of pairs of a count and a bet, such as [[1,10],[2,40]], each with its hands if there are several';
const BET = `must each be a number from ${LEAST_BET} to ${MOST_BET}, or 0 to sit out`;
const BANKROLL = 'must be a number above 0';

/** A message reads on from the field's name. */
const RunSchema = v.object(
  {
    play: v.picklist(LAB_PLAYS, 'must be "chart" or "indices"'),
    bets: v.pipe(
      v.array(
        v.pipe(
          v.array(v.unknown(), PAIRS),
          v.minLength(2, PAIRS),
          v.maxLength(3, PAIRS),
          v.tuple([
            whole(-LARGEST_COUNT, LARGEST_COUNT, 'must each start at a count that is'),
            v.pipe(
              v.number(BET),
              v.check((bet) => bet === 0 || (bet >= LEAST_BET && bet <= MOST_BET), BET),
            ),
            v.optional(whole(1, SEATS, 'must each have hands that are'), 1),
          ]),
        ),
        PAIRS,
      ),
      v.minLength(1, PAIRS),
      v.maxLength(MOST_STEPS, `must have at most ${MOST_STEPS} pairs`),
      v.check(
        (steps) => steps.every(([count], index) => count > (steps[index - 1]?.[0] ?? -Infinity)),
        'must be in rising order of count, with no count twice',
      ),
    ),
    rounds: whole(1, MOST_ROUNDS),
    untilSure: v.optional(v.boolean('must be true or false')),
    leaveAt: v.nullish(whole(-LARGEST_COUNT, LARGEST_COUNT)),
    others: v.optional(whole(0, SEATS - 1), 0),
    seed: v.optional(whole(0, Number.MAX_SAFE_INTEGER), 1),
    threads: v.optional(whole(1, MOST_THREADS)),
    bankroll: v.optional(
      v.nullable(v.pipe(v.number(BANKROLL), v.finite(BANKROLL), v.gtValue(0, BANKROLL))),
      null,
    ),
  },
  'is missing',
);

const CountingSchema = v.object({
  deckStep: v.optional(v.picklist(DECK_STEPS, 'must be 0, 0.25, 0.5 or 1'), EXACTLY.deckStep),
  rounding: v.optional(v.picklist(ROUNDINGS, 'must be "down", "nearest" or "truncate"'), EXACTLY.rounding),
});

const FIELDS = [
  'rules',
  'system',
  'ask',
  ...Object.keys(CountingSchema.entries),
  ...Object.keys(RunSchema.entries),
];

/** So that "Hi-Opt 2" and "hi-opt-ii" are one name. */
const plainName = (name: string): string =>
  name
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(/ii$/, '2')
    .replace(/i$/, '1')
    .replace(/^high/, 'hi')
    .replace(/low$/, 'lo')
    .replace(/^wong|count$/g, '')
    .replace(/^knockout$/, 'ko');

function parseSystem(given: unknown): Result<Tags, string> {
  if (Array.isArray(given)) {
    const tags = v.safeParse(TagsSchema, given);
    return tags.success ? success(tags.output) : failure(`the tags of system ${tags.issues[0].message}`);
  }
  const choices = `${Object.keys(SYSTEMS).join(', ')}, or a list of ten tags from the ace to the ten`;
  if (given === undefined) return failure(`system is missing: use ${choices}`);
  if (typeof given !== 'string') return failure(`system must be ${choices}`);
  const found = Object.entries(SYSTEMS).find(([id]) => plainName(id) === plainName(given));
  return found ? success(found[1]) : failure(`unknown system ${quoted(given)}: use ${choices}`);
}

const faultOf = ([{ path, message }]: [v.BaseIssue<unknown>, ...unknown[]]): Result<never, string> =>
  failure(`${String(path?.[0].key)} ${message}`);

function checked(setUp: LabSetUp): Result<LabSetUp, string> {
  const start = firstCount(setUp);
  if (leavesAtOnce(setUp))
    return failure(`leaveAt must be below ${start}, the count that every shoe starts at`);
  return hasTooFewSeats(setUp)
    ? failure(
        `bets has more hands than there are seats: the table has ${SEATS}, and others take ${setUp.others}`,
      )
    : success(setUp);
}

export function parseLabQuery(json: unknown): Result<LabQuery, string> {
  const fields = parseFields(json, FIELDS);
  if (!fields.ok) return fields;
  const rules = parseRules(fields.value.rules);
  if (!rules.ok) return rules;
  const tags = parseSystem(fields.value.system);
  if (!tags.ok) return tags;
  const counting = v.safeParse(CountingSchema, fields.value);
  if (!counting.success) return faultOf(counting.issues);
  const table = { rules: rules.value, tags: tags.value, reckoning: counting.output };
  const { ask } = fields.value;
  if (ask === 'indices') return success({ ask, ...table });
  if (ask !== undefined) return failure('ask must be "indices", or be left out to simulate');
  const run = v.safeParse(RunSchema, fields.value, { abortEarly: true });
  return run.success ? checked({ ...table, ...run.output }) : faultOf(run.issues);
}
