const TAIL_SERIES = [
  -1.26551223, 1.00002368, 0.37409196, 0.09678418, -0.18628806, 0.27886807, -1.13520398, 1.48851587,
  -0.82215223, 0.17087277,
];

/** The log of the normal distribution function, by a Chebyshev fit, which keeps seven figures far into the tail. */
export function logNormal(z: number): number {
  const t = 1 / (1 + Math.abs(z) / Math.sqrt(8));
  const tail = Math.log(t / 2) - z ** 2 / 2 + TAIL_SERIES.reduceRight((sum, term) => sum * t + term);
  return z < 0 ? tail : Math.log1p(-Math.exp(tail));
}
