import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { withCommas } from '../../shared/catalogue/joining';
import { t } from '../../shared/catalogue/t';
import type { Words } from '../../shared/catalogue/words';
import type { Index } from '../../shared/maths/indices';
import {
  CHART_UP_CARDS,
  sameRow,
  type ChartCell,
  type ChartRow,
  type StrategyChart,
} from '../../shared/maths/odds';
import { cardLetter, playLetter, rowLabel, rowName, type ChartPlace } from '../terms/chart';
import { actionVerb, signed } from '../terms/play';
import { captionOf, cellLetters, cellName, placeIn, samePlace, tablesIn } from './chart-cells';

export interface ChartMarks {
  hand: ChartPlace | null;
  /** The one cell that Tab stops at. */
  cursor: ChartPlace;
  /** Every cell has its description from the start. One that came with the focus would be read twice. */
  describe: (place: ChartPlace, cell: ChartCell) => Words;
  /** From 0 for none to 3 for the darkest. */
  shadeOf: (place: ChartPlace) => number;
  indexAt: (place: ChartPlace) => Index | undefined;
  select: (place: ChartPlace) => void;
}

function drawCell(row: ChartRow, cell: ChartCell, marks: ChartMarks): TemplateResult {
  const place = placeIn(row, cell.up);
  const [isHand, isCursor] = [samePlace(place, marks.hand), samePlace(place, marks.cursor)];
  const [shade, index] = [marks.shadeOf(place), marks.indexAt(place)];
  const name = withCommas(
    cellName(cell),
    index && t('chart-has-index', { isTop: index.top, at: signed(index.at), play: actionVerb(index.above) }),
    isHand && t('chart-your-hand'),
    shade > 0 && t('chart-with-mistakes'),
  );
  return html`<td
    class=${classMap({ [cell.best]: true, top: index?.top === true, [`shade-${shade}`]: shade > 0 })}
    .style=${`--below:var(--${index?.below ?? cell.best});--above:var(--${index?.above ?? cell.best})`}
    tabindex=${isCursor ? 0 : -1}
    ?autofocus=${isCursor}
    aria-current=${isHand ? 'true' : nothing}
    aria-description=${marks.describe(place, cell)}
    @focus=${() => marks.select(place)}
  >
    <span aria-hidden="true"
      >${index ? html`${index.at}<span class="either">${playLetter(index.below)}${playLetter(index.above)}</span>` : cellLetters(cell)}</span
    >
    <span class="unseen">${name}</span>
  </td>`;
}

function drawRow(row: ChartRow, marks: ChartMarks): TemplateResult {
  const marked = sameRow(row, marks.hand);
  return html`<tr>
    <th scope="row" class=${marked ? 'marked' : ''}>
      <span aria-hidden="true">${rowLabel(row)}</span
      ><span class="unseen">${t('common-capitalised', { text: rowName(row) })}</span>
    </th>
    ${row.cells.map((cell) => drawCell(row, cell, marks))}
  </tr>`;
}

/** As grids, since a screen reader then gives the cell that the arrow keys reach, and not its whole row. */
export const chartTables = (chart: StrategyChart, marks: ChartMarks): TemplateResult[] =>
  tablesIn(chart).map(
    ({ caption, rider, rows }) =>
      html`<table role="grid" aria-readonly="true">
        <caption>
          ${caption}<span aria-hidden="true">${rider}</span>
        </caption>
        <thead>
          <tr>
            <th scope="col">${t('chart-dealer')}</th>
            ${CHART_UP_CARDS.map(
              (up) =>
                html`<th
                  scope="col"
                  class=${marks.hand?.up === up && captionOf(marks.hand) === caption ? 'marked' : ''}
                >
                  ${up === 1 ? html`<span aria-hidden="true">${cardLetter(up)}</span><span class="unseen">${t('counting-value', { value: up })}</span>` : up}
                </th>`,
            )}
          </tr>
        </thead>
        <tbody>
          ${rows.map((row) => drawRow(row, marks))}
        </tbody>
      </table>`,
  );
