import type { AmountProblem } from './problems';
import { failure, success, type Result } from './result';
import { figure } from './words';

/** Money is always a whole number of cents. */
export type Cents = number;

export const CURRENCIES = ['USD', 'GBP', 'EUR'] as const;
export type Currency = (typeof CURRENCIES)[number];

export const CHIPS = [100, 500, 2500, 10000, 50000, 100000] as const;
export type Chip = (typeof CHIPS)[number];

/** The table limit. It keeps every sum far inside the integers that a number holds exactly. */
export const MAX_BET: Cents = 999_999_999_00;

const SYMBOLS: Record<Currency, string> = { USD: '$', GBP: '£', EUR: '€' };

/** "$1,000" or "$7.50". */
export function formatMoney(amount: Cents, currency: Currency): string {
  const cents = Math.round(Math.abs(amount));
  const whole = figure(Math.floor(cents / 100));
  const fraction = cents % 100 === 0 ? '' : `.${String(cents % 100).padStart(2, '0')}`;
  return `${amount < 0 && cents > 0 ? '-' : ''}${SYMBOLS[currency]}${whole}${fraction}`;
}

export const signedMoney = (amount: Cents, currency: Currency): string =>
  `${amount > 0 ? '+' : ''}${formatMoney(amount, currency)}`;

/** Reads an amount as people type it: " $1,000 ", "1 000", "7.50", "25€". */
export function parseMoney(typed: string): Result<Cents, AmountProblem> {
  const text = typed.normalize('NFKC').trim();
  if (text === '') return failure({ code: 'noAmount' });
  const digits = text.replace(/^[$£€]\s*|\s*[$£€]$/, '');
  if (/^[-−–]\s*[$£€]?\s*[\d.]/.test(digits)) return failure({ code: 'negativeAmount', typed: text });
  const match = /^(\d+|[1-9]\d{0,2}(?:[, ]\d{3})+|(?=\.))(?:\.(\d{1,2}))?$/.exec(digits);
  if (!match) return failure({ code: 'notAnAmount', typed: text });
  const [, whole = '', fraction = ''] = match;
  const amount = Number(whole.replace(/\D/g, '')) * 100 + Number(fraction.padEnd(2, '0'));
  return amount > MAX_BET + 99 ? failure({ code: 'amountTooLarge', typed: text }) : success(amount);
}

export function parseBet(typed: string): Result<Cents, AmountProblem> {
  const amount = parseMoney(typed);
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
