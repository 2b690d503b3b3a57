import type { Band } from './bands';

/** How far the true edge is expected to stray from a straight line: a little anywhere, and more as the line climbs. */
const STRAY = { anywhere: 0.001, ofClimb: 0.15 };

/** Draws each band's edge towards that line: a rare band nearly all the way, and a common one hardly at all. */
export function smoothed(bands: readonly Band[], rounds: number): Band[] {
  const mean = (value: (band: Band) => number): number =>
    bands.reduce((sum, band) => sum + band.share * value(band), 0);
  const [middle, level] = [mean(({ count }) => count), mean(({ edge }) => edge)];
  const spread = mean(({ count }) => (count - middle) ** 2);
  const slope = bands.length > 1 ? mean(({ count, edge }) => (count - middle) * edge) / spread : 0;
  const usualVariance = mean(({ variance }) => variance);
  return bands.map((band) => {
    const line = level + slope * (band.count - middle);
    const stray = STRAY.anywhere ** 2 + (STRAY.ofClimb * (line - level)) ** 2;
    // Not the band's own error, which a few like results would make look small.
    const trust = stray / (stray + usualVariance / (band.share * rounds));
    return { ...band, edge: line + trust * (band.edge - line) };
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
