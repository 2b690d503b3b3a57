import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { formatMoney, signedMoney } from '../../shared/money';
import type { ListedRound } from '../../shared/record';
import { figure } from '../../shared/words';
import { moveAmongOptions, takes } from '../mac/intents';
import { shortTime } from './dates';
import { dealerTotal, handTotal, roundName } from './round-words';

const COLUMNS: Record<string, (round: ListedRound) => string> = {
  Round: ({ number }) => figure(number),
  When: ({ time }) => shortTime(time, new Date()),
  Table: ({ tableName }) => tableName,
  You: ({ hands }) => hands.map(handTotal).join(', '),
  Dealer: ({ dealer }) => dealerTotal(dealer),
  Bet: ({ bet, currency }) => formatMoney(bet, currency),
  Net: ({ net, currency }) => signedMoney(net, currency),
  Wrong: ({ mistakes }) => (mistakes > 0 ? String(mistakes) : ''),
};

const cells = (textOf: (name: string) => string | undefined): TemplateResult[] =>
  Object.keys(COLUMNS).map((name) => html`<span class="${name.toLowerCase()}-cell">${textOf(name)}</span>`);

export interface RoundList {
  rounds: readonly ListedRound[];
  selected: ListedRound;
  select: (round: ListedRound) => void;
  open: () => void;
  turnPage: (by: 1 | -1) => void;
}

/** The eye gets columns and the ear a sentence. The selection follows the focus. */
export function roundList({ rounds, selected, select, open, turnPage }: RoundList): TemplateResult {
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'PageDown' && event.key !== 'PageUp') return;
    event.preventDefault();
    turnPage(event.key === 'PageDown' ? 1 : -1);
  };
  const row = (round: ListedRound): TemplateResult =>
    html`<div
      class="round-row"
      role="option"
      aria-label=${roundName(round)}
      aria-selected=${round === selected}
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
      data-balloon="Your rounds, latest first. Double-click one, or press Enter, to replay it. Page Down and Page Up turn the page."
      @keydown=${onKey}
      @intent=${takes(moveAmongOptions)}
    >
      ${repeat(rounds, ({ number }) => number, row)}
    </div>`;
}
