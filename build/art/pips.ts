import { typed, type Bitmap } from './bitmap';
import { traced } from './shapes';

export const SUITS = ['spades', 'hearts', 'diamonds', 'clubs'] as const;
export type Suit = (typeof SUITS)[number];

export const isRed = (suit: Suit): boolean => suit === 'hearts' || suit === 'diamonds';

// Left halves, in the order of SUITS.
const INDEX_PIPS = `
  ....# .##.. ....# ....##
  ...## ####. ...## ...###
  ..### ##### ..### ...###
  .#### ##### .#### ....##
  ##### ##### ##### .###.#
  ##### .#### .#### ######
  .##.# ..### ..### ######
  ....# ...## ...## .###.#
  ...## ....# ....# ....##`;

const FACE_PIPS = `
  ......# ....... ......# .....##
  .....## .####.. .....## ....###
  ....### ######. .....## ...####
  ...#### ####### ....### ...####
  ..##### ####### ...#### ...####
  .###### ####### ..##### ....###
  .###### ####### .###### .###.##
  ####### .###### ####### #######
  ####### .###### .###### #######
  ####### ..##### ..##### #######
  ####### ...#### ...#### #####.#
  .####.# ....### ....### .###..#
  ......# .....## .....## ......#
  .....## .....## .....## .....##
  ....### ......# ......# ....###`;

// Left halves again, in a box 50 wide and 100 tall.
const OUTLINES: Record<Suit, string> = {
  spades: 'M50 -2C36 22 0 38 0 62C0 86 34 90 46 70Q45 90 31 100H50Z',
  hearts: 'M50 24C44 -9 0 -9 0 29C0 55 34 72 50 103Z',
  diamonds: 'M50 -3Q30 27 -1 50Q30 73 50 103Z',
  clubs: 'M50 0C24 0 20 28 37 43C18 30 0 42 0 59C0 84 36 88 46 64Q46 90 31 100H50Z',
};

export const indexPip = (suit: Suit): Bitmap => typed(INDEX_PIPS, SUITS.indexOf(suit)).mirrored();
export const facePip = (suit: Suit): Bitmap => typed(FACE_PIPS, SUITS.indexOf(suit)).mirrored();

/** A pip of any odd width. */
export function bigPip(suit: Suit, width: number, height: number): Bitmap {
  const scale = `transform="scale(${(width + 0.6) / 100} ${height / 100})"`;
  return traced((width + 1) / 2, height, '#', OUTLINES[suit], scale).mirrored();
}

/** Colours a black pip. With no red to be had, a red pip is outlined: hollow if small, else dithered. */
export function suited(pip: Bitmap, suit: Suit, mono: boolean): Bitmap {
  if (!isRed(suit)) return pip;
  const red = pip.swap({ '#': 'r' });
  return mono ? red.swap(pip.width < 13 ? { r: 'w' } : {}).outlined() : red;
}
