import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { formatMoney, signedMoney } from '../../shared/money';
import type { ListedRound } from '../../shared/record';
import { figure } from '../../shared/words';
import { moveAmongOptions, takes, type IntentHandler } from '../mac/intents';
import { shortTime } from './dates';
import { LongList, type Stretch } from './long-list';
import { dealerTotal, handTotal, roundName } from './round-words';

const COLUMNS: Record<string, (round: ListedRound) => string> = {
  Round: ({ number }) => figure(number),
  When: ({ time }) => shortTime(time, new Date()),
  Table: ({ tableName }) => tableName,
  You: ({ hands }) => hands.map(handTotal).join(', '),
  Dealer: ({ dealer }) => dealerTotal(dealer),
  Bet: ({ bet, spots, currency }) => formatMoney(bet * spots, currency),
  Net: ({ net, currency }) => signedMoney(net, currency),
  Wrong: ({ mistakes }) => (mistakes > 0 ? String(mistakes) : ''),
};

const cells = (textOf: (name: string) => string | undefined): TemplateResult[] =>
  Object.keys(COLUMNS).map((name) => html`<span class="${name.toLowerCase()}-cell">${textOf(name)}</span>`);

export const ROW_HEIGHT = 18;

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
      ${cells((name) => COLUMNS[name]?.(round))}
    </div>`;
  return html`<div class="round-row round-headings" aria-hidden="true">${cells((name) => name)}</div>
    <div
      class="list"
      role="listbox"
      aria-label="Rounds"
      data-balloon="Your rounds, latest first. Double-click one, or press Enter, to replay it."
      .style=${`--above:${spaceAbove}px;--below:${spaceBelow}px`}
      @scroll=${scrolled}
      @keydown=${onKey}
      @intent=${takes(move)}
    >
      ${repeat(rounds, ({ number }) => number, row)}
    </div>`;
}
