import { GAME_LOCALE, numberIn, plainText } from '../controls/typed-numbers';
import { failure, success, type Result } from '../result';
import type { AmountProblem } from './problems';

/** Money is always a whole number of cents. */
export type Cents = number;

/** Every bet is a whole number of these. */
export const DOLLAR: Cents = 100;

export const CURRENCIES = ['USD', 'GBP', 'EUR'] as const;
export type Currency = (typeof CURRENCIES)[number];

export const CHIPS = [100, 500, 2500, 10000, 50000, 100000] as const;
export type Chip = (typeof CHIPS)[number];

/** The table limit. It keeps every sum far inside the integers that a number holds exactly. */
export const MAX_BET: Cents = 999_999_999_00;

/** A lone mark that the player's own locale cannot account for: thousands in one country, a fraction in the next. */
const DOUBTFUL_MARK = /^[1-9]\d*(,\d+|\.\d{3})$/;
const DECIMAL_COMMA_LOCALE = 'de';

/** Reads an amount as people type it: " $1,000 ", "1 000", "7.50", "25€", "۲۵" and, in Germany, "1.000,50". */
export function parseMoney(entered: string, locale: string): Result<Cents, AmountProblem> {
  const typed = entered.trim();
  if (typed === '') return failure({ code: 'noAmount' });
  const text = plainText(typed).replace(/^[$£€+]\s*|\s*[$£€]$/g, '');
  if (/^-\s*[$£€]?\s*[\d.,]/.test(text)) return failure({ code: 'negativeAmount', typed });
  if (/^[1-9]\d{9,}$/.test(text)) return failure({ code: 'amountTooLarge', typed });
  const own = numberIn(locale, text);
  if (own === undefined && DOUBTFUL_MARK.test(text))
    return failure({ code: 'doubtfulMark', typed, mark: text.includes(',') ? 'comma' : 'point' });
  const value = own ?? numberIn(GAME_LOCALE, text) ?? numberIn(DECIMAL_COMMA_LOCALE, text);
  if (value === undefined) return failure({ code: 'notAnAmount', typed });
  const amount = Math.round(value * 100);
  return amount > MAX_BET + 99 ? failure({ code: 'amountTooLarge', typed }) : success(amount);
}

export function parseBet(typed: string, locale: string): Result<Cents, AmountProblem> {
  const amount = parseMoney(typed, locale);
  if (!amount.ok) return amount;
  if (amount.value % 100 !== 0) return failure({ code: 'fractionalBet', typed: typed.trim() });
  return amount.value === 0 ? failure({ code: 'betOfNothing' }) : amount;
}

const EURO_REGIONS = 'AD AT BE BG CY DE EE ES FI FR GR HR IE IT LT LU LV MC ME MT NL PT SI SK SM VA XK'.split(
  ' ',
);
const POUND_REGIONS = ['GB', 'GG', 'GI', 'IM', 'JE'];

/** `region` is a two-letter country code. */
export function currencyOfRegion(region: string): Currency {
  if (POUND_REGIONS.includes(region)) return 'GBP';
  return EURO_REGIONS.includes(region) ? 'EUR' : 'USD';
}
