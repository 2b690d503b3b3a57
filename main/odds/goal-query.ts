import * as v from 'valibot';
import { DOLLAR, MAX_BET, type Cents } from '../../shared/game/money';
import { wholeFrom, type Rules } from '../../shared/game/rules';
import { MOST_GOAL_ROUNDS, type GoalTerms } from '../../shared/maths/goal';
import { failure, success, type Result } from '../../shared/result';
import { parseFields, parseRules } from './query';
const FIELDS = ['rules', 'ask', 'bankroll', 'goal', 'rounds', 'least', 'most', 'atEnd'];
const MOST_DOLLARS = MAX_BET / DOLLAR;

const MONEY = `must be an amount from 0 to ${MOST_DOLLARS}`;
const money = v.pipe(v.number(MONEY), v.minValue(0, MONEY), v.maxValue(MOST_DOLLARS, MONEY));

const GoalSchema = v.object(
  {
    ask: v.literal('goal', 'must be "goal"'),
    bankroll: money,
    goal: money,
    rounds: wholeFrom(0, MOST_GOAL_ROUNDS),
    least: v.optional(wholeFrom(1, MOST_DOLLARS), 1),
    most: v.optional(wholeFrom(1, MOST_DOLLARS), MOST_DOLLARS),
    atEnd: v.optional(v.boolean('must be true or false'), false),
  },
  'is missing',
);

export function parseGoalQuery(given: unknown): Result<{ rules: Rules; terms: GoalTerms }, string> {
  const fields = parseFields(given, FIELDS);
  if (!fields.ok) return fields;
  const rules = parseRules(fields.value.rules);
  if (!rules.ok) return rules;
  const parsed = v.safeParse(GoalSchema, fields.value);
  if (!parsed.success) return failure(`${v.getDotPath(parsed.issues[0])} ${parsed.issues[0].message}`);
  const { bankroll, goal, least, most, rounds, atEnd } = parsed.output;
  if (least > most) return failure('least is more than most');
  const cents = (amount: number): Cents => Math.round(DOLLAR * amount);
  const terms = {
    start: cents(bankroll),
    goal: cents(goal),
    least: cents(least),
    most: cents(most),
    rounds,
    atEnd,
  };
  return success({ rules: rules.value, terms });
}
