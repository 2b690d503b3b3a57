import { errorWith, type CountFigures, type LabReport } from '../../shared/maths/lab';
import type { Run, Trial } from '../../shared/maths/lab-memory';
import { betAt, type Betting } from '../../shared/maths/ramp';
import { n0Of, ruinOf, scoreOf } from '../../shared/maths/risk';
import { sum } from '../../shared/maths/sum';
import { alike, bettingIn } from './form';

/** A run's figures for other bets and another bankroll. Its counts must have been played with the same hands. */
export function reweigh(
  { byCount, strays, rounds }: LabReport,
  betting: Betting,
  bankroll: number,
): LabReport {
  const bets = byCount.map(({ count }) => betAt(betting, count));
  const mean = (value: (figures: CountFigures, bet: number) => number): number =>
    sum(byCount.map((figures, at) => figures.share * value(figures, bets[at] ?? 0)));
  const win = mean(({ edge, hands }, bet) => bet * hands * edge);
  const sd = Math.sqrt(
    Math.max(
      mean(({ edge, variance, hands }, bet) => bet ** 2 * hands * (variance + hands * edge ** 2)) - win ** 2,
      0,
    ),
  );
  const [error, score, n0] = [errorWith(strays, bets), scoreOf(win, sd), n0Of(win, sd)];
  // Both go with the square of the win, whose error dwarfs that of the deviation.
  const share = win === 0 ? 1 : Math.abs((2 * error) / win);
  const errors = {
    sd: null,
    averageBet: null,
    score: score * share,
    n0: n0 && n0 * share,
    ruin: (ruinOf(win - error, sd, bankroll) - ruinOf(win + error, sd, bankroll)) / 2,
  };
  const averageBet = mean(({ hands }, bet) => bet * hands);
  return {
    win,
    sd,
    error,
    averageBet,
    score,
    n0,
    ruin: ruinOf(win, sd, bankroll),
    rounds,
    errors,
    byCount,
    strays,
  };
}

/** A run of the same game, as it would have been with this trial's money and pace. */
export function asFor(trial: Trial, run: Run): Run {
  const report = reweigh(run.report, bettingIn(trial), trial.bankroll);
  const { errors, error } = run.report;
  // The run's own errors are the better ones, where they still hold.
  const own = alike(trial.bets, run.bets) && { error, errors: { ...errors, ruin: report.errors.ruin } };
  return { ...trial, rounds: run.rounds, number: run.number, report: { ...report, ...own } };
}
