// The two pixel fonts lack most accented letters, and the system font's V reads as a U. Each gets a small font that
// is laid over it, whose letters are made of its own pixels and ours.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import opentype from 'opentype.js';
import subsetFont from 'subset-font';

/** Across from the left, and up from the baseline. */
type Pixel = [x: number, y: number];

interface Letter {
  pixels: Pixel[];
  advance: number;
}

const UNITS_A_PIXEL = 64;

/** Rows from the top, with spaces between. The last one lies `foot` above the baseline. */
const drawn = (rows: string, foot = 0): Pixel[] =>
  rows
    .split(' ')
    .reverse()
    .flatMap((row, y) => [...row].flatMap((dot, x): Pixel[] => (dot === '#' ? [[x, y + foot]] : [])));

/** By the combining character that Unicode takes each accented letter apart into. */
const ACCENTS: Record<string, { rows: string; bold?: string }> = {
  '\u0300': { rows: '#. .#' },
  '\u0301': { rows: '.# #.' },
  '\u0302': { rows: '.#. #.#', bold: '.##. #..#' },
  '\u0303': { rows: '.#.# #.#.', bold: '.##..# #..##.' },
  '\u0308': { rows: '#..#', bold: '##..##' },
};
const ACCENTED = 'ÀÁÂÃÄÈÉÊËÌÍÎÏÑÒÓÔÕÖÙÚÛÜÝàáâãäèéêëìíîïñòóôõöùúûüýÿ';

const REDRAWN: Record<string, Record<string, Letter>> = {
  ChiKareGo2: {
    V: {
      advance: 8,
      pixels: drawn('##...## ##...## ##...## .##.##. .##.##. .##.##. ..###.. ..###.. ...#...'),
    },
    j: { advance: 5, pixels: drawn('.## ... .## .## .## .## .## .## .## .## ##.', -2) },
    // On the baseline it reads as an i.
    '¡': { advance: 4, pixels: drawn('## ## .. ## ## ## ## ## ##', -2) },
    '…': { advance: 10, pixels: drawn('##.##.## ##.##.##') },
    '„': { advance: 7, pixels: drawn('##.## ##.## .#..# #..#.', -2) },
    '“': { advance: 7, pixels: drawn('.#..# #..#. ##.## ##.##', 5) },
    '”': { advance: 7, pixels: drawn('##.## ##.## .#..# #..#.', 5) },
  },
  FindersKeepers: {
    '¡': { advance: 2, pixels: drawn('# . # # # # #', -2) },
    '…': { advance: 6, pixels: drawn('#.#.#') },
    '„': { advance: 4, pixels: drawn('#.# #.#', -1) },
    '“': { advance: 4, pixels: drawn('#.# #.#', 5) },
    '”': { advance: 4, pixels: drawn('#.# #.#', 5) },
  },
};

function pixelsOf({ path, advanceWidth = 0 }: opentype.Glyph): Letter {
  const corners = path.commands.map((command) => ('x' in command ? command : null));
  const outlines = path.commands.flatMap(({ type }, start) => {
    const end = path.commands.findIndex((each, at) => at > start && each.type === 'M');
    return type === 'M'
      ? [corners.slice(start, end < 0 ? undefined : end).filter((each) => each !== null)]
      : [];
  });
  const isInked = (x: number, y: number): boolean =>
    outlines
      .flatMap((outline) =>
        outline.map((from, at) => {
          const to = outline[(at + 1) % outline.length] ?? from;
          return from.x > x && from.y > y !== to.y > y ? Math.sign(from.y - to.y) : 0;
        }),
      )
      .reduce((sum, turn) => sum + turn, 0) !== 0;
  const cells = Array.from({ length: 16 * 16 }, (_, cell): Pixel => [cell % 16, (cell >> 4) - 3]);
  return {
    pixels: cells.filter(([x, y]) => isInked((x + 0.5) * UNITS_A_PIXEL, (y + 0.5) * UNITS_A_PIXEL)),
    advance: advanceWidth / UNITS_A_PIXEL,
  };
}

function accented(font: opentype.Font, character: string): Letter {
  const [base = '', mark = ''] = character.normalize('NFD');
  const top = ({ pixels }: Letter): number => Math.max(...pixels.map(([, y]) => y));
  const letter = pixelsOf(font.charToGlyph(base));
  // An i gives up its dot.
  const height = top(base === 'i' ? pixelsOf(font.charToGlyph('x')) : letter);
  const body = letter.pixels.filter(([, y]) => y <= height);
  const width = 1 + Math.max(...body.map(([x]) => x));
  const { rows = '', bold = rows } = ACCENTS[mark] ?? {};
  const accent = drawn(width > 5 ? bold : rows, height + 2);
  const shift = Math.ceil((width - 1 - Math.max(...accent.map(([x]) => x))) / 2);
  return { advance: letter.advance, pixels: [...body, ...accent.map(([x, y]): Pixel => [x + shift, y])] };
}

function glyphOf(character: string, { pixels, advance }: Letter): opentype.Glyph {
  const path = new opentype.Path();
  for (const [left, foot] of pixels) {
    const [x, y] = [left * UNITS_A_PIXEL, foot * UNITS_A_PIXEL];
    path.moveTo(x, y);
    path.lineTo(x + UNITS_A_PIXEL, y);
    path.lineTo(x + UNITS_A_PIXEL, y + UNITS_A_PIXEL);
    path.lineTo(x, y + UNITS_A_PIXEL);
    path.close();
  }
  const unicode = character.codePointAt(0);
  return new opentype.Glyph({ name: `u${unicode}`, unicode, advanceWidth: advance * UNITS_A_PIXEL, path });
}

export const PIXEL_FONTS = Object.keys(REDRAWN);

function fontNamed(name: string): opentype.Font {
  const file = readFileSync(createRequire(import.meta.url).resolve(`@sakun/system.css/fonts/${name}.woff`));
  return opentype.parse(new Uint8Array(file).buffer);
}

export function addedLetters(name: string): Record<string, Letter> {
  const font = fontNamed(name);
  const lacking = [...ACCENTED].filter((character) => font.charToGlyphIndex(character) <= 0);
  return {
    ...Object.fromEntries(lacking.map((character) => [character, accented(font, character)])),
    ...REDRAWN[name],
  };
}

export function extraLetters(name: string): Promise<Buffer> {
  const letters = addedLetters(name);
  const { unitsPerEm, ascender, descender } = fontNamed(name);
  const glyphs = [
    new opentype.Glyph({ name: '.notdef', advanceWidth: 0, path: new opentype.Path() }),
    ...Object.entries(letters).map(([character, letter]) => glyphOf(character, letter)),
  ];
  const extra = new opentype.Font({
    familyName: `${name} Extra`,
    styleName: 'Regular',
    unitsPerEm,
    ascender,
    descender,
    glyphs,
    createdTimestamp: 1,
  });
  return subsetFont(Buffer.from(extra.toArrayBuffer()), Object.keys(letters).join(''), {
    targetFormat: 'woff2',
  });
}
