import { logNormal } from '../../shared/maths/normal';
import { clamp } from '../system7/screen';

/** A bankroll that drifts by `win` and wanders by `sd` each round, and stays at nothing once it gets there. */
export interface Walk {
  bankroll: number;
  win: number;
  sd: number;
}

/** The chance of holding more than `amount`, without ever having been broke. */
function chanceAbove({ bankroll, win, sd }: Walk, rounds: number, amount: number): number {
  const from = (start: number): number =>
    logNormal((start + win * rounds - amount) / (sd * Math.sqrt(rounds)));
  // The paths that touched nothing are those from the bankroll's mirror image. Logs keep their weight finite.
  return Math.max(0, Math.exp(from(bankroll)) - Math.exp(from(-bankroll) - (2 * win * bankroll) / sd ** 2));
}

export const chanceBroke = (walk: Walk, rounds: number): number => 1 - chanceAbove(walk, rounds, 0);

/** The chance of being `goal` ahead at some time, without having been broke before. It sums the goal's mirror images. */
export function chanceOfWinning({ bankroll, win, sd }: Walk, rounds: number, goal: number): number {
  const [width, spread] = [bankroll + goal, sd * Math.sqrt(rounds)];
  const images = Math.ceil((3 * spread) / width) + 1;
  let chance = 0;
  for (let image = -images; image <= images; image++) {
    const at = goal + 2 * image * width;
    for (const way of [1, -1])
      chance +=
        Math.sign(at) *
        Math.exp(
          (win * (goal - way * Math.abs(at))) / sd ** 2 +
            logNormal((way * win * rounds - Math.abs(at)) / spread),
        );
  }
  return clamp(chance, 0, 1);
}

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
