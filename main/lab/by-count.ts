// A run's figures for each count, from its totals by batch.
import type { LabReport } from '../../shared/maths/lab';
import { betAt, handsAt, stakeAt, type Betting } from '../../shared/maths/ramp';
import { sum } from '../../shared/maths/sum';
import { UNIT } from './payouts';
import { BATCHES, COUNT_SUMS, ROUNDS, type RunTotals } from './tally';

/** No count's share is moved as if it lay further than so many deviations from the rest. */
const FURTHEST = 6;

/**
 * The luck of the count is that good counts came too often, or too seldom. This gives how much each count's share
 * must be cut, as a part of itself, to take 1 a round from the win. The shares still add up.
 */
function cutsOf(counts: readonly { share: number; wins: number }[]): number[] {
  const meanOf = (values: number[]): number => sum(counts.map(({ share }, at) => share * (values[at] ?? 0)));
  const aboutMean = (values: number[], mean = meanOf(values)): number[] =>
    values.map((value) => value - mean);
  const wins = aboutMean(counts.map((each) => each.wins));
  const limit = FURTHEST * Math.sqrt(meanOf(wins.map((each) => each ** 2)));
  const cuts = aboutMean(wins.map((each) => Math.max(Math.min(each, limit), -limit)));
  const effect = meanOf(cuts.map((cut, at) => cut * (wins[at] ?? 0)));
  return cuts.map((cut) => (effect > 0 ? cut / effect : 0));
}

/** `taken` is what each 1 of the count's luck takes from the mean bet, and from the mean square. */
export function figuresByCount(
  { byCount, countLuck, shoes, sums }: RunTotals,
  bets: Betting,
): Pick<LabReport, 'byCount' | 'strays'> & { taken: { bet: number; square: number } } {
  const [counts, allRounds] = [byCount.length / COUNT_SUMS / BATCHES, sums[ROUNDS] ?? 0];
  const batchesOf = (at: number, part: number): number[] =>
    Array.from({ length: BATCHES }, (_, batch) => byCount[(batch * counts + at) * COUNT_SUMS + part] ?? 0);
  const seen = Array.from({ length: counts }, (_, at) => ({ at, played: batchesOf(at, 0) }))
    .filter(({ played }) => sum(played) > 0)
    .map(({ at, played }) => {
      const [count, rounds, won] = [
        at - (counts - 1) / 2,
        sum(played),
        batchesOf(at, 1).map((each) => each / UNIT),
      ];
      const [mean, square] = [sum(won) / rounds, sum(batchesOf(at, 2)) / UNIT ** 2 / rounds];
      return {
        count,
        played,
        rounds,
        won,
        mean,
        square,
        share: rounds / allRounds,
        wins: mean * betAt(bets, count),
      };
    });

  const batchRounds = Array.from({ length: BATCHES }, (_, batch) =>
    sum(seen.map(({ played }) => played[batch] ?? 0)),
  );
  // The mean that batches stray from is their own, which hides one batch's worth of scatter.
  const unhidden = Math.sqrt(1 + 1 / Math.max(Math.min(shoes, BATCHES) - 1, 1));
  const straysOf = (won: number[], rounds: number[]): number[] => {
    const [total, all] = [sum(won), sum(rounds)];
    return won.map((each, batch) => (unhidden * (each - (total * (rounds[batch] ?? 0)) / all)) / all);
  };

  const [cuts, luck] = [cutsOf(seen), sum([...countLuck]) / allRounds];
  const takenFrom = (value: (each: (typeof seen)[number]) => number): number =>
    sum(seen.map((each, at) => each.share * (cuts[at] ?? 0) * value(each)));
  return {
    taken: {
      bet: takenFrom(({ count }) => stakeAt(bets, count)),
      square: takenFrom(({ count, square }) => square * betAt(bets, count) ** 2),
    },
    byCount: seen.map(({ count, played, rounds, won, mean, square, share }, at) => {
      const hands = handsAt(bets, count);
      return {
        count,
        share: share * (1 - luck * (cuts[at] ?? 0)),
        edge: hands && mean / hands,
        // A few rounds that happen to end alike do not make an edge certain, so a round that swings one bet is added.
        error: hands && Math.hypot(...straysOf(won, played), 1 / rounds) / hands,
        variance: hands && Math.max(square - mean ** 2, 0) / hands,
        hands,
      };
    }),
    strays: seen.map(({ won, mean, share }, at) => {
      const lessLuck = won.map(
        (each, batch) => each - (countLuck[batch] ?? 0) * share * (cuts[at] ?? 0) * mean,
      );
      return straysOf(lessLuck, batchRounds).map((stray) => Number(stray.toPrecision(3)));
    }),
  };
}
