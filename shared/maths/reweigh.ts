import { errorWith, type CountFigures, type LabFigures, type LabReport } from './lab';
import { betAt, type Betting } from './ramp';
import { n0Of, ruinOf, scoreOf } from './risk';
import { sum } from './sum';

/** In money a round. */
export function figuresWith(
  byCount: readonly CountFigures[],
  betting: Betting,
): Pick<LabFigures, 'win' | 'sd' | 'averageBet'> {
  const mean = (value: (figures: CountFigures, bet: number) => number): number =>
    sum(
      byCount.map((figures) => figures.share * figures.hands * value(figures, betAt(betting, figures.count))),
    );
  const win = mean(({ edge }, bet) => bet * edge);
  const square = mean(({ edge, variance, hands }, bet) => bet ** 2 * (variance + hands * edge ** 2));
  // Shares add up to 1 only so nearly, which must not make a flat bet of 10 one of 9.999999999999998.
  return {
    win,
    sd: Math.sqrt(Math.max(square - win ** 2, 0)),
    averageBet: Number(mean((_, bet) => bet).toPrecision(13)),
  };
}

/** A run's figures for other bets and another bankroll. Its counts must have been played with the same hands. */
export function reweigh(
  { byCount, strays, rounds }: LabReport,
  betting: Betting,
  bankroll: number,
): LabReport {
  const bets = byCount.map(({ count }) => betAt(betting, count));
  const { win, sd, averageBet } = figuresWith(byCount, betting);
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
