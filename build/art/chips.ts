import { Bitmap, sheet, typed } from './bitmap';
import { CLEAR, type Ink } from './palette';
import { box, disc } from './shapes';

interface Clay {
  body: Ink;
  shade: Ink;
  mark: Ink;
}

const CLAYS: Clay[] = [
  { body: 'w', shade: 's', mark: 'b' },
  { body: 'r', shade: 'm', mark: 'w' },
  { body: 'g', shade: 'f', mark: 'w' },
  { body: 'k', shade: '#', mark: 'w' },
  { body: 'v', shade: 'n', mark: 'w' },
  { body: 'y', shade: 'o', mark: 'm' },
];

const VALUES = `
  ..###. ######## .######...######## .##...####...####. ######..####...####. .##..###...###...###..
  .####. ######## ########..######## ###..######.###### ######.######.###### ###.#####.#####.#####.
  #####. ###..... ##...###..###..... ###..##..##.##..## ##.....##..##.##..## ###.##.##.##.##.##.##.
  ..###. #######. .....###..#######. .##..##..##.##..## #####..##..##.##..## .##.##.##.##.##.##.##.
  ..###. ######## ....####..######## .##..##..##.##..## ######.##..##.##..## .##.##.##.##.##.##.##.
  ..###. .....### ..#####........### .##..##..##.##..## ....##.##..##.##..## .##.##.##.##.##.##.##.
  ..###. .....### .####..........### .##..##..##.##..## ....##.##..##.##..## .##.##.##.##.##.##.##.
  ..###. ##...### ###.......##...### .##..##..##.##..## ##..##.##..##.##..## .##.##.##.##.##.##.##.
  ..###. ######## ########..######## .##..######.###### ######.######.###### .##.#####.#####.#####.
  ..###. .######. ########...######. .##...####...####. .####...####...####. .##..###...###...###..`;

/** Whether a direction from the centre falls on one of `count` evenly spaced marks. */
const onMark = (dx: number, dy: number, count: number): boolean => Math.cos(Math.atan2(dy, dx) * count) > 0.4;

function fromAbove({ body, shade, mark }: Clay, column: number): Bitmap {
  const rim = disc(42, body).paint((x, y) => {
    const [dx, dy] = [x - 20.5, y - 20.5];
    if (Math.hypot(dx, dy) > 15.8 && onMark(dx, dy, 8)) return mark;
    return Math.hypot(dx + 1.5, dy + 1.5) > 20 ? shade : body;
  });
  return rim.outlined().with(disc(28, 'w').outlined()).with(typed(VALUES, column));
}

function fromTheSide({ body, mark }: Clay): Bitmap {
  const reach = (x: number, y: number): number => Math.hypot((x - 13.5) / 14, (y - 6) / 6.6);
  const top = new Bitmap(28, 13, (x, y) => {
    if (reach(x, y) > 1) return CLEAR;
    if (reach(x, y) < 0.6) return body;
    return onMark((x - 13.5) / 14, (y - 6) / 6.6, 6) ? mark : body;
  });
  const stripe = (x: number): boolean => [6, 7, 8].includes(Math.floor(Math.abs(x - 13.5)));
  return [1, 2, 3]
    .reduce((edge, y) => edge.with(top, 0, y), box(28, 16, CLEAR))
    .paint((x) => (stripe(x) ? mark : body))
    .with(top.outlined(), 0, 0)
    .outlined();
}

// White marks would vanish on the pale pattern that stands for green.
const MONO_CLAYS = CLAYS.map((clay): Clay => (clay.body === 'g' ? { ...clay, mark: '#' } : clay));

export const chips = (mono: boolean): Bitmap => sheet([(mono ? MONO_CLAYS : CLAYS).map(fromAbove)]);
export const sideChips = (mono: boolean): Bitmap => sheet([(mono ? MONO_CLAYS : CLAYS).map(fromTheSide)]);
