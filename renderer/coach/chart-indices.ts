import { countName, systemName, type SystemId, type Tags } from '../../shared/counting';
import { indicesAt, type Index, type Indices } from '../../shared/indices';
import { indexRule } from '../words/counting';
import { sentences } from '../words/sentences';
import { signed } from '../words/terms';
import type { ChartPlace } from './chart-cells';

/** The indices of one system. */
export interface CountedChart extends Indices {
  system: SystemId;
  tags: Tags;
}

/** A cell has room for one: the most valuable, or else the first that holds with two cards. */
export function mainIndex(counted: Indices, place: ChartPlace): Index | undefined {
  const all = indicesAt(counted, place, place.up);
  return all.find(({ top, fallback }) => top && !fallback) ?? all.find(({ top }) => top) ?? all[0];
}

export const indexText = (index: Index): string =>
  `${index.fallback ? 'with no better play open, ' : ''}${indexRule(index)}`;

export function indicesNote(counted: Indices, place: ChartPlace): string {
  const all = indicesAt(counted, place, place.up);
  if (all.length === 0) return 'No index: the count does not change this play.';
  return sentences(...all.map(indexText), all.some(({ top }) => top) && 'A top index');
}

export const indicesHeading = ({ system, tags, insurance }: CountedChart): string =>
  sentences(
    `${systemName(system)}, by ${countName(tags)}`,
    insurance !== null && `Insure at ${signed(insurance)} or more`,
  );
