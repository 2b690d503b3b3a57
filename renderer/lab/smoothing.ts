import type { LabReport } from '../../shared/maths/lab';
import type { Band } from './bands';

/** How far the true edge is expected to stray from the trend around it: a little anywhere, and more where it is large. */
const STRAY = { anywhere: 0.001, ofEdge: 0.1 };
/** How far around a count its trend is taken from, in standard deviations of the count, after a million rounds. */
const REACH = 0.6;

/** The mean of a value over the bands, by these weights. */
const meanBy = (bands: readonly Band[], weights: readonly number[], value: (band: Band) => number): number =>
  bands.reduce((sum, band, index) => sum + (weights[index] ?? 0) * value(band), 0) /
  weights.reduce((sum, weight) => sum + weight);

/** The edge at a count, on the line that best fits the bands near it. One line for all would miss a running count's bend. */
export function trendAt(bands: readonly Band[], at: number, reach: number): number {
  const weights = bands.map(({ count, share }) => share * Math.exp(-(((count - at) / reach) ** 2) / 2));
  const mean = (value: (band: Band) => number): number => meanBy(bands, weights, value);
  const [middle, level] = [mean(({ count }) => count), mean(({ edge }) => edge)];
  const spread = mean(({ count }) => (count - middle) ** 2);
  if (spread < Number.EPSILON) return level;
  return level + ((at - middle) * mean(({ count, edge }) => (count - middle) * (edge - level))) / spread;
}

/** How many rounds would give as small an error with their luck left in. */
export const roundsWorth = ({ rounds, sd, error }: LabReport): number =>
  Math.max((sd / error) ** 2 || 0, rounds);

/** Draws each band's edge towards the trend: a rare band nearly all the way, and a common one hardly at all. */
export function smoothed(bands: readonly Band[], rounds: number): Band[] {
  if (bands.length === 1) return [...bands];
  const shares = bands.map(({ share }) => share);
  const mean = (value: (band: Band) => number): number => meanBy(bands, shares, value);
  const middle = mean(({ count }) => count);
  // The fifth root is the rate at which a local line best trades its bias against its noise.
  const reach = REACH * Math.sqrt(mean(({ count }) => (count - middle) ** 2)) * (1e6 / rounds) ** 0.2;
  const usualVariance = mean(({ variance }) => variance);
  return bands.map((band) => {
    const trend = trendAt(bands, band.count, reach);
    const stray = STRAY.anywhere ** 2 + (STRAY.ofEdge * trend) ** 2;
    // Not the band's own error, which a few like results would make look small.
    const trust = stray / (stray + usualVariance / (band.share * rounds));
    return { ...band, edge: trend + trust * (band.edge - trend) };
  });
}

/** The nearest values that never fall, by weighted least squares: neighbours that fall are pooled. */
export function neverFalling(points: readonly { value: number; weight: number }[]): number[] {
  const pools: { value: number; weight: number; size: number }[] = [];
  for (const point of points) {
    let pool = { ...point, size: 1 };
    for (let last = pools.at(-1); last && last.value > pool.value; last = pools.at(-1)) {
      const weight = last.weight + pool.weight;
      const value = (last.value * last.weight + pool.value * pool.weight) / weight;
      pool = { value, weight, size: last.size + pool.size };
      pools.pop();
    }
    pools.push(pool);
  }
  return pools.flatMap(({ value, size }) => Array<number>(size).fill(value));
}
