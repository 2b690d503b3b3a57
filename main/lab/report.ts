import { errorWanted, type LabReport, type LabSetUp } from '../../shared/maths/lab';
import { verdictOn } from '../../shared/maths/reweigh';
import { ruinOf } from '../../shared/maths/risk';
import { figuresByCount } from './by-count';
import { keepsLuck } from './simulator';
import { BETS, COUNT_LUCK, ROUNDS, SQUARES, SUMS, WINS, type RunTotals } from './tally';

const FEW_SHOES = 100;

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
  const { taken, ...counts } = figuresByCount(tally, bets);
  const { win, sd, averageBet, score, n0, ruin } = verdictOn(counts.byCount, bets, bankroll);
  const variance = sd ** 2;

  // With no scatter to go by, a figure is no surer than its own size.
  const blind = tally.shoes < 2 || variance === 0;
  const errorBy = (figure: number, byWin: number, byVariance: number): number =>
    blind
      ? figure
      : errorOf(tally, {
          [WINS]: byWin - 2 * win * byVariance,
          [SQUARES]: byVariance,
          [COUNT_LUCK]: -byVariance * taken.square,
        });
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
      averageBet: blind ? averageBet : errorOf(tally, { [BETS]: 1, [COUNT_LUCK]: -taken.bet }),
      score: errorBy(score, (2e6 * win) / variance, -score / variance),
      n0: n0 === null ? null : errorBy(n0, (-2 * n0) / win, 1 / win ** 2),
      ruin: bankroll === null ? null : ruinError(bankroll),
    },
    ...counts,
  };
}
