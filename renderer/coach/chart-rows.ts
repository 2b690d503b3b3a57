// A row of the chart in one sentence, as it is learnt.
import { listOf, withCommas } from '../../shared/catalogue/joining';
import { t } from '../../shared/catalogue/t';
import { CHART_UP_CARDS, type ChartCell, type ChartRow, type StrategyChart } from '../../shared/maths/odds';
import { rowName } from '../terms/chart';
import { actionVerb } from '../terms/play';

export const [LEAST_TOTAL, MOST_TOTAL] = [5, 21];

const playIn = ({ best, fallback }: ChartCell): string =>
  best === 'double' && fallback === 'stand' ? t('chart-row-double-or-stand') : actionVerb(best);

/** "2 to 6", "7 and 8", "ace". */
function upCards(columns: number[]): string {
  const name = (column: number): string => t('chart-row-up', { value: CHART_UP_CARDS[column] ?? 1 });
  const starts = columns.filter((column) => !columns.includes(column - 1));
  const runs = starts.flatMap((first) => {
    const last = columns.find((column) => column >= first && !columns.includes(column + 1)) ?? first;
    if (last - first > 1) return t('chart-row-run', { first: name(first), last: name(last) });
    return [...new Set([first, last])].map(name);
  });
  return listOf('conjunction', runs);
}

/** "Hard 16: stand on 2 to 6, otherwise hit." The play that most cells have is the one that goes without saying. */
export function rowSentence(row: ChartRow): string {
  const plays = row.cells.map(playIn);
  const columnsOf = (play: string): number[] =>
    plays.flatMap((each, column) => (each === play ? column : []));
  const usual = plays.reduce((most, play) =>
    columnsOf(play).length >= columnsOf(most).length ? play : most,
  );
  const others = [...new Set(plays)].filter((play) => play !== usual);
  const parts = others.map((play) => t('chart-row-part', { play, cards: upCards(columnsOf(play)) }));
  return t('chart-row-sentence', {
    row: rowName(row),
    parts: withCommas(...parts),
    usual,
    isAlways: parts.length === 0,
  });
}

/** Every row that a total can mean: the hard one first, then the soft one, the pair, and any longer hands. */
export const rowsOfTotal = (chart: StrategyChart, total: number): ChartRow[] =>
  chart.filter(({ kind, value }) => (kind === 'pair' ? (value === 1 ? 12 : 2 * value) : value) === total);
