import { asSentence, paragraph } from '../../shared/catalogue/joining';
import { t } from '../../shared/catalogue/t';
import { isBalanced, type SystemId, type Tags } from '../../shared/maths/counting';
import { indicesAt, type Index, type Indices } from '../../shared/maths/indices';
import type { Misfit } from '../../shared/maths/plan';
import { indexText, type ChartPlace } from '../terms/chart';
import { misfitNote, systemName } from '../terms/counting';
import { signed } from '../terms/play';

/** The indices of one system. */
export interface CountedChart extends Indices {
  system: SystemId;
  tags: Tags;
  misfit: Misfit | null;
}

/** A cell has room for one, and that is for its first choice: a fallback's index would hide the better play. */
export function mainIndex(counted: Indices, place: ChartPlace): Index | undefined {
  const first = indicesAt(counted, place, place.up).filter(({ fallback }) => !fallback);
  return first.find(({ top }) => top) ?? first[0];
}

export function indicesNote(counted: Indices, place: ChartPlace): string {
  const all = indicesAt(counted, place, place.up);
  if (all.length === 0) return t('chart-no-index');
  return paragraph(...all.map(indexText).map(asSentence), all.some(({ top }) => top) && t('chart-top-index'));
}

export const indicesHeading = ({ system, tags, insurance, misfit }: CountedChart): string =>
  paragraph(
    t('chart-system', { system: systemName(system), isBalanced: isBalanced(tags) }),
    insurance !== null && t('chart-insure-at', { count: signed(insurance) }),
    misfitNote(misfit),
  );
