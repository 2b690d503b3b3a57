// What a plan wins as the player really plays it. The run says how often each of the plan's bets comes and what each
// count is worth, and the record says what the player does there. So a record of unusually good shoes does not flatter.
import type { BetHabit, Habit, PlannedRound, Slip } from '../../shared/maths/habits';
import type { LabReport } from '../../shared/maths/lab';
import type { Run } from '../../shared/maths/lab-memory';
import { betAt, leavesShoe, stakeAt } from '../../shared/maths/ramp';
import { sum } from '../../shared/maths/sum';
import { failure, success, type Result } from '../../shared/result';
import { bandsOf, commonCounts, playedCounts } from './bands';
import { bettingIn } from './form';
import { roundsWorth, smoothed, trendAt } from './smoothing';

/** Money is dollars a round. */
export interface OwnRate {
  win: number;
  error: number;
  /** Dearest first. One that gains has a cost below nothing. */
  habits: Habit[];
}

export const FEWEST_ROUNDS = 100;
/** At more than the plan's smallest stake, where the money is won or lost. */
export const FEWEST_RAISED = 10;
const FEWEST_IN_GROUP = 5;
/** A clean record does not prove that there are no slips, so each stake's error allows for one that costs this share of it. */
const UNSEEN_SLIP = 0.05;
/** In place of a stake: the counts at which the plan has left. */
const LEFT = -1;

type Loss = { name: string; amount: number; count: number; slip?: Slip };

/** The edge at any count. Where the plan does not play, it is the trend of the counts where it does. */
function edgesOf(report: LabReport): (count: number) => number {
  const played = playedCounts(report);
  const bands = smoothed(bandsOf(played, commonCounts(played, 0.001), 1), roundsWorth(report));
  return (count) =>
    bands.find((band) => band.from === count && band.to === count)?.edge ?? trendAt(bands, count, Infinity);
}

/** `mayLeave` is whether the table lets the player leave a shoe. None lets them sit out, so there the least bet is right. */
export function ownRateOf(
  run: Run,
  record: readonly PlannedRound[],
  mayLeave: boolean,
): Result<OwnRate, { rounds: number; raised: number }> {
  const { report, game, table } = run;
  const [betting, edgeAt] = [bettingIn(run), edgesOf(report)];
  const plannedAt = (count: number): number =>
    leavesShoe(game.leaveAt, count) ? LEFT : stakeAt(betting, count);

  function lossesIn({ counts, stake, hands, slips }: PlannedRound): Loss[] {
    const [count = 0] = counts;
    const plays = slips.map((slip) => ({ name: slip.topic, amount: slip.cost, count, slip }));
    const wanted = (each: number): number =>
      plannedAt(each) > 0 ? plannedAt(each) : table.purse.least / 100;
    if (plannedAt(count) === LEFT)
      return [{ name: 'staying', count, amount: report.win - stake * edgeAt(count) }, ...plays];
    if (counts.some((each) => wanted(each) === stake)) return plays;
    const isRightOnEach = counts.some((each) => betAt(betting, each) === stake / hands);
    const name = isRightOnEach ? 'hands' : stake < wanted(count) ? 'tooLittle' : 'tooMuch';
    return [{ name, count, amount: (wanted(count) - stake) * edgeAt(count) }, ...plays];
  }

  const rounds = record
    .filter(
      ({ counts }) =>
        plannedAt(counts[0] ?? 0) !== LEFT ||
        (mayLeave && counts.every((count) => plannedAt(count) === LEFT)),
    )
    .map((round) => ({ planned: plannedAt(round.counts[0] ?? 0), losses: lossesIn(round) }));
  const stayed = rounds.filter(({ planned }) => planned === LEFT).length / rounds.length;
  const shareAt = (stake: number): number =>
    (1 - stayed) *
    sum(report.byCount.filter(({ count }) => plannedAt(count) === stake).map(({ share }) => share));

  // A stake that the record has seldom met is taken together with the next below it.
  const stakes = [...new Set(report.byCount.map(({ count }) => plannedAt(count)))].sort((a, b) => b - a);
  const groups = [{ stake: LEFT, share: stayed, rounds: rounds.filter(({ planned }) => planned === LEFT) }];
  for (const stake of stakes) {
    const [last, more] = [groups.at(-1), rounds.filter(({ planned }) => planned === stake)];
    if (last && last.stake !== LEFT && last.rounds.length < FEWEST_IN_GROUP) {
      last.share += shareAt(stake);
      last.rounds.push(...more);
    } else groups.push({ stake, share: shareAt(stake), rounds: more });
  }
  const bet = stakes.filter((stake) => stake > 0);
  const raised = rounds.filter(({ planned }) => planned >= (bet.at(-2) ?? bet[0] ?? Infinity));
  if (rounds.length < FEWEST_ROUNDS || raised.length < FEWEST_RAISED)
    return failure({ rounds: rounds.length, raised: raised.length });

  /** The mean loss a round through some of the habits, and its error. */
  function lossBy(counts: (loss: Loss) => boolean, unseen: number): { cost: number; error: number } {
    const parts = groups
      .filter((group) => group.rounds.length > 0)
      .map(({ stake, share, rounds: some }) => {
        const amounts = some.map(({ losses }) => sum(losses.filter(counts).map(({ amount }) => amount)));
        const mean = sum(amounts) / some.length;
        const scatter = Math.hypot(...amounts.map((amount) => amount - mean), unseen * Math.max(stake, 0));
        return {
          cost: share * mean,
          error: (share * scatter) / Math.sqrt(some.length * Math.max(some.length - 1, 1)),
        };
      });
    return {
      cost: sum(parts.map(({ cost }) => cost)),
      error: Math.hypot(...parts.map(({ error }) => error)),
    };
  }

  const losses = rounds.flatMap((round) => round.losses);
  const habits = [...new Set(losses.map(({ name }) => name))].map((name): Habit => {
    const own = losses.filter((loss) => loss.name === name);
    const figures = { ...lossBy((loss) => loss.name === name, 0), times: own.length };
    const latest = own[0]?.slip;
    return latest
      ? { kind: 'play', latest, ...figures }
      : { kind: name as BetHabit, counts: own.map(({ count }) => count), ...figures };
  });
  const all = lossBy(() => true, UNSEEN_SLIP);
  return success({
    win: report.win - all.cost,
    error: Math.hypot(all.error, report.error),
    habits: habits.sort((a, b) => b.cost - a.cost),
  });
}
