import { problemText } from '../../shared/catalogue/problem-text';
import { t } from '../../shared/catalogue/t';
import { MAX_BET, parseMoney, type Cents } from '../../shared/game/money';
import { failure, type Result } from '../../shared/result';

/** In cents, for a whole amount that is no bet, and so must not be called one. */
export function readWholeAmount(typed: string, locale: string): Result<Cents, string> {
  const amount = parseMoney(typed, locale);
  if (!amount.ok) return failure(problemText(amount.problem));
  return amount.value >= 100 && amount.value % 100 === 0 && amount.value <= MAX_BET
    ? amount
    : failure(t('problem-not-whole-dollars'));
}
