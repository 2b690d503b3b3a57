import { problemText } from '../../shared/catalogue/problem-text';
import { t } from '../../shared/catalogue/t';
import { shortened } from '../../shared/controls/typed-text';
import { parseBet, parseMoney } from '../../shared/game/money';
import type { TypedStep } from '../../shared/maths/lab-memory';
import { LARGEST_COUNT, type Ramp } from '../../shared/maths/ramp';
import { failure, success, type Result } from '../../shared/result';
import { signed } from '../terms/play';
import { parseCount } from '../widgets/typed-count';

/** What is wrong, and the name of the field that holds it, or "plan" for that whole page. */
export interface FieldFault {
  field: string;
  text: string;
}

export const typedSteps = (ramp: Ramp): TypedStep[] =>
  ramp.map(([count, bet]) => ({ count: String(count), bet: String(bet) }));

export const stepLabel = (index: number, part: keyof TypedStep): string =>
  index === 0 ? t('lab-lowest.field') : t(`lab-step-${part}`, { step: index });

export const stepField = (index: number, part: keyof TypedStep): string => `${part}-${index}`;

/** The first step's count is put just below the second's, so the second cannot be the very lowest. */
const LEAST_COUNT = 1 - LARGEST_COUNT;

function readCount(typed: string, before: number): Result<number, string> {
  const count = parseCount(typed);
  if (!count.ok) return count;
  if (count.value < LEAST_COUNT)
    return failure(
      t('lab-count-too-low', { typed: shortened(typed.trim()), least: LEAST_COUNT, most: LARGEST_COUNT }),
    );
  return count.value > before
    ? count
    : failure(t('lab-count-not-rising', { count: signed(count.value), before: signed(before) }));
}

export function readRamp(steps: readonly TypedStep[], locale: string): Result<Ramp, FieldFault> {
  const ramp: [number, number][] = [];
  for (const [index, step] of steps.entries()) {
    const fault = (part: keyof TypedStep, text: string): Result<Ramp, FieldFault> =>
      failure({
        field: stepField(index, part),
        text: t('common-colon', { name: stepLabel(index, part), value: text }),
      });
    const count = index === 0 ? success(-Infinity) : readCount(step.count, ramp.at(-1)?.[0] ?? -Infinity);
    if (!count.ok) return fault('count', count.problem);
    const bet = parseBet(step.bet, locale);
    if (!bet.ok) return fault('bet', problemText(bet.problem));
    ramp.push([count.value, bet.value / 100]);
  }
  return success(ramp.map(([count, bet], index) => [index === 0 ? (ramp[1]?.[0] ?? 1) - 1 : count, bet]));
}

/** In dollars. */
export function readBankroll(typed: string, locale: string): Result<number, FieldFault> {
  const amount = parseMoney(typed, locale);
  if (amount.ok && amount.value >= 100) return success(amount.value / 100);
  const why = amount.ok
    ? t('lab-bankroll-too-small', { typed: shortened(typed.trim()) })
    : problemText(amount.problem);
  return failure({ field: 'bankroll', text: t('common-colon', { name: t('lab-bankroll'), value: why }) });
}
