import { dollars, numberText } from '../../shared/catalogue/amounts';
import { paragraph } from '../../shared/catalogue/joining';
import { oddsName, tableName } from '../../shared/catalogue/names';
import { t } from '../../shared/catalogue/t';
import type { Words } from '../../shared/catalogue/words';
import { MAX_BET } from '../../shared/game/money';
import type { Limits } from '../../shared/game/tables';
import { isBalanced, startingCount } from '../../shared/maths/counting';
import type { LabReport } from '../../shared/maths/lab';
import type { CountedGame, Run, Trial } from '../../shared/maths/lab-memory';
import type { Ramp } from '../../shared/maths/ramp';
import { SCORE_BANKROLL } from '../../shared/maths/risk';
import { systemName } from '../terms/counting';
import { signed } from '../terms/play';
import { chanceName, inDollars, moneyError, roughMoney, roughNumber, roundsName } from './amounts';

/** Chance alone puts a figure this many errors too high about once in 700 runs. */
const ERRORS_TO_BE_SURE = 3;

export const isBeyondError = (value: number, error: number): boolean =>
  Math.abs(value) > ERRORS_TO_BE_SURE * error;

function verdictOf({ win, error }: LabReport): 'wins' | 'loses' | 'unclear' {
  if (!isBeyondError(win, error)) return 'unclear';
  return win > 0 ? 'wins' : 'loses';
}

export const othersName = (others: number): string => (others === 0 ? t('common-none') : numberText(others));

export const trialName = ({ table, system, game: { play, others } }: Trial): string =>
  t('lab-trial', { table: tableName(table), system: systemName(system), play, others });

/** What matters most to a counter about a table. */
export const gameNote = ({ rules, tags }: CountedGame, { least, most }: Limits): Words =>
  paragraph(
    t('lab-game-decks', { decks: rules.decks, percent: Math.round(100 * rules.reshuffleAt) }),
    t('lab-game-rules', { odds: oddsName(rules.blackjackPays), hits: rules.dealerHitsSoft17 }),
    t('lab-game-limits', { least: dollars(least), most: dollars(most), hasMost: most < MAX_BET }),
    !isBalanced(tags) && t('lab-game-start', { count: signed(startingCount(tags, rules.decks)) }),
  );

/** The one sentence that says what a run means. */
export const runHeadline = ({ report, roundsAnHour, bankroll }: Run): Words =>
  t('lab-headline', {
    verdict: verdictOf(report),
    isLoss: report.win < 0,
    hourly: roughMoney(Math.abs(report.win) * roundsAnHour),
    error: moneyError(report.error * roundsAnHour),
    bankroll: inDollars(bankroll),
    risk: chanceName(report.ruin ?? 1),
  });

export interface Figure {
  name: string;
  value: Words;
  /** Empty where there is no figure to have one. */
  error: Words;
  help: Words;
}

export const figureText = ({ value, error }: Figure): Words =>
  error ? t('lab-with-error.said', { value, error }) : value;

export function figuresOf({ report, roundsAnHour }: Run): Figure[] {
  const { errors } = report;
  const verdict = verdictOf(report);
  // SCORE and N0 square the win, so a loss or mere noise would look like a gain.
  const ifWinning = (value: string, error: string, ifLosing: string): Pick<Figure, 'value' | 'error'> =>
    verdict === 'wins'
      ? { value, error }
      : { value: verdict === 'loses' ? ifLosing : t('lab-unknown'), error: '' };
  const hourRoot = Math.sqrt(roundsAnHour);
  return [
    {
      name: t('lab-win'),
      value: roughMoney(report.win * roundsAnHour),
      error: moneyError(report.error * roundsAnHour),
      help: t('lab-win.help', { rounds: roundsAnHour }),
    },
    {
      name: t('lab-deviation'),
      value: roughMoney(report.sd * hourRoot),
      error: errors.sd === null ? '' : moneyError(errors.sd * hourRoot),
      help: t('lab-deviation.help'),
    },
    {
      name: t('lab-average-bet'),
      value: roughMoney(report.averageBet),
      error: errors.averageBet === null ? '' : moneyError(errors.averageBet),
      help: t('lab-average-bet.help'),
    },
    {
      name: t('lab-score'),
      ...ifWinning(roughNumber(report.score), roughNumber(errors.score, 2), t('common-none')),
      help: t('lab-score.help', { bankroll: inDollars(SCORE_BANKROLL) }),
    },
    {
      name: t('lab-n0'),
      ...ifWinning(roundsName(report.n0 ?? 0), roundsName(Math.max(2, errors.n0 ?? 0)), t('lab-n0.losing')),
      help: t('lab-n0.help'),
    },
    {
      name: t('lab-ruin'),
      ...ifWinning(chanceName(report.ruin ?? 1), chanceName(errors.ruin ?? 0), t('lab-ruin.losing')),
      help: t('lab-ruin.help'),
    },
  ];
}

/** Which of two runs does better, if that is more than chance. */
export function comparison(one: Run, other: Run): Words {
  if (one === other) return t('lab-same-run');
  const leader = (gap: number): number => (gap > 0 ? one : other).number;
  const gap = one.report.win * one.roundsAnHour - other.report.win * other.roundsAnHour;
  const error = Math.hypot(...[one, other].map((run) => run.report.error * run.roundsAnHour));

  const verdicts = [one, other].map(({ report }) => verdictOf(report));
  const scoreGap = one.report.score - other.report.score;
  const scoreError = Math.hypot(one.report.errors.score, other.report.errors.score);
  return paragraph(
    t('lab-difference', {
      isClear: isBeyondError(gap, error),
      run: leader(gap),
      gap: roughMoney(Math.abs(gap)),
      error: moneyError(error),
    }),
    verdicts.every((each) => each === 'loses') && t('lab-both-lose'),
    // Bigger bets alone win more, so the win is not the whole answer.
    verdicts.every((each) => each === 'wins') &&
      t('lab-same-risk', { isClear: isBeyondError(scoreGap, scoreError), run: leader(scoreGap) }),
  );
}

/** Null if the table would take every bet. */
export function limitsNote(ramp: Ramp, table: Trial['table']): Words | null {
  const { least, most } = table.purse;
  const bets = ramp.map(([, bet]) => bet * 100);
  const [under, over] = [Math.min(...bets) < least, Math.max(...bets) > most];
  if (!under && !over) return null;
  const side = under && over ? 'both' : under ? 'under' : 'over';
  return t('lab-outside-limits', {
    side,
    table: tableName(table),
    least: dollars(least),
    most: dollars(most),
  });
}
