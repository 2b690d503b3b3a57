// The names of the chart's rows, cells and indices.
import { numberText } from '../../shared/catalogue/amounts';
import { t } from '../../shared/catalogue/t';
import type { Play } from '../../shared/game/play';
import type { Index } from '../../shared/maths/indices';
import { LOWEST_LONG_ROWS, type ChartRowId } from '../../shared/maths/odds';
import { indexRule } from './counting';
import { aCardOf } from './play';

export interface ChartPlace extends ChartRowId {
  up: number;
}

export const playLetter = (play: Play): string => t('chart-letter', { play });

export const cardLetter = (value: number): string =>
  value === 1 ? t('chart-ace-letter') : numberText(value);

const holdsLower = ({ kind, value, cards }: ChartRowId): boolean =>
  cards !== undefined && kind !== 'pair' && value === LOWEST_LONG_ROWS[kind];

/** A soft total is shown as an ace and the rest, so that it cannot be taken for a hard one. */
export function rowLabel(row: ChartRowId): string {
  const { kind, value, cards } = row;
  return t('chart-row-label', {
    kind,
    value,
    card: cardLetter(value),
    rest: value - 11,
    isLong: cards !== undefined,
    holdsLower: holdsLower(row),
  });
}

export function rowName(row: ChartRowId): string {
  const { kind, value, cards } = row;
  return cards
    ? t('chart-long-row', { cards, isSoft: kind === 'soft', value, holdsLower: holdsLower(row) })
    : t('chart-row', { kind, value });
}

/** "hard 16 against a 10". */
export const cellPlaceName = (place: ChartPlace): string =>
  t('chart-place', { row: rowName(place), up: aCardOf(place.up) });

export const indexText = (index: Index): string =>
  t('chart-index', { isFallback: index.fallback, rule: indexRule(index) });
