import { errorWanted, type CountFigures, type LabReport, type LabSetUp } from '../../shared/maths/lab';
import { handsAt, type Betting } from '../../shared/maths/ramp';
import { n0Of, ruinOf, scoreOf } from '../../shared/maths/risk';
import { sum } from '../../shared/maths/sum';
import { UNIT } from './payouts';
import { keepsLuck } from './simulator';
import { BATCHES, BETS, COUNT_SUMS, ROUNDS, SQUARES, SUMS, WINS, type RunTotals } from './tally';

const FEW_SHOES = 100;

function figuresByCount(
  { byCount, shoes }: RunTotals,
  bets: Betting,
  allRounds: number,
): Pick<LabReport, 'byCount' | 'strays'> {
  const counts = byCount.length / COUNT_SUMS / BATCHES;
  const batchesOf = (at: number, part: number): number[] =>
    Array.from({ length: BATCHES }, (_, batch) => byCount[(batch * counts + at) * COUNT_SUMS + part] ?? 0);
  const seen = Array.from({ length: counts }, (_, at) => ({ at, played: batchesOf(at, 0) })).filter(
    ({ played }) => sum(played) > 0,
  );
  const batchRounds = Array.from({ length: BATCHES }, (_, batch) =>
    sum(seen.map(({ played }) => played[batch] ?? 0)),
  );
  // The mean that batches stray from is their own, which hides one batch's worth of scatter.
  const unhidden = Math.sqrt(1 + 1 / Math.max(Math.min(shoes, BATCHES) - 1, 1));
  const straysOf = (wins: number[], rounds: number[]): number[] => {
    const [won, all] = [sum(wins), sum(rounds)];
    return wins.map((each, batch) => (unhidden * (each - (won * (rounds[batch] ?? 0)) / all)) / UNIT / all);
  };
  const figures = seen.map(({ at, played }): CountFigures => {
    const [count, rounds, wins] = [at - (counts - 1) / 2, sum(played), batchesOf(at, 1)];
    const hands = handsAt(bets, count);
    const mean = sum(wins) / UNIT / rounds;
    const variance = Math.max(sum(batchesOf(at, 2)) / UNIT ** 2 / rounds - mean ** 2, 0);
    // A few rounds that happen to end alike do not make an edge certain, so a round that swings one bet is added.
    const error = hands && Math.hypot(...straysOf(wins, played), 1 / rounds) / hands;
    return {
      count,
      share: rounds / allRounds,
      edge: hands && mean / hands,
      error,
      variance: hands && variance / hands,
      hands,
    };
  });
  return {
    byCount: figures,
    strays: seen.map(({ at }) =>
      straysOf(batchesOf(at, 1), batchRounds).map((stray) => Number(stray.toPrecision(3))),
    ),
  };
}

/**
 * The standard error of a figure that moves by these `slopes` with the mean of each sum. The rounds of a shoe share
 * their count, but shoes are independent, so it goes by the scatter between shoes.
 */
function errorOf({ shoes, sums, products }: RunTotals, slopes: Record<number, number>): number {
  const rounds = sums[ROUNDS] ?? 0;
  const weights = Array.from(sums, (_, part) => slopes[part] ?? 0);
  weights[ROUNDS] = -sums.reduce((total, each, part) => total + each * (weights[part] ?? 0), 0) / rounds;
  const scatter = products.reduce(
    (total, each, at) => total + each * (weights[Math.floor(at / SUMS)] ?? 0) * (weights[at % SUMS] ?? 0),
    0,
  );
  return Math.sqrt((Math.max(scatter, 0) * shoes) / (shoes - 1)) / rounds;
}

export function isSure(tally: RunTotals): boolean {
  const [rounds = 0, , wins = 0, squares = 0] = tally.sums;
  const win = wins / rounds;
  return errorOf(tally, { [WINS]: 1 }) <= errorWanted({ win, sd: Math.sqrt(squares / rounds - win ** 2) });
}

export function reportOf(
  tally: RunTotals,
  { bets, bankroll }: Pick<LabSetUp, 'bets' | 'bankroll'>,
): LabReport {
  const rounds = tally.sums[ROUNDS] ?? 0;
  const mean = (part: number): number => (tally.sums[part] ?? 0) / rounds;
  const [win, averageBet] = [mean(WINS), mean(BETS)];
  const variance = Math.max(mean(SQUARES) - win ** 2, 0);
  const sd = Math.sqrt(variance);
  const [score, n0] = [scoreOf(win, sd), n0Of(win, sd)];
  const ruin = bankroll === null ? null : ruinOf(win, sd, bankroll);

  // With no scatter to go by, a figure is no surer than its own size.
  const blind = tally.shoes < 2 || variance === 0;
  const errorBy = (figure: number, byWin: number, byVariance: number): number =>
    blind ? figure : errorOf(tally, { [WINS]: byWin - 2 * win * byVariance, [SQUARES]: byVariance });
  // A few shoes show their scatter badly, but the winnings of their rounds are all but independent.
  const error =
    keepsLuck(rounds) && tally.shoes < FEW_SHOES && variance > 0
      ? sd / Math.sqrt(rounds)
      : errorBy(averageBet, 1, 0);
  const ruinError = (held: number): number => {
    // The risk is too curved in the win for a slope to do: take half its range over one error either way.
    const swing = errorBy(averageBet, 1, -win / variance);
    return (ruinOf(win - swing, sd, held) - ruinOf(win + swing, sd, held)) / 2;
  };
  return {
    win,
    sd,
    error,
    averageBet,
    score,
    n0,
    ruin,
    rounds,
    errors: {
      sd: errorBy(sd, 0, 1 / (2 * sd)),
      averageBet: blind ? averageBet : errorOf(tally, { [BETS]: 1 }),
      score: errorBy(score, (2e6 * win) / variance, -score / variance),
      n0: n0 === null ? null : errorBy(n0, (-2 * n0) / win, 1 / win ** 2),
      ruin: bankroll === null ? null : ruinError(bankroll),
    },
    ...figuresByCount(tally, bets, rounds),
  };
}
