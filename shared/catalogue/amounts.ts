import type { Cents, Currency } from '../game/money';
import { fromIntl, language, t, type Amount } from './t';
import { spokenAs, type Words } from './words';

const formats = new Map<string, unknown>();

/** A format is slow to make, and money is drawn on every frame of a payout. */
function formatOf<Format, Options>(
  type: new (locale: string, options: Options) => Format,
  options: Options,
): Format {
  const key = JSON.stringify([type.name, language().locale, options]);
  if (!formats.has(key)) formats.set(key, new type(language().locale, options));
  return formats.get(key) as Format;
}

export const numberText = (value: number, options: Intl.NumberFormatOptions = {}): string =>
  formatOf(Intl.NumberFormat, options).format(value);

const AS_MONEY = {
  style: 'currency',
  currencyDisplay: 'narrowSymbol',
  trailingZeroDisplay: 'stripIfInteger',
  signDisplay: 'negative',
} as const;

const MOST_AMOUNTS_KEPT = 200;
const amounts = new Map<string, Amount>();

/** Written "$7.50", and said "7 dollars 50", since some voices make "dollar seven point five zero" of that. */
export function moneyWords(amount: Cents, currency: Currency): Amount {
  // The same few are drawn again at every card.
  const key = `${language().code} ${currency} ${amount}`;
  if (amounts.size > MOST_AMOUNTS_KEPT) amounts.clear();
  const words = amounts.get(key) ?? inWords(amount, currency);
  amounts.set(key, words);
  return words;
}

function inWords(amount: Cents, currency: Currency): Amount {
  const cents = Math.round(Math.abs(amount));
  const [whole, part] = [Math.floor(cents / 100), cents % 100];
  const written = numberText((Math.sign(amount) * cents) / 100, { ...AS_MONEY, currency });
  const units = t('common-money-units', { currency, whole });
  const change = t('common-money-change', { currency, part });
  const size =
    part === 0
      ? units
      : whole === 0
        ? change
        : t('common-money-both', { units, change, part, isSmall: part < 10 });
  const said = amount < 0 && cents > 0 ? t('common-minus', { size }) : size;
  const beforeNoun = part === 0 && amount >= 0 ? t('common-money-before-noun', { currency, whole }) : said;
  return { ...spokenAs(written, said), beforeNoun: { written, spoken: beforeNoun } };
}

/** "+$5" or "-$5". */
export const signedMoneyWords = (amount: Cents, currency: Currency): Words =>
  amount > 0 ? t('common-gain', { amount: moneyWords(amount, currency) }) : moneyWords(amount, currency);

export const fixed = (value: number, places: number, signDisplay?: 'exceptZero'): string =>
  numberText(value, { minimumFractionDigits: places, maximumFractionDigits: places, signDisplay });

/** The challenges and the Lab are always in dollars. */
export const dollars = (amount: Cents): Amount => moneyWords(amount, 'USD');

/** `day` is YYYY-MM-DD, or YYYY-MM. */
export const dateText = (day: string, options: Intl.DateTimeFormatOptions): string =>
  fromIntl(formatOf(Intl.DateTimeFormat, { ...options, timeZone: 'UTC' }).format(new Date(day)));

export const dayName = (day: string): string => dateText(day, { dateStyle: 'long' });

export const monthName = (month: string): string => dateText(month, { month: 'long', year: 'numeric' });

export const weekdayName = (day: string): string => dateText(day, { weekday: 'long' });
