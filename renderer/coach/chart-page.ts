// The chart as a page to print.
import { paragraph } from '../../shared/catalogue/joining';
import { t } from '../../shared/catalogue/t';
import type { Table } from '../../shared/game/tables';
import { indicesAt } from '../../shared/maths/indices';
import { CHART_UP_CARDS, type ChartRow, type StrategyChart } from '../../shared/maths/odds';
import { cardLetter, cellPlaceName, indexText, playLetter, rowLabel } from '../terms/chart';
import { tagsText } from '../terms/counting';
import { printedElement, printedPage, withAttribute } from '../widgets/printed-page';
import { cellLetters, cellName, placeIn, tablesIn } from './chart-cells';
import { indicesHeading, mainIndex, type CountedChart } from './chart-indices';

function rowOf(row: ChartRow, counted: CountedChart | null): HTMLElement {
  const cells = row.cells.map((cell) => {
    const lines = (counted ? indicesAt(counted, row, cell.up) : []).map(
      ({ below, at, above, fallback, top }) => {
        const text = t('chart-page-index', {
          below: playLetter(below),
          at,
          above: playLetter(above),
          isFallback: fallback,
        });
        return printedElement('div', printedElement(top ? 'strong' : 'small', text));
      },
    );
    const letters = withAttribute(printedElement('abbr', cellLetters(cell)), 'title', cellName(cell));
    return printedElement(
      'td',
      ...(counted && mainIndex(counted, placeIn(row, cell.up)) ? [] : [letters]),
      ...lines,
    );
  });
  return printedElement('tr', withAttribute(printedElement('th', rowLabel(row)), 'scope', 'row'), ...cells);
}

function tablesOf(chart: StrategyChart, counted: CountedChart | null): HTMLElement[] {
  const heads = [t('chart-dealer'), ...CHART_UP_CARDS.map(cardLetter)];
  return tablesIn(chart).map(({ caption, rider, rows }) =>
    printedElement(
      'table',
      printedElement('caption', caption, rider),
      printedElement(
        'thead',
        printedElement(
          'tr',
          ...heads.map((head) => withAttribute(printedElement('th', head), 'scope', 'col')),
        ),
      ),
      printedElement('tbody', ...rows.map((row) => rowOf(row, counted))),
    ),
  );
}

const aboutIndices = (counted: CountedChart): HTMLElement[] => [
  printedElement(
    'p',
    paragraph(
      indicesHeading(counted),
      t('chart-page-tags', { tags: tagsText(counted.tags) }),
      t('chart-page-index-key'),
    ),
  ),
  printedElement('h2', t('chart-page-top')),
  printedElement(
    'ul',
    ...counted.indices
      .filter(({ top }) => top)
      .map((index) =>
        printedElement(
          'li',
          t('chart-page-top.item', {
            place: cellPlaceName({ ...index.row, up: index.up }),
            index: indexText(index),
          }),
        ),
      ),
  ),
];

export const chartPage = (
  table: Pick<Table, 'name' | 'rules'>,
  chart: StrategyChart,
  counted: CountedChart | null,
): string =>
  printedPage(t('chart-page-title', { table: table.name }), table.rules, [
    ...tablesOf(chart, counted),
    printedElement('p', paragraph(t('chart-key'), table.rules.charlie !== null && t('chart-long-hands'))),
    ...(counted ? aboutIndices(counted) : []),
  ]);
