/** A bankroll that drifts by `win` and wanders by `sd` each round, and stays at nothing once it gets there. */
export interface Walk {
  bankroll: number;
  win: number;
  sd: number;
}

const TAIL_SERIES = [
  -1.26551223, 1.00002368, 0.37409196, 0.09678418, -0.18628806, 0.27886807, -1.13520398, 1.48851587,
  -0.82215223, 0.17087277,
];

/** The log of the normal distribution function, by a Chebyshev fit, which keeps seven figures far into the tail. */
function logNormal(z: number): number {
  const t = 1 / (1 + Math.abs(z) / Math.sqrt(8));
  const tail = Math.log(t / 2) - z ** 2 / 2 + TAIL_SERIES.reduceRight((sum, term) => sum * t + term);
  return z < 0 ? tail : Math.log1p(-Math.exp(tail));
}

/** The chance of holding more than `amount`, without ever having been broke. */
function chanceAbove({ bankroll, win, sd }: Walk, rounds: number, amount: number): number {
  const from = (start: number): number =>
    logNormal((start + win * rounds - amount) / (sd * Math.sqrt(rounds)));
  // The paths that touched nothing are those from the bankroll's mirror image. Logs keep their weight finite.
  return Math.max(0, Math.exp(from(bankroll)) - Math.exp(from(-bankroll) - (2 * win * bankroll) / sd ** 2));
}

export const chanceBroke = (walk: Walk, rounds: number): number => 1 - chanceAbove(walk, rounds, 0);

/** Broke counts as behind. */
export const chanceBehind = (walk: Walk, rounds: number): number =>
  1 - chanceAbove(walk, rounds, walk.bankroll);

/** What a `share` of all players end at or below. */
export function bankrollAt(walk: Walk, rounds: number, share: number): number {
  if (rounds === 0) return walk.bankroll;
  if (chanceBroke(walk, rounds) >= share) return 0;
  let [low, high] = [0, walk.bankroll + Math.max(0, walk.win * rounds) + 6 * walk.sd * Math.sqrt(rounds)];
  for (let halvings = 0; halvings < 30; halvings++) {
    const middle = (low + high) / 2;
    if (1 - chanceAbove(walk, rounds, middle) < share) low = middle;
    else high = middle;
  }
  return high;
}
