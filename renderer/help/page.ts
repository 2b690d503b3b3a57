import { html, nothing, type TemplateResult } from 'lit';
import { COMMANDS, type CommandId } from '../../shared/commands';
import { button, type Button } from '../mac/controls';
import type { Block, Example } from '../session/topic';
import { findTerms, meaningOf } from './glossary';

function marked(text: string, words: string[]): unknown {
  if (words.length === 0) return text;
  const anyWord = new RegExp(`(${words.map((word) => word.replace(/[^\p{L}\d]/gu, '\\$&')).join('|')})`, 'i');
  return text.split(anyWord).map((piece, index) => (index % 2 === 1 ? html`<mark>${piece}</mark>` : piece));
}

/** What a page's links and buttons do, and what it marks. */
export interface Reader {
  /** The words that were searched for. */
  words: string[];
  choose: (command: CommandId) => void;
  tryIt: (example: Example) => void;
  lookUp: (term: string) => void;
  see: (title: string) => void;
  /** The term that was looked up, and the button that leads back from it. */
  lookedUp?: { term: string; back: Button };
}

const pageButton = (control: Button): TemplateResult =>
  html`<div class="page-button">${button(control)}</div>`;

export function drawPage(blocks: Block[], reader: Reader): unknown[] {
  const linked = new Set<string>();
  return blocks.map((block) => drawBlock(block, reader, linked));
}

function drawBlock(block: Block, reader: Reader, linked: Set<string>): TemplateResult | typeof nothing {
  const mark = (text: string): unknown => marked(text, reader.words);
  const link = (words: string, term: string): TemplateResult =>
    html`<button
      type="button"
      role="link"
      class="term"
      data-term=${term}
      data-balloon=${meaningOf(term)}
      @click=${() => reader.lookUp(term)}
    >
      ${mark(words)}
    </button>`;
  const prose = (text: string): unknown[] =>
    findTerms(text, linked).map((piece) =>
      typeof piece === 'string' ? mark(piece) : link(piece.words, piece.term),
    );
  if (block === false) return nothing;
  if (typeof block === 'string') return html`<p>${prose(block)}</p>`;
  if ('heading' in block) return html`<h3>${mark(block.heading)}</h3>`;
  if ('list' in block)
    return html`<ul>
      ${block.list.map((item) => (item ? html`<li>${prose(item)}</li>` : nothing))}
    </ul>`;
  if ('picture' in block)
    return html`<div class="picture" role="img" aria-label="Picture: ${block.description}">
      <div aria-hidden="true">${block.picture}</div>
    </div>`;
  if ('term' in block)
    return html`<h3 tabindex="-1" data-term=${block.term}>${mark(block.term)}</h3>
      <p class="meaning">${mark(block.meaning)}</p>
      ${reader.lookedUp?.term === block.term ? pageButton(reader.lookedUp.back) : nothing}`;
  if ('tryIt' in block) {
    const help = 'Deals this hand in a practice game. Your own game is left alone.';
    return pageButton({ label: `Try It: ${block.tryIt.name}`, help, press: () => reader.tryIt(block.tryIt) });
  }
  if ('see' in block)
    return pageButton({
      label: `See ${block.see}`,
      help: 'Turns to that topic.',
      press: () => reader.see(block.see),
    });
  if ('button' in block) {
    const { label, help } = COMMANDS[block.button];
    return pageButton({ label, help, press: () => reader.choose(block.button) });
  }
  return html`<table>
    <thead>
      <tr>
        ${block.columns.map((name) => html`<th scope="col">${name}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${block.rows.map(
        (cells) =>
          html`<tr>
            ${cells.map((cell) => html`<td>${mark(cell)}</td>`)}
          </tr>`,
      )}
    </tbody>
  </table>`;
}
