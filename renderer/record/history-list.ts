import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { ListedRound } from '../../shared/career/record';
import { moneyWords, numberText, signedMoneyWords } from '../../shared/catalogue/amounts';
import { withCommas } from '../../shared/catalogue/joining';
import { tableName } from '../../shared/catalogue/names';
import { t } from '../../shared/catalogue/t';
import { written, type Words } from '../../shared/catalogue/words';
import { VEGAS } from '../../shared/game/tables';
import { sum } from '../../shared/maths/sum';
import { moveAmongOptions, takes, type IntentHandler } from '../system7/intents';
import { shortTime } from './dates';
import { LongList, type Stretch } from './long-list';
import { dealerTotal, handTotal, roundName, tableOfRound } from './round-words';

const COLUMNS = ['round', 'when', 'table', 'you', 'dealer', 'bet', 'net', 'wrong'] as const;
type Column = (typeof COLUMNS)[number];

const CELLS: Record<Column, (round: ListedRound) => Words> = {
  round: ({ number }) => numberText(number),
  when: ({ time }) => shortTime(time, new Date()),
  // The column is narrow, and a tournament's code is in the row's name.
  table: (round) =>
    round.sitters ? tableName({ id: round.table, name: round.tableName }) : tableOfRound(round),
  you: ({ hands }) => withCommas(...hands.map(handTotal)),
  dealer: ({ dealer }) => dealerTotal(dealer),
  bet: ({ bets, currency }) => moneyWords(sum(bets), currency),
  net: ({ net, currency }) => signedMoneyWords(net, currency),
  wrong: ({ mistakes }) => (mistakes > 0 ? numberText(mistakes) : ''),
};

const heading = (column: Column): string => t('record-column', { column });

const cells = (textOf: (column: Column) => Words): TemplateResult[] =>
  COLUMNS.map((column) => html`<span class="${column}-cell">${textOf(column)}</span>`);

export const ROW_HEIGHT = 18;
const LETTER_WIDTH = 7;

/** Every row needs the same columns, so those that hold words take their least widths from the language. */
function leastWidths(round: ListedRound): string {
  const samples = {
    round: heading('round'),
    when: written(CELLS.when(round)),
    table: tableName(VEGAS),
    dealer: heading('dealer'),
    wrong: heading('wrong'),
  };
  return Object.entries(samples)
    .map(([column, { length }]) => `--${column}:${LETTER_WIDTH * length}px`)
    .join(';');
}

export interface RoundList {
  rounds: readonly ListedRound[];
  stretch: Stretch;
  selected: ListedRound;
  select: (round: ListedRound) => void;
  open: () => void;
  scrolled: () => void;
  jump: (to: Jump) => void;
}

export type Jump = 'newest' | 'newer' | 'older' | 'oldest';

/** The eye gets columns and the ear a sentence. The selection follows the focus. */
export function roundList({
  rounds,
  stretch,
  selected,
  select,
  open,
  scrolled,
  jump,
}: RoundList): TemplateResult {
  const { spaceAbove, spaceBelow } = new LongList(stretch, ROW_HEIGHT);
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'PageDown' && event.key !== 'PageUp') return;
    event.preventDefault();
    jump(event.key === 'PageDown' ? 'older' : 'newer');
  };
  const move: IntentHandler = (intent, option) => {
    if (intent !== 'first' && intent !== 'last') return moveAmongOptions(intent, option);
    jump(intent === 'first' ? 'newest' : 'oldest');
    return true;
  };
  const row = (round: ListedRound, index: number): TemplateResult =>
    html`<div
      class="round-row"
      role="option"
      aria-label=${roundName(round)}
      aria-selected=${round === selected}
      aria-posinset=${stretch.first + index + 1}
      aria-setsize=${stretch.total}
      tabindex=${round === selected ? 0 : -1}
      ?autofocus=${round === selected}
      @focus=${() => select(round)}
      @dblclick=${open}
    >
      ${cells((column) => CELLS[column](round))}
    </div>`;
  const widths = leastWidths(rounds[0] ?? selected);
  return html`<div class="round-row round-headings" aria-hidden="true" .style=${widths}>
      ${cells(heading)}
    </div>
    <div
      class="list"
      role="listbox"
      aria-label=${t('record-rounds')}
      data-balloon=${t('record-rounds.help')}
      .style=${`${widths};--above:${spaceAbove}px;--below:${spaceBelow}px`}
      @scroll=${scrolled}
      @keydown=${onKey}
      @intent=${takes(move)}
    >
      ${repeat(rounds, ({ number }) => number, row)}
    </div>`;
}
