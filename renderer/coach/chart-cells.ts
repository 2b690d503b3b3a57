import { computed, type ReadonlySignal } from '@lit-labs/preact-signals';
import { fixed } from '../../shared/catalogue/amounts';
import { asSentence, paragraph, withCommas } from '../../shared/catalogue/joining';
import { t } from '../../shared/catalogue/t';
import { spokenAs, type Words } from '../../shared/catalogue/words';
import { valueOf } from '../../shared/game/cards';
import { PLAYS, type Play } from '../../shared/game/play';
import { handInPlay, type TableView } from '../../shared/game/view';
import type { Standard } from '../../shared/maths/coach';
import {
  CHART_UP_CARDS,
  chartRowOf,
  sameRow,
  type ChartCell,
  type ChartRow,
  type ChartRowId,
  type StrategyChart,
} from '../../shared/maths/odds';
import { playLetter, type ChartPlace } from '../terms/chart';
import { chartOverruled } from '../terms/counting';
import { actionName, actionVerb } from '../terms/play';

export const samePlace = (one: ChartPlace, other: ChartPlace | null | undefined): boolean =>
  sameRow(one, other) && one.up === other?.up;

export const placeIn = ({ kind, value, cards }: ChartRowId, up: number): ChartPlace => ({
  kind,
  value,
  ...(cards && { cards }),
  up,
});

/** The caption of the table that a row is in. */
export const captionOf = ({ kind, cards }: ChartRowId): string =>
  t('chart-caption', { kind, cards: cards ?? 0 });

export interface ChartTable {
  caption: string;
  /** What a table of totals needs said where longer hands have their own. */
  rider: string;
  rows: ChartRow[];
}

export function tablesIn(chart: StrategyChart): ChartTable[] {
  const hasLongRows = chart.some(({ cards }) => cards);
  return [...new Set(chart.map(captionOf))].map((caption) => {
    const rows = chart.filter((row) => captionOf(row) === caption);
    const isForTwo = hasLongRows && rows.every(({ kind, cards }) => kind !== 'pair' && !cards);
    return { caption, rider: isForTwo ? t('chart-for-two-cards') : '', rows };
  });
}

export function placeOfHand(view: TableView): ChartPlace | null {
  const { rules, dealer, refusals } = view;
  const [cards, [up]] = [handInPlay(view)?.cards, dealer.cards];
  if (!cards || !up) return null;
  const maySplit = refusals.split === null || refusals.split.code === 'insuranceFirst';
  return { ...chartRowOf(rules, cards.map(valueOf), maySplit), up: valueOf(up) };
}

/** A pair that cannot be split has another row, so only a double or a surrender needs a second choice. */
const secondChoice = ({ best, fallback }: ChartCell): Play | null => (best === 'split' ? null : fallback);

export function cellLetters(cell: ChartCell): string {
  const second = secondChoice(cell);
  return [playLetter(cell.best), second && t('chart-second-letter', { play: second })].join('');
}

export function cellName(cell: ChartCell): string {
  const second = secondChoice(cell);
  return second
    ? t('chart-or-else', { play: actionName(cell.best), second: actionVerb(second) })
    : actionName(cell.best);
}

/** From the best play down, in hundredths of the bet. */
export const cellValues = ({ values }: ChartCell): Words[] =>
  PLAYS.flatMap((play) => (values[play] === null ? [] : [{ play, value: values[play] * 100 }]))
    .sort((a, b) => b.value - a.value)
    .map(({ play, value }) =>
      spokenAs(
        t('chart-value', { play: actionName(play), isGain: value > 0, percent: value }),
        t('chart-value.said', {
          play: actionName(play),
          isGain: value > 0,
          percent: fixed(Math.abs(value), 1),
        }),
      ),
    );

const sentences = new WeakMap<ChartCell, ReadonlySignal<Words>>();

/** Kept, since every cell is described again at each step through the chart. */
export function valuesSentence(cell: ChartCell): Words {
  const sentence = sentences.get(cell) ?? computed(() => asSentence(withCommas(...cellValues(cell))));
  sentences.set(cell, sentence);
  return sentence.value;
}

export const cellAt = (chart: StrategyChart, place: ChartPlace): ChartCell | undefined =>
  chart.find((row) => sameRow(row, place))?.cells.find(({ up }) => up === place.up);

/** Why the coach's play for the hand that is held is not the one in its cell, or null if it is. */
export function handNote(cell: ChartCell, standard: Standard): string | null {
  const play = standard.chart?.play ?? cell.best;
  const shown = play === cell.best || play === secondChoice(cell);
  const barred = !shown && t('chart-barred', { play: actionVerb(cell.best), next: actionVerb(play) });
  const why = standard.chart?.overruledBy === 'cards' && t('chart-row-is-average');
  return paragraph(barred, chartOverruled(standard), why) || null;
}

export type ChartStep = 'up' | 'down' | 'left' | 'right' | 'first' | 'last' | 'tableAbove' | 'tableBelow';

/** Where a step leads. Up and down run on from one table to the next. */
export function stepInChart(chart: StrategyChart, from: ChartPlace, step: ChartStep): ChartPlace {
  const row = chart.findIndex((each) => sameRow(each, from));
  const column = CHART_UP_CARDS.findIndex((up) => up === from.up);
  const tops = tablesIn(chart).map(({ caption }) => chart.findIndex((each) => captionOf(each) === caption));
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
  return placeIn(chart[to[0]] ?? from, CHART_UP_CARDS[to[1]] ?? from.up);
}
