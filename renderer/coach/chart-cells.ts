import { valueOf } from '../../shared/cards';
import {
  CHART_UP_CARDS,
  chartRowOf,
  type ChartCell,
  type ChartRow,
  type ChartRowId,
  type StrategyChart,
} from '../../shared/odds';
import { PLAYS, type Play } from '../../shared/play';
import type { TableView } from '../../shared/view';
import { aCardOf, ACTION_NAMES } from '../words/terms';

export interface ChartPlace extends ChartRowId {
  up: number;
}

export const CAPTIONS = { hard: 'Hard totals', soft: 'Soft totals', pair: 'Pairs' } as const;
export const KEY = 'H hit, S stand, D double, P split, R surrender. If you cannot, follow the small letter.';

export const LETTERS: Record<Play, string> = {
  hit: 'H',
  stand: 'S',
  double: 'D',
  split: 'P',
  surrender: 'R',
};

export const samePlace = (one: ChartPlace, other: ChartPlace | null | undefined): boolean =>
  one.kind === other?.kind && one.value === other.value && one.up === other.up;

export function placeOfHand({ hands, activeHand, dealer, refusals }: TableView): ChartPlace | null {
  const [cards, [up]] = [hands[activeHand ?? -1]?.cards, dealer.cards];
  if (!cards || !up) return null;
  const maySplit = refusals.split === null || refusals.split.code === 'insuranceFirst';
  return { ...chartRowOf(cards.map(valueOf), maySplit), up: valueOf(up) };
}

const cardLetter = (value: number): string => (value === 1 ? 'A' : `${value}`);

/** A soft total is shown as the two cards that make it, so that it cannot be taken for a hard one. */
export function rowLabel({ kind, value }: ChartRowId): string {
  if (kind === 'pair') return `${cardLetter(value)},${cardLetter(value)}`;
  return kind === 'soft' ? `A,${value - 11}` : `${value}`;
}

export function rowName({ kind, value }: ChartRowId): string {
  if (kind === 'pair') return `Pair of ${value === 1 ? 'aces' : `${value}s`}`;
  return `${kind === 'hard' ? 'Hard' : 'Soft'} ${value}`;
}

export const placeName = (place: ChartPlace): string => `${rowName(place)} against ${aCardOf(place.up)}`;

/** A pair that cannot be split has another row, so only a double or a surrender needs a second choice. */
const secondChoice = ({ best, fallback }: ChartCell): Play | null => (best === 'split' ? null : fallback);

export function cellLetters(cell: ChartCell): string {
  const second = secondChoice(cell);
  return LETTERS[cell.best] + (second ? LETTERS[second].toLowerCase() : '');
}

export function cellName(cell: ChartCell): string {
  const second = secondChoice(cell);
  return `${ACTION_NAMES[cell.best]}${second ? `, or else ${second}` : ''}`;
}

/** From the best play down, in hundredths of the bet. */
export const cellValues = ({ values }: ChartCell): string[] =>
  PLAYS.flatMap((play) => (values[play] === null ? [] : [{ play, value: values[play] * 100 }]))
    .sort((a, b) => b.value - a.value)
    .map(({ play, value }) => `${ACTION_NAMES[play]} ${value > 0 ? '+' : ''}${value.toFixed(1)}%`);

const rowOf = (chart: StrategyChart, { kind, value }: ChartRowId): ChartRow | undefined =>
  chart.find((row) => row.kind === kind && row.value === value);

export const cellAt = (chart: StrategyChart, place: ChartPlace): ChartCell | undefined =>
  rowOf(chart, place)?.cells.find(({ up }) => up === place.up);

export type ChartStep = 'up' | 'down' | 'left' | 'right' | 'first' | 'last' | 'tableAbove' | 'tableBelow';

/** Where a step leads. Up and down run on from one table to the next. */
export function stepInChart(chart: StrategyChart, from: ChartPlace, step: ChartStep): ChartPlace {
  const row = chart.findIndex(({ kind, value }) => kind === from.kind && value === from.value);
  const column = CHART_UP_CARDS.findIndex((up) => up === from.up);
  const tops = chart.flatMap(({ kind }, index) => (kind === chart[index - 1]?.kind ? [] : [index]));
  const steps: Record<ChartStep, [row: number, column: number]> = {
    up: [row - 1, column],
    down: [row + 1, column],
    left: [row, column - 1],
    right: [row, column + 1],
    first: [row, 0],
    last: [row, CHART_UP_CARDS.length - 1],
    tableAbove: [tops.findLast((top) => top < row) ?? row, column],
    tableBelow: [tops.find((top) => top > row) ?? row, column],
  };
  const to = steps[step];
  const { kind, value } = chart[to[0]] ?? from;
  return { kind, value, up: CHART_UP_CARDS[to[1]] ?? from.up };
}
