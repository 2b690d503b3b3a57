import type { CellMistakes } from '../../shared/career/record';
import { moneyWords } from '../../shared/catalogue/amounts';
import { t } from '../../shared/catalogue/t';
import type { Words } from '../../shared/catalogue/words';
import type { Currency } from '../../shared/game/money';
import type { Rules } from '../../shared/game/rules';
import { rowAtLength } from '../../shared/maths/odds';
import type { ChartPlace } from '../terms/chart';
import { samePlace } from './chart-cells';

const SHADES = 3;

export type ShadedCell = Omit<CellMistakes, 'length'>;

const mistakesAt = (all: readonly ShadedCell[], place: ChartPlace): ShadedCell | undefined =>
  all.find(({ row, up }) => samePlace(place, { ...row, up }));

/** Adds up the mistakes of each cell of the chart for these rules, which may have changed since they were made. */
export function mistakesOnChart(rules: Rules, topics: readonly CellMistakes[]): ShadedCell[] {
  const cells: ShadedCell[] = [];
  for (const { length = 2, ...topic } of topics) {
    if (length >= (rules.charlie ?? Infinity)) continue;
    const row = rowAtLength(rules, topic.row, length);
    const known = mistakesAt(cells, { ...row, up: topic.up });
    if (known) [known.count, known.cost] = [known.count + topic.count, known.cost + topic.cost];
    else cells.push({ ...topic, row });
  }
  return cells;
}

/** 0 for a cell without a mistake. The darkest shade is for those that have cost most. */
export function shadeAt(all: readonly ShadedCell[], place: ChartPlace): number {
  const here = mistakesAt(all, place);
  if (!here) return 0;
  const most = Math.max(1, ...all.map(({ cost }) => cost));
  return Math.max(1, Math.ceil((SHADES * here.cost) / most));
}

export function mistakesNote(all: readonly ShadedCell[], place: ChartPlace, currency: Currency): Words {
  const { count = 0, cost = 0 } = mistakesAt(all, place) ?? {};
  return all.length === 0
    ? t('chart-no-mistakes')
    : t('chart-mistakes-here', { count, cost: moneyWords(cost, currency) });
}

export function costliestPlace(all: readonly ShadedCell[]): ChartPlace | null {
  const [worst] = all.toSorted((a, b) => b.cost - a.cost);
  return worst ? { ...worst.row, up: worst.up } : null;
}
