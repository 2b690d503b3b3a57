import {
  resultOf,
  type Figures,
  type Period,
  type PlotPoint,
  type Statistics,
} from '../../shared/career/record';
import { moneyWords, numberText, signedMoneyWords } from '../../shared/catalogue/amounts';
import { paragraph, type Sentence } from '../../shared/catalogue/joining';
import { t, type Amount, type ControlId, type PlainId } from '../../shared/catalogue/t';
import type { Words } from '../../shared/catalogue/words';
import type { Cents, Currency } from '../../shared/game/money';
import { logNormal } from '../../shared/maths/normal';
import { percent, winnings } from '../terms/play';

export type Section = [title: PlainId, lines: [name: ControlId, value: Words][]];

const WORTH_TELLING: Cents = 5_00;

/** Fewer rounds are too few for the normal curve. */
const ROUNDS_TO_JUDGE_LUCK = 20;
const RAREST = 10_000;

function howLucky({ luck: { rounds, deviations }, figures }: Statistics): Sentence {
  if (rounds < ROUNDS_TO_JUDGE_LUCK) return null;
  const oneIn = Math.min(Number(Math.exp(-logNormal(-Math.abs(deviations))).toPrecision(2)), RAREST);
  const rarity = oneIn < 5 ? 'ordinary' : oneIn < 40 ? 'uncommon' : oneIn < RAREST ? 'rare' : 'rarest';
  return paragraph(
    rounds < figures.rounds && t('record-luck-lately', { rounds }),
    t('record-how-lucky', { rarity, isGood: deviations > 0, oneIn: Math.round(oneIn) }),
  );
}

/** The answer to "was it luck, or was it me?" */
export function headline(
  statistics: Statistics,
  period: Period,
  currency: Currency,
  isForCounter = true,
): Words {
  const { figures, parts, sources, restarts, offRamp } = statistics;
  const isToday = period === 'today';
  if (figures.rounds === 0) return t('record-no-rounds', { isToday });
  const effect = (amount: Cents): Words => t('record-effect', winnings(amount, currency));
  const whose = parts.edge <= 0 ? 'house' : sources.fullShoe > 0 ? 'table' : 'player';
  return paragraph(
    t('record-net', { ...winnings(figures.net, currency), rounds: figures.rounds, isToday }),
    restarts > 0 && t('record-stakes', { stakes: restarts + 1 }),
    t('record-parts', {
      whose,
      edge: effect(parts.edge),
      mistakes: effect(parts.mistakes),
      fortune: resultOf(parts.luck),
      luck: effect(parts.luck),
    }),
    howLucky(statistics),
    offRamp.bets > 0 && t('record-off-ramp', { bets: offRamp.bets, cost: effect(-offRamp.cost) }),
    isForCounter &&
      Math.max(Math.abs(sources.betting), Math.abs(sources.deviating)) >= WORTH_TELLING &&
      t('record-sources', { betting: effect(sources.betting), deviating: effect(sources.deviating) }),
  );
}

/** All that the plot shows, for the ear. */
export function plotSummary({ plot, restarts, figures }: Statistics, currency: Currency): Words {
  const [[first], last] = [plot, plot.at(-1)];
  if (!first || !last) return t('record-plot.empty');
  const money = (amount: Cents): Amount => moneyWords(amount, currency);
  const when = ({ round }: PlotPoint): string =>
    t('record-plot.when', { round, isExact: plot.length > last.round });
  const peak = plot.reduce((best, point) => (point.high > best.high ? point : best));
  const trough = plot.reduce((worst, point) => (point.low < worst.low ? point : worst));
  const gap = last.money - last.expected;
  const above = plot.filter((point) => point.money > point.expected).length / (plot.length - 1);
  return paragraph(
    t('record-plot', { rounds: last.round, first: money(first.money), last: money(last.money) }),
    restarts > 0 && t('record-plot.restarts', { count: restarts }),
    figures.gifts > 0 && t('record-plot.gifts'),
    t('record-plot.extremes', {
      peak: when(peak),
      high: money(peak.high),
      trough: when(trough),
      low: money(trough.low),
    }),
    t('record-plot.expected', {
      expected: money(last.expected),
      fortune: resultOf(gap),
      gap: money(Math.abs(gap)),
    }),
    t('record-plot.above', { share: percent(above) }),
  );
}

/** Rounded down, so that only faultless play shows as 100%. */
const shareRight = ({ decisions, mistakes }: Figures): string =>
  decisions === 0
    ? t('record-played-right.none')
    : t('common-percent', { percent: Math.floor((1000 * (decisions - mistakes)) / decisions) / 10 });

const streakName = (streak: number): string =>
  t('record-streak', { result: resultOf(streak), rounds: Math.abs(streak) });

export function sectionsOf(
  { figures, parts, sources }: Statistics,
  currency: Currency,
  isForCounter = true,
): Section[] {
  const signed = (amount: Cents): Words => signedMoneyWords(amount, currency);
  const money = (amount: Cents): Words => moneyWords(amount, currency);
  const inMoney: Section[1] = [
    ['record-edge', signed(parts.edge)],
    ['record-mistakes-cost', signed(parts.mistakes)],
    ['record-luck', signed(parts.luck)],
    ['record-net-result', signed(figures.net)],
    ['record-total-bet', money(figures.bets)],
    ['record-gifts', money(figures.gifts)],
    ['record-high-water', money(figures.highWater)],
  ];
  const inRounds: Section[1] = [
    ['record-played', numberText(figures.rounds)],
    ['record-won', numberText(figures.won)],
    ['record-lost', numberText(figures.lost)],
    ['record-pushed', numberText(figures.pushed)],
    ['record-present-streak', streakName(figures.streak)],
    ['record-best-streak', streakName(figures.longestWinning)],
    ['record-worst-streak', streakName(-figures.longestLosing)],
  ];
  const inPlay: Section[1] = [
    ['record-played-right', shareRight(figures)],
    ['record-wrong', t('record-out-of', { part: figures.mistakes, whole: figures.decisions })],
    ['record-blackjacks', numberText(figures.blackjacks)],
    ['record-charlies', numberText(figures.charlies)],
    ['record-doubles', numberText(figures.doubles)],
    ['record-splits', numberText(figures.splits)],
    ['record-insurance-won', t('record-out-of', { part: figures.insuranceWon, whole: figures.insured })],
  ];
  const inEdge: Section[1] = [
    ['record-full-shoe', signed(sources.fullShoe)],
    ['record-betting', signed(sources.betting)],
    ['record-deviating', signed(sources.deviating)],
  ];
  return [
    ['record-section-money', inMoney],
    ['record-section-rounds', inRounds],
    ['record-section-play', inPlay],
    ...(isForCounter ? [['record-section-edge', inEdge] satisfies Section] : []),
  ];
}
