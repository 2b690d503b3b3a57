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

/** With what follows from them. Whoever never bets runs no risk. */
export function verdictOn(
  byCount: readonly CountFigures[],
  betting: Betting,
  bankroll: number | null,
): Pick<LabFigures, 'win' | 'sd' | 'averageBet' | 'score' | 'n0' | 'ruin'> {
  const { win, sd, averageBet } = figuresWith(byCount, betting);
  const ruin = bankroll === null ? null : averageBet && ruinOf(win, sd, bankroll);
  return { win, sd, averageBet, score: scoreOf(win, sd), n0: n0Of(win, sd), ruin };
}

/** A run's figures for other bets and another bankroll. Its counts must have been played with the same hands. */
export function reweigh(
  { byCount, strays, rounds }: LabReport,
  betting: Betting,
  bankroll: number,
): LabReport {
  const bets = byCount.map(({ count }) => betAt(betting, count));
  const verdict = verdictOn(byCount, betting, bankroll);
  const { win, sd, score, n0 } = verdict;
  const error = errorWith(strays, bets);
  // Both go with the square of the win, whose error dwarfs that of the deviation.
  const share = win === 0 ? 1 : Math.abs((2 * error) / win);
  const errors = {
    sd: null,
    averageBet: null,
    score: score * share,
    n0: n0 && n0 * share,
    ruin: (ruinOf(win - error, sd, bankroll) - ruinOf(win + error, sd, bankroll)) / 2,
  };
  return { ...verdict, error, rounds, errors, byCount, strays };
}
