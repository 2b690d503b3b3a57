import { formatMoney, type Currency } from '../../shared/money';
import type { CellMistakes } from '../../shared/record';
import { counted } from '../../shared/words';
import { samePlace, type ChartPlace } from './chart-cells';

const SHADES = 3;

export const NO_MISTAKES = 'No mistakes are on record at this table';

const mistakesAt = (all: readonly CellMistakes[], place: ChartPlace): CellMistakes | undefined =>
  all.find(({ row, up }) => samePlace(place, { ...row, up }));

/** 0 for a cell without a mistake. The darkest shade is for those that have cost most. */
export function shadeAt(all: readonly CellMistakes[], place: ChartPlace): number {
  const here = mistakesAt(all, place);
  if (!here) return 0;
  const most = Math.max(1, ...all.map(({ cost }) => cost));
  return Math.max(1, Math.ceil((SHADES * here.cost) / most));
}

export function mistakesNote(all: readonly CellMistakes[], place: ChartPlace, currency: Currency): string {
  const here = mistakesAt(all, place);
  if (!here) return all.length === 0 ? NO_MISTAKES : 'No mistakes here';
  return `${counted(here.count, 'mistake')} here cost you ${formatMoney(here.cost, currency)}`;
}

export function costliestPlace(all: readonly CellMistakes[]): ChartPlace | null {
  const [worst] = all.toSorted((a, b) => b.cost - a.cost);
  return worst ? { ...worst.row, up: worst.up } : null;
}
