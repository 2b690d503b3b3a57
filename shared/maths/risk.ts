// Each takes the mean win of a round and its standard deviation, in the same money.

/** In dollars. */
export const SCORE_BANKROLL = 10_000;

/** The win in a hundred rounds of that bankroll, when it is bet for the fastest growth. */
export const scoreOf = (win: number, sd: number): number =>
  sd === 0 ? 0 : 100 * SCORE_BANKROLL * (win / sd) ** 2;

/** The rounds it takes for the expected win to equal one standard deviation. Null if it never does. */
export const n0Of = (win: number, sd: number): number | null => (win === 0 ? null : (sd / win) ** 2);

/** The chance of ever losing the bankroll, with no end to play. */
export const ruinOf = (win: number, sd: number, bankroll: number): number =>
  win <= 0 || bankroll <= 0 ? 1 : Math.exp((-2 * win * bankroll) / sd ** 2);

/** Up to two figures, so that an amount which is named is enough. */
export function roundedUp(amount: number): number {
  const unit = 10 ** Math.max(0, String(Math.ceil(amount)).length - 2);
  return Math.ceil(amount / unit) * unit;
}
