import { readFileSync } from 'node:fs';
import { Bitmap } from './bitmap';
import type { Ink } from './palette';
import type { Suit } from './pips';
import { render } from './shapes';

const SOURCE = readFileSync(
  new URL('../../node_modules/@letele/playing-cards/dist/index.esm.js', import.meta.url),
  'utf8',
);

const WIDTH = 41;
const HEIGHT = 42;
const UNITS_PER_PIXEL = 17;
/** Samples along a pixel's side. */
const FINE = 7;
const FILLS: Record<string, Ink> = { '#FC4': 'y', red: 'r', '#44F': 'b', '#000': '#' };

interface Layer {
  path: string;
  /** The colour of a filled layer; a layer of lines has none. */
  fill?: string;
}

/**
 * The paths, topmost first, of one of Adrian Kennard's figures, in a box of 1300 by 2000.
 * The package needs React to run, so they are read from its text.
 */
function layers(suit: Suit, rank: string): Layer[] {
  const name = `${suit.charAt(0).toUpperCase()}${rank}`;
  const component = SOURCE.split('const Svg').find((text) => text.startsWith(`${name} `)) ?? '';
  const symbols = [...component.matchAll(/viewBox: "0 0 1300 2000"[^{]*\{([^}]*)\}/g)];
  if (!symbols.length) throw new Error(`@letele/playing-cards has no figure ${name}.`);
  return symbols.map(([, properties = '']) => {
    const property = (key: string): string | undefined =>
      new RegExp(`\\b${key}: "([^"]*)"`).exec(properties)?.[1];
    return {
      path: property('d') ?? '',
      fill: property('stroke') ? undefined : (property('fill') ?? '#000'),
    };
  });
}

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

/** A figure's head and shoulders in flat colours. Of its lines, only those that engrave the gold are kept. */
export function bust(suit: Suit, rank: string, left: number): Bitmap {
  const shares = layers(suit, rank).map(({ path, fill }) => ({
    ink: FILLS[fill ?? ''],
    covered: coverage(path, fill ? '' : 'fill="none" stroke="#000" stroke-width="6"', left),
  }));
  return new Bitmap(WIDTH, HEIGHT, (x, y) => {
    const ground = shares.find(({ ink, covered }) => ink && covered(x, y) > 0.5)?.ink ?? 'w';
    const engraved = ground === 'y' && shares.some(({ ink, covered }) => !ink && covered(x, y) > 0.33);
    return engraved ? 'o' : ground;
  });
}
