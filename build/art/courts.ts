import { Bitmap } from './bitmap';
import { layers } from './kennard';
import { CLEAR, type Ink } from './palette';
import type { Suit } from './pips';
import { box, render } from './shapes';

export type Court = 'J' | 'Q' | 'K';

const WIDTH = 41;
const HEIGHT = 42;
const UNITS_PER_PIXEL = 17;
/** Samples along a pixel's side. */
const FINE = 7;
const FILLS: Record<string, Ink> = { '#FC4': 'y', red: 'r', '#44F': 'b', '#000': '#' };

/** Where each crop starts, so that it holds the head. */
const LEFT: Record<Suit, Record<Court, number>> = {
  spades: { J: 330, Q: 210, K: 340 },
  hearts: { J: 200, Q: 330, K: 330 },
  diamonds: { J: 310, Q: 170, K: 370 },
  clubs: { J: 270, Q: 210, K: 320 },
};

/** The share of each pixel that a path covers. */
function coverage(path: string, style: string, left: number): (x: number, y: number) => number {
  const place = `scale(${FINE / UNITS_PER_PIXEL}) translate(${-left} 0)`;
  const fine = render(WIDTH * FINE, HEIGHT * FINE, `<path transform="${place}" ${style} d="${path}"/>`);
  return (x, y) => {
    let sum = 0;
    for (let i = 0; i < FINE * FINE; i++) {
      sum += fine[((y * FINE + Math.floor(i / FINE)) * WIDTH * FINE + x * FINE + (i % FINE)) * 4 + 3] ?? 0;
    }
    return sum / (255 * FINE * FINE);
  };
}

function bust(suit: Suit, rank: Court): Bitmap {
  return layers(suit, rank)
    .filter(({ hairline }) => !hairline)
    .reduce(
      (picture, { path, fill }) => {
        const style = fill ? '' : 'fill="none" stroke="#000" stroke-width="6"';
        const covered = coverage(path, style, LEFT[suit][rank]);
        const [ink, enough] = fill ? [FILLS[fill] ?? CLEAR, 0.5] : (['#', 0.3] as const);
        return picture.with(new Bitmap(WIDTH, HEIGHT, (x, y) => (covered(x, y) > enough ? ink : CLEAR)));
      },
      box(WIDTH, HEIGHT, 'w'),
    );
}

/** A framed, double-headed figure. */
export function court(suit: Suit, rank: Court): Bitmap {
  return box(WIDTH + 2, 2 * HEIGHT + 2, '#').withBothWays(bust(suit, rank), 1, 1);
}
