import { formatMoney } from '../../shared/money';
import { figure } from '../../shared/words';

export const dollars = (amount: number): string => formatMoney(amount * 100, 'USD');

export const rounded = (value: number, figures: number): number => Number(value.toPrecision(figures));

/** To the cent while cents matter. */
export const money = (amount: number): string =>
  dollars(Math.abs(amount) < 100 ? amount : Math.round(amount));

/** An error is never told as nothing. */
export const moneyError = (error: number): string => money(Math.max(error, 0.01));

/** A positive number to three figures, with no exponent. */
export function plain(value: number, figures = 3): string {
  const near = Math.max(rounded(value, figures), 0.01);
  return near >= 100 ? figure(near) : String(Number(near.toFixed(2)));
}

/** "100 million rounds". */
export function roundsName(rounds: number): string {
  const near = rounded(rounds, 3);
  if (near >= 1e9) return `${plain(near / 1e9)} billion rounds`;
  return near >= 1e6 ? `${plain(near / 1e6)} million rounds` : `${figure(Math.round(near))} rounds`;
}

/** It never passes off a near thing as a certain one. */
export function chanceName(chance: number): string {
  if (chance < 0.001) return 'under 0.1%';
  return chance > 0.999 ? 'over 99.9%' : `${Number((chance * 100).toFixed(1))}%`;
}
