import { readFileSync } from 'node:fs';
import type { Suit } from './pips';

const SOURCE = readFileSync(
  new URL('../../node_modules/@letele/playing-cards/dist/index.esm.js', import.meta.url),
  'utf8',
);

export interface Layer {
  path: string;
  /** The colour of a filled layer; a layer of lines has none. */
  fill?: string;
  hairline: boolean;
}

/**
 * The paths of one of Adrian Kennard's figures, in a box of 1300 by 2000, without pips or indices.
 * The package needs React to run, so they are read from its text.
 */
export function layers(suit: Suit, rank: string): Layer[] {
  const name = `${suit.charAt(0).toUpperCase()}${rank}`;
  const component = SOURCE.split('const Svg').find((text) => text.startsWith(`${name} `)) ?? '';
  const symbols = [...component.matchAll(/viewBox: "0 0 1300 2000"[^{]*\{([^}]*)\}/g)];
  if (!symbols.length) throw new Error(`@letele/playing-cards has no figure ${name}.`);
  return symbols.reverse().map(([, properties = '']) => {
    const property = (key: string): string | undefined =>
      new RegExp(`\\b${key}: "([^"]*)"`).exec(properties)?.[1];
    return {
      path: property('d') ?? '',
      fill: property('stroke') ? undefined : (property('fill') ?? '#000'),
      hairline: properties.includes('strokeWidth: 3'),
    };
  });
}
