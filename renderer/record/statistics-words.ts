import { formatMoney, signedMoney, type Cents, type Currency } from '../../shared/money';
import type { Figures, Period, PlotPoint, Statistics } from '../../shared/record';
import { counted, figure } from '../../shared/words';
import { sentences } from '../words/sentences';
import { percent } from '../words/terms';
import { winnings } from './words';

export type Line = readonly [label: string, value: string, help: string];

const WORTH_TELLING: Cents = 5_00;

/** The answer to "was it luck, or was it me?" */
export function headline(
  { figures, parts, sources }: Statistics,
  period: Period,
  currency: Currency,
): string {
  const today = period === 'today' ? ' today' : '';
  if (figures.rounds === 0) return `No rounds are on record at this table${today}.`;
  const effect = (amount: Cents): string =>
    `${amount > 0 ? 'gave' : 'cost'} you ${amount === 0 ? 'nothing' : formatMoney(Math.abs(amount), currency)}`;
  const edge =
    parts.edge <= 0 ? 'The house edge' : sources.fullShoe > 0 ? "This table's edge" : 'Your own edge';
  const luck = parts.luck === 0 ? 'luck' : `${parts.luck > 0 ? 'good' : 'bad'} luck`;
  return sentences(
    `You ${winnings(figures.net, currency)} in ${counted(figures.rounds, 'round')}${today}`,
    `${edge} ${effect(parts.edge)}, mistakes ${effect(parts.mistakes)}, and ${luck} ${effect(parts.luck)}`,
    Math.max(Math.abs(sources.betting), Math.abs(sources.deviating)) >= WORTH_TELLING &&
      `Within the edge, betting ${effect(sources.betting)} and deviating ${effect(sources.deviating)}`,
  );
}

/** All that the plot shows, for the ear. */
export function plotSummary({ plot, restarts, figures }: Statistics, currency: Currency): string {
  const [first] = plot;
  const last = plot.at(-1);
  if (!first || !last) return 'Plot of your bankroll. It is empty.';
  const money = (amount: Cents): string => formatMoney(amount, currency);
  const when = (point: PlotPoint): string => {
    if (point === first) return 'at the start';
    return `${plot.length > last.round ? 'after' : 'near'} round ${figure(point.round)}`;
  };
  const peak = plot.reduce((best, point) => (point.high > best.high ? point : best));
  const trough = plot.reduce((worst, point) => (point.low < worst.low ? point : worst));
  const gap = last.money - last.expected;
  const above = plot.filter((point) => point.money > point.expected).length / (plot.length - 1);
  return sentences(
    `Plot: over ${counted(last.round, 'round')} your bankroll went from ${money(first.money)} to ${money(last.money)}`,
    `It was highest ${when(peak)}, at ${money(peak.high)}, and lowest ${when(trough)}, at ${money(trough.low)}`,
    `Without luck it would be ${money(last.expected)}${gap === 0 ? '' : `, so you are ${money(Math.abs(gap))} ${gap > 0 ? 'above' : 'below'} the expected path`}`,
    `You were above the path ${percent(above)} of the time`,
    figures.gifts > 0 && 'Free chips lift both lines',
    restarts > 0 && `The path was put back on your bankroll by ${counted(restarts, 'new start')}`,
  );
}

/** Rounded down, so that only faultless play shows as 100%. */
const shareRight = ({ decisions, mistakes }: Figures): string =>
  decisions === 0 ? 'None yet' : `${Math.floor((1000 * (decisions - mistakes)) / decisions) / 10}%`;

const streakName = (streak: number): string =>
  streak === 0 ? 'None' : `${figure(Math.abs(streak))} ${streak > 0 ? 'won' : 'lost'}`;

export function sectionsOf(
  { figures, parts, sources }: Statistics,
  currency: Currency,
): Record<string, Line[]> {
  const signed = (amount: Cents): string => signedMoney(amount, currency);
  const money = (amount: Cents): string => formatMoney(amount, currency);
  const { insured, insuranceWon, decisions, mistakes } = figures;
  return {
    Money: [
      [
        'House edge',
        signed(parts.edge),
        'What your bets were worth, on average, in the shoes that you made them into.',
      ],
      ['Mistakes', signed(parts.mistakes), 'What your wrong decisions gave up, on average.'],
      ['Luck', signed(parts.luck), 'The rest: how the cards fell.'],
      ['Net result', signed(figures.net), 'The three parts together. Free chips are no part of it.'],
      ['Total bet', money(figures.bets), 'Your opening bets together, without doubles, splits or insurance.'],
      ['Free chips', money(figures.gifts), 'From Get Chips and from daily chips.'],
      ['High-water mark', money(figures.highWater), 'The most that you held before or after a round.'],
    ],
    Rounds: [
      ['Rounds played', figure(figures.rounds), 'Practice games and drills are not counted.'],
      ['Won', figure(figures.won), 'Rounds that left you with more money.'],
      ['Lost', figure(figures.lost), 'Rounds that left you with less.'],
      ['Pushed', figure(figures.pushed), 'Rounds that came out even.'],
      ['Present streak', streakName(figures.streak), 'A push neither ends a streak nor adds to it.'],
      ['Best streak', streakName(figures.longestWinning), 'The most rounds that you won in a row.'],
      ['Worst streak', streakName(-figures.longestLosing), 'The most rounds that you lost in a row.'],
    ],
    Play: [
      ['Played right', shareRight(figures), 'The share of your decisions that were no mistake.'],
      ['Wrong', `${figure(mistakes)} of ${figure(decisions)}`, 'Your mistakes, out of all your decisions.'],
      ['Blackjacks', figure(figures.blackjacks), 'Yours, even those that the dealer matched.'],
      ['Charlies', figure(figures.charlies), 'Hands that won by their number of cards.'],
      ['Doubles', figure(figures.doubles), 'Hands that you doubled.'],
      ['Splits', figure(figures.splits), 'Pairs that you split.'],
      [
        'Insurance won',
        `${figure(insuranceWon)} of ${figure(insured)}`,
        'Out of the times that you took it.',
      ],
    ],
    'In the Edge': [
      [
        'Off a full shoe',
        signed(sources.fullShoe),
        'What your bets would be worth with a shuffle before each.',
      ],
      [
        'From betting',
        signed(sources.betting),
        'What you gained by betting more into good shoes than into bad ones. With a flat bet, it is chance.',
      ],
      ['From deviating', signed(sources.deviating), 'What your method gained by leaving the chart.'],
    ],
  };
}
