import { dollars, numberText } from '../../shared/catalogue/amounts';
import { fromIntl, t, type Amount } from '../../shared/catalogue/t';
import type { Tags } from '../../shared/maths/counting';
import { countName } from '../terms/counting';
import { signed } from '../terms/play';

/** The Lab counts in dollars, where the rest of the game counts in cents. */
export const inDollars = (amount: number): Amount => dollars(amount * 100);

export const rounded = (value: number, figures: number): number => Number(value.toPrecision(figures));

/** To the cent while cents matter. */
export const roughMoney = (amount: number): Amount =>
  inDollars(Math.abs(amount) < 100 ? amount : Math.round(amount));

/** An error is never told as nothing. */
export const moneyError = (error: number): Amount => roughMoney(Math.max(error, 0.01));

/** A positive number to three figures. */
export const roughNumber = (value: number, figures = 3): string =>
  numberText(Math.max(rounded(value, figures), 0.01), { maximumFractionDigits: 2 });

/** "100 million rounds". */
export function roundsName(rounds: number): string {
  const near = rounded(rounds, 3);
  const compact = fromIntl(
    numberText(Math.round(near), {
      notation: 'compact',
      compactDisplay: 'long',
      maximumSignificantDigits: 3,
    }),
  );
  if (near >= 1e9) return t('lab-rounds', { compact, unit: 'billion', count: near / 1e9 });
  if (near >= 1e6) return t('lab-rounds', { compact, unit: 'million', count: near / 1e6 });
  return t('lab-rounds', { compact, unit: 'single', count: Math.round(near) });
}

/** It never passes off a near thing as a certain one. */
export function chanceName(chance: number): string {
  if (chance < 0.001) return t('lab-chance-least');
  return chance > 0.999
    ? t('lab-chance-most')
    : t('common-percent', { percent: Number((chance * 100).toFixed(1)) });
}

/** The counts of a row, one of several that cover them all. */
export function countsName(from: number, to: number, index: number, rows: number): string {
  if (rows === 1) return t('lab-counts-any');
  if (index === 0) return t('lab-counts-or-less', { count: signed(to) });
  if (index === rows - 1) return t('lab-counts-or-more', { count: signed(from) });
  return from === to ? signed(from) : t('lab-counts-between', { from: signed(from), to: signed(to) });
}

export const countHeading = (tags: Tags): string => t('common-capitalised', { text: countName(tags) });
