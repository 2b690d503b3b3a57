// A trip on one page, to print.
import { paragraph } from '../../shared/catalogue/joining';
import { tableName } from '../../shared/catalogue/names';
import { t } from '../../shared/catalogue/t';
import { written, type Words } from '../../shared/catalogue/words';
import { isBalanced, startingCount } from '../../shared/maths/counting';
import type { CountedGame, Run } from '../../shared/maths/lab-memory';
import { cardLetter, playLetter, rowLabel } from '../terms/chart';
import { leavingNote, systemName, tagsText } from '../terms/counting';
import { signed } from '../terms/play';
import { printedElement, printedPage, withAttribute } from '../widgets/printed-page';
import { countHeading } from './amounts';
import { bettingIn } from './form';
import { rampRows } from './ramp-table';
import { byName, learntAt, rankedName, type RankedIndex } from './ranking';
import { gameNote, runHeadline } from './words';

/** As many as fit beside the rest. */
const MOST_PRINTED = 160;
/** Any more are written in the chart's shorthand. */
const MOST_IN_WORDS = 40;

const STYLE = ' table { width: 90mm } ul { column-gap: 8mm } ul.short { columns: 4; font-size: 7pt }';

const textIn = (tag: string, text: Words): HTMLElement => printedElement(tag, written(text));

const shortName = (ranked: RankedIndex, at: number): string =>
  ranked.index
    ? t('lab-sheet-short', {
        row: rowLabel(ranked.index.row),
        cards: ranked.index.row.cards ?? 0,
        up: cardLetter(ranked.index.up),
        index: t('chart-page-index', {
          below: playLetter(ranked.index.below),
          at,
          above: playLetter(ranked.index.above),
          isFallback: ranked.index.fallback,
        }),
      })
    : rankedName(ranked, at);

function indicesPart({ play, known }: CountedGame, ranked: readonly RankedIndex[]): HTMLElement[] {
  const learnt = ranked.flatMap((each) => {
    const at = play === 'chart' ? null : learntAt(each, known);
    return at === null ? [] : [[each, at] as const];
  });
  if (learnt.length === 0) return [textIn('p', t('lab-sheet-no-indices'))];
  const isShort = learnt.length > MOST_IN_WORDS;
  const printed = learnt.slice(0, MOST_PRINTED);
  // A long list is for looking things up in.
  if (isShort) printed.sort(([one], [other]) => byName(one, other));
  const items = printed.map((each) => textIn('li', (isShort ? shortName : rankedName)(...each)));
  return [
    textIn(
      'p',
      paragraph(
        t('lab-sheet-order', { isByWorth: !isShort }),
        learnt.length > MOST_PRINTED && t('lab-sheet-some', { some: MOST_PRINTED, all: learnt.length }),
        isShort && t('lab-sheet-key'),
      ),
    ),
    withAttribute(printedElement('ul', ...items), 'class', isShort ? 'short' : ''),
  ];
}

/** `money` is what is said of the cash. */
export function tripSheet(run: Run, ranked: readonly RankedIndex[], money: Words[]): string {
  const { game, table, system } = run;
  const { tags, rules, reckoning } = game;
  const heading = (text: string): HTMLElement => withAttribute(textIn('th', text), 'scope', 'col');
  const rows = rampRows(bettingIn(run), game).map(([counts, bet]) =>
    printedElement('tr', withAttribute(textIn('th', counts), 'scope', 'row'), textIn('td', bet)),
  );
  const counting = paragraph(
    t('counting-system-note', {
      system: systemName(system),
      tags: tagsText(tags),
      isBalanced: isBalanced(tags),
      start: signed(startingCount(tags, rules.decks)),
    }),
    isBalanced(tags) && t('lab-sheet-decks', { quarters: 4 * reckoning.deckStep }),
    isBalanced(tags) && t('lab-sheet-rounding', { rounding: reckoning.rounding }),
  );
  const body = [
    textIn('p', gameNote(game, table.purse)),
    textIn('h2', t('lab-sheet-cash')),
    ...[...money, runHeadline(run)].map((text) => textIn('p', text)),
    textIn('h2', t('lab-bets')),
    textIn('p', paragraph(counting, leavingNote(game.leaveAt))),
    printedElement(
      'table',
      printedElement('tr', heading(countHeading(tags)), heading(t('lab-ramp-bet'))),
      ...rows,
    ),
    textIn('h2', t('lab-page-indices')),
    ...indicesPart(game, ranked),
  ];
  return printedPage(t('lab-sheet-title', { table: tableName(table) }), rules, body, STYLE);
}
