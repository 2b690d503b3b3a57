import type { Counts } from '../../shared/cards';
import {
  CHART_UP_CARDS,
  chartRowOf,
  type ChartCell,
  type ChartRowId,
  type PlayValues,
  type StrategyChart,
} from '../../shared/odds';
import type { Play } from '../../shared/play';
import type { Rules } from '../../shared/rules';
import { bestPlay, mapValues } from './best-play';
import { twoCardDeals, withOneMore, type Deal } from './deals';
import { handOf, isTwoCard21 } from './hands';
import { playValues } from './plays';
import { pilesOf } from './possible';
import { Solver } from './solver';

const FALLBACKS: Partial<Record<Play, Play[]>> = {
  double: ['stand', 'hit'],
  split: ['stand', 'hit', 'double'],
  surrender: ['stand', 'hit', 'split'],
};

const totals = (kind: 'hard' | 'soft', from: number, to: number): ChartRowId[] =>
  Array.from({ length: to - from + 1 }, (_, index) => ({ kind, value: from + index }));

export function inRow(row: ChartRowId, { cards }: Deal): boolean {
  const { kind, value } = chartRowOf(cards);
  return kind === row.kind && value === row.value;
}

export const chartRows = (rules: Rules): ChartRowId[] => [
  ...totals('hard', 5, 20),
  ...totals('soft', 13, rules.charlie === null ? 20 : 21),
  ...CHART_UP_CARDS.map((value): ChartRowId => ({ kind: 'pair', value })),
];

/** The hands that stand for each row: those of two cards or, if there are none, those of three. */
export function dealsByRow(pool: Counts): (row: ChartRowId) => Deal[] {
  const twoCards = twoCardDeals(pool).filter(({ cards }) => !isTwoCard21(handOf(cards)));
  const threeCards = withOneMore(pool, twoCards).filter(({ chance }) => chance > 0);
  return (row) => {
    const deals = twoCards.filter((deal) => inRow(row, deal));
    return deals.length > 0 ? deals : threeCards.filter((deal) => inRow(row, deal));
  };
}

export function averageValues(solver: Solver, deals: readonly Deal[]): PlayValues {
  const survival = deals.reduce((sum, { cards, chance }) => sum + chance * solver.survival(handOf(cards)), 0);
  return deals
    .map(({ cards, chance }) => mapValues(playValues(solver, cards), (value) => (value * chance) / survival))
    .reduce((sum, each) => mapValues(sum, (value, play) => value + (each[play] ?? 0)));
}

/** Each cell is worked out when it is asked for. */
export function columnOf(rules: Rules, up: number): (row: ChartRowId) => ChartCell {
  const { unseen, discards } = pilesOf(rules, [up], undefined);
  const solver = new Solver(rules, handOf([up]), unseen, discards);
  const dealsOf = dealsByRow(unseen);
  return (row) => {
    const values = averageValues(solver, dealsOf(row));
    const best = bestPlay(values);
    const otherwise = FALLBACKS[best];
    return { up, best, fallback: otherwise ? bestPlay(values, otherwise) : null, values };
  };
}

/** The best plays off a full shoe, each row averaged over the hands that make it. */
export function strategyChart(rules: Rules): StrategyChart {
  const columns = CHART_UP_CARDS.map((up) => columnOf(rules, up));
  return chartRows(rules).map((row) => ({ ...row, cells: columns.map((cellIn) => cellIn(row)) }));
}
