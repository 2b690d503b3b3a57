import { rankName, totalName, totalOf, valueOf, type Card, type Total } from '../../shared/cards';
import type { SavedFile } from '../../shared/ipc/shell';
import { formatMoney, type Currency } from '../../shared/money';
import type { Action } from '../../shared/play';

export const ACTION_NAMES: Record<Action, string> = {
  hit: 'Hit',
  stand: 'Stand',
  double: 'Double',
  split: 'Split',
  surrender: 'Surrender',
  insure: 'Insure',
  decline: 'Decline',
};

export const SPOKEN_NAMES: Record<Action, string> = {
  ...ACTION_NAMES,
  insure: 'Take insurance',
  decline: 'Decline insurance',
};

/** A pause is all that a comma gives a listener, so no two numbers are left without a word between them. */
export const ranksOf = (cards: readonly Card[], name = rankName): string => cards.map(name).join(' and ');

/** A total that cannot be taken for one more card. */
export const totalAfterCards = (total: Total): string => `${total.soft ? '' : 'total '}${totalName(total)}`;

export const ranksAndTotal = (cards: readonly Card[]): string =>
  `${ranksOf(cards)}, ${totalAfterCards(totalOf(cards))}`;

/** In words, since speech often drops a sign. */
export const signed = (count: number): string =>
  count === 0 ? '0' : `${count > 0 ? 'plus' : 'minus'} ${Math.abs(count)}`;

/** "an ace", "an 8" or "a 10". */
export const aCardOf = (value: number): string =>
  value === 1 ? 'an ace' : `${value === 8 ? 'an' : 'a'} ${value}`;

export const matchUp = (cards: readonly Card[], up: Card): string =>
  `${totalName(totalOf(cards))} against ${aCardOf(valueOf(up))}`;

/** An average cost can be a fraction of a cent, which must not be told as nothing. */
export const averageCost = (cents: number, currency: Currency): string =>
  `${cents < 1 ? 'less than ' : ''}${formatMoney(Math.max(cents, 1), currency)}`;

/** A whole percentage, which never passes off a near thing as a certain one. */
export function percent(chance: number): string {
  const whole = Math.round(chance * 100);
  if (whole === 0 && chance > 1e-9) return 'under 1%';
  return whole === 100 && chance < 1 - 1e-9 ? 'over 99%' : `${whole}%`;
}

/** `edge` is what the player wins on average, per unit bet. */
export function edgeName(edge: number): string {
  const figure = Math.abs(edge * 100).toFixed(2);
  if (figure === '0.00') return 'even, to the nearest 0.01%';
  return `${figure}% to ${edge > 0 ? 'you' : 'the house'}`;
}

export const savedText = (saved: SavedFile | null): string =>
  saved
    ? `Saved as ${saved.file}${saved.folder ? `, in the folder ${saved.folder}` : ''}.`
    : 'Nothing was saved.';

export const DONE: Record<Action, string> = {
  hit: 'hit',
  stand: 'stood',
  double: 'doubled',
  split: 'split',
  surrender: 'surrendered',
  insure: 'took insurance',
  decline: 'declined insurance',
};
