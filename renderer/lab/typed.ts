import { parseBet, parseMoney } from '../../shared/money';
import { problemText } from '../../shared/problem-text';
import { LARGEST_COUNT, type Ramp } from '../../shared/ramp';
import { failure, quoted, success, type Result } from '../../shared/result';
import { parseCount } from '../parts/typed-count';
import { signed } from '../words/terms';

/** A step of a ramp as it stands in its two fields. The first step has no count: it is for all lower ones. */
export interface TypedStep {
  count: string;
  bet: string;
}

/** What is wrong, and the name of the field that holds it. */
export interface Fault {
  field: string;
  text: string;
}

export const typedSteps = (ramp: Ramp): TypedStep[] =>
  ramp.map(([count, bet]) => ({ count: String(count), bet: String(bet) }));

export const stepLabel = (index: number, part: keyof TypedStep): string =>
  index === 0 ? 'Lowest bet' : `Step ${index} ${part}`;

export const stepField = (index: number, part: keyof TypedStep): string => `${part}-${index}`;

/** The first step's count is put just below the second's, so the second cannot be the very lowest. */
const LEAST_COUNT = 1 - LARGEST_COUNT;

function readCount(typed: string, before: number): Result<number, string> {
  const count = parseCount(typed);
  if (!count.ok) return count;
  if (count.value < LEAST_COUNT)
    return failure(`${quoted(typed.trim())} is too low. Counts run from ${LEAST_COUNT} to ${LARGEST_COUNT}.`);
  return count.value > before
    ? count
    : failure(
        `Counts must rise, and ${signed(count.value)} is not above the ${signed(before)} of the step before.`,
      );
}

export function readRamp(steps: readonly TypedStep[], locale: string): Result<Ramp, Fault> {
  const ramp: [number, number][] = [];
  for (const [index, step] of steps.entries()) {
    const fault = (part: keyof TypedStep, text: string): Result<Ramp, Fault> =>
      failure({ field: stepField(index, part), text: `${stepLabel(index, part)}: ${text}` });
    const count = index === 0 ? success(-Infinity) : readCount(step.count, ramp.at(-1)?.[0] ?? -Infinity);
    if (!count.ok) return fault('count', count.problem);
    const bet = parseBet(step.bet, locale);
    if (!bet.ok) return fault('bet', problemText(bet.problem));
    ramp.push([count.value, bet.value / 100]);
  }
  return success(ramp.map(([count, bet], index) => [index === 0 ? (ramp[1]?.[0] ?? 1) - 1 : count, bet]));
}

/** In dollars. */
export function readBankroll(typed: string, locale: string): Result<number, Fault> {
  const amount = parseMoney(typed, locale);
  if (amount.ok && amount.value >= 100) return success(amount.value / 100);
  const why = amount.ok
    ? `${quoted(typed.trim())} is too little. It takes at least 1 to bet.`
    : problemText(amount.problem);
  return failure({ field: 'bankroll', text: `Bankroll: ${why}` });
}
