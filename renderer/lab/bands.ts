import type { CountFigures, LabReport } from '../../shared/maths/lab';
import { clamp } from '../system7/screen';

/** Neighbouring counts taken together. `count` is their average, by rounds. */
export interface Band extends CountFigures {
  from: number;
  to: number;
}

function joined(counts: readonly CountFigures[]): Band {
  const share = counts.reduce((sum, each) => sum + each.share, 0);
  const mean = (value: (each: CountFigures) => number): number =>
    counts.reduce((sum, each) => sum + each.share * value(each), 0) / share;
  const edge = mean((each) => each.edge);
  return {
    from: counts[0]?.count ?? 0,
    to: counts.at(-1)?.count ?? 0,
    count: mean((each) => each.count),
    share,
    edge,
    hands: mean((each) => each.hands),
    error: Math.hypot(...counts.map((each) => each.share * each.error)) / share,
    variance: mean((each) => each.variance + (each.edge - edge) ** 2),
  };
}

/** Without those that the player sat out. */
export const playedCounts = ({ byCount }: Pick<LabReport, 'byCount'>): CountFigures[] =>
  byCount.filter(({ hands }) => hands !== 0);

/** The count at which the rounds so far make up `share` of them all. */
function countAfter(counts: readonly CountFigures[], share: number): number {
  let sum = 0;
  return counts.find((each) => (sum += each.share) >= share)?.count ?? 0;
}

/** The lowest and the highest count that matter: under `tail` of the rounds lie beyond each. */
export const commonCounts = (byCount: readonly CountFigures[], tail: number): [low: number, high: number] => [
  countAfter(byCount, tail),
  countAfter(byCount.toReversed(), tail),
];

/** Bands of `width` counts each. The two at the ends also take in all that lies beyond `low` and `high`. */
export function bandsOf(
  byCount: readonly CountFigures[],
  [low, high]: readonly [number, number],
  width: number,
): Band[] {
  const placeOf = ({ count }: CountFigures): number => Math.floor(clamp(count, low, high) / width);
  return [...new Set(byCount.map(placeOf))].map((place) =>
    joined(byCount.filter((each) => placeOf(each) === place)),
  );
}

const SHOWN_TAILS = [0.01, 0.02, 0.04];
const MOST_SHOWN = 19;

/** Few enough to draw, and to listen to. Rare counts are given up first, so that each common one can stand alone. */
export function shownBands(byCount: readonly CountFigures[]): Band[] {
  const widthFor = ([low, high]: [number, number]): number => Math.ceil((high - low + 1) / MOST_SHOWN);
  const ends = SHOWN_TAILS.map((tail) => commonCounts(byCount, tail)).reduce((best, each) =>
    widthFor(each) < widthFor(best) ? each : best,
  );
  return bandsOf(byCount, ends, widthFor(ends));
}
