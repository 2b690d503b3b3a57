import { isBalanced, startingCount, systemName } from '../../shared/counting';
import type { LabReport } from '../../shared/lab';
import { MAX_BET } from '../../shared/money';
import type { Ramp } from '../../shared/ramp';
import { oddsName } from '../../shared/rules';
import type { Limits } from '../../shared/tables';
import { counted } from '../../shared/words';
import { sentences } from '../words/sentences';
import { signed } from '../words/terms';
import { chanceName, dollars, money, moneyError, plain, roundsName } from './amounts';
import type { Game, Trial } from './draft';
import type { Run } from './runs';

/** Chance alone puts a figure this many errors too high about once in 700 runs. */
const ERRORS_TO_BE_SURE = 3;

export const isBeyondError = (value: number, error: number): boolean =>
  Math.abs(value) > ERRORS_TO_BE_SURE * error;

function verdictOf({ win, error }: LabReport): 'wins' | 'loses' | 'unclear' {
  if (!isBeyondError(win, error)) return 'unclear';
  return win > 0 ? 'wins' : 'loses';
}

export const PLAY_NAMES: Record<Game['play'], string> = { chart: 'By the chart', indices: 'With indices' };

export const othersName = (others: number): string => (others === 0 ? 'None' : String(others));

export const trialName = ({ table, system, game }: Trial): string =>
  [
    table.name,
    `${systemName(system)} ${PLAY_NAMES[game.play].toLowerCase()}`,
    game.others === 0 ? 'alone' : `and ${counted(game.others, 'other player')}`,
  ].join(', ');

/** What matters most to a counter about a table. */
export const gameNote = ({ rules, tags }: Game, { least, most }: Limits): string =>
  sentences(
    `${counted(rules.decks, 'deck')}, with ${Math.round(100 * rules.reshuffleAt)}% dealt`,
    `Blackjack pays ${oddsName(rules.blackjackPays)}, and the dealer ${rules.dealerHitsSoft17 ? 'hits' : 'stands on'} soft 17`,
    `Bets from ${dollars(least / 100)} ${most === MAX_BET ? 'up' : `to ${dollars(most / 100)}`}`,
    !isBalanced(tags) && `The running count starts at ${signed(startingCount(tags, rules.decks))}`,
  );

/** The one sentence that says what a run means. */
export function headline({ report, roundsAnHour, bankroll }: Run): string {
  const hourly = money(Math.abs(report.win) * roundsAnHour);
  const error = moneyError(report.error * roundsAnHour);
  return {
    wins: `This wins about ${hourly} an hour, and the risk of losing all ${dollars(bankroll)} is ${chanceName(report.ruin ?? 1)}.`,
    loses: `This loses about ${hourly} an hour, so in the end it would take all ${dollars(bankroll)}.`,
    unclear: `Too close to call: a ${report.win < 0 ? 'loss' : 'win'} of ${hourly} an hour could be chance, when the error is ${error}.`,
  }[verdictOf(report)];
}

export interface Figure {
  name: string;
  value: string;
  /** Empty where there is no figure to have one. */
  error: string;
  help: string;
}

export const figureText = ({ value, error }: Figure): string =>
  error ? `${value}, give or take ${error}` : value;

export function figuresOf({ report, roundsAnHour }: Run): Figure[] {
  const { errors } = report;
  const verdict = verdictOf(report);
  // SCORE and N0 square the win, so a loss or mere noise would look like a gain.
  const ifWinning = (value: string, error: string, ifLosing: string): Pick<Figure, 'value' | 'error'> =>
    verdict === 'wins'
      ? { value, error }
      : { value: verdict === 'loses' ? ifLosing : 'Not known', error: '' };
  const hourRoot = Math.sqrt(roundsAnHour);
  return [
    {
      name: 'Win an hour',
      value: money(report.win * roundsAnHour),
      error: moneyError(report.error * roundsAnHour),
      help: `What ${roundsAnHour} rounds win on average.`,
    },
    {
      name: 'Standard deviation an hour',
      value: money(report.sd * hourRoot),
      error: moneyError(errors.sd * hourRoot),
      help: 'About two hours in three end within this much of the average.',
    },
    {
      name: 'Average bet',
      value: money(report.averageBet),
      error: moneyError(errors.averageBet),
      help: 'The opening bet, before any double or split.',
    },
    {
      name: 'SCORE',
      ...ifWinning(plain(report.score), plain(errors.score, 2), 'None'),
      help: 'What 100 rounds would win with $10,000, if the bets were sized for a 13.5% risk of ruin. Higher is better.',
    },
    {
      name: 'N0, the long run',
      ...ifWinning(roundsName(report.n0 ?? 0), roundsName(Math.max(2, errors.n0 ?? 0)), 'Never'),
      help: 'The rounds that it takes for your average win to equal one standard deviation. Lower is better.',
    },
    {
      name: 'Risk of ruin',
      ...ifWinning(chanceName(report.ruin ?? 1), chanceName(errors.ruin ?? 0), 'Certain'),
      help: 'The chance of ever losing the whole bankroll, if you play on and never change the bets.',
    },
  ];
}

/** Which of two runs does better, if that is more than chance. */
export function comparison(one: Run, other: Run): string {
  if (one === other) return 'Choose two different runs.';
  const leader = (gap: number): string => `run ${(gap > 0 ? one : other).number}`;
  const gap = one.report.win * one.roundsAnHour - other.report.win * other.roundsAnHour;
  const error = Math.hypot(...[one, other].map((run) => run.report.error * run.roundsAnHour));
  const size = `${money(Math.abs(gap))} an hour, give or take ${moneyError(error)}`;
  const verdicts = [one, other].map(({ report }) => verdictOf(report));
  const scoreGap = one.report.score - other.report.score;
  return sentences(
    isBeyondError(gap, error)
      ? `${leader(gap)} does better by ${size}, which is more than chance`
      : `Too close to call: the two differ by ${size}, which could be chance`,
    verdicts.every((each) => each === 'loses') && 'Both lose',
    // Bigger bets alone win more, so the win is not the whole answer.
    verdicts.every((each) => each === 'wins') &&
      (isBeyondError(scoreGap, Math.hypot(one.report.errors.score, other.report.errors.score))
        ? `For the same risk, ${leader(scoreGap)} wins more: its SCORE is higher`
        : 'For the same risk, neither is clearly better'),
  );
}

/** Null if the table would take every bet. */
export function limitsNote(ramp: Ramp, { name, purse }: Trial['table']): string | null {
  const bets = ramp.map(([, bet]) => bet * 100);
  const broken = [
    Math.min(...bets) < purse.least && `under ${dollars(purse.least / 100)}`,
    Math.max(...bets) > purse.most && `over ${dollars(purse.most / 100)}`,
  ].filter(Boolean);
  return broken.length > 0
    ? `These bets are outside the limits: ${name} takes none ${broken.join(' or ')}.`
    : null;
}
