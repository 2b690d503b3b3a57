import { html, nothing, type TemplateResult } from 'lit';
import { COMMANDS } from '../../shared/commands';
import { button } from '../mac/controls';
import type { Dispatcher } from '../session/dispatcher';
import type { Block } from '../session/topic';

function marked(text: string, words: string[]): unknown {
  if (words.length === 0) return text;
  const anyWord = new RegExp(`(${words.map((word) => word.replace(/[^\p{L}\d]/gu, '\\$&')).join('|')})`, 'i');
  return text.split(anyWord).map((piece, index) => (index % 2 === 1 ? html`<mark>${piece}</mark>` : piece));
}

/** Draws one block of a help page, with the words that were searched for marked. */
export function drawBlock(
  block: Block,
  words: string[],
  commands: Dispatcher,
): TemplateResult | typeof nothing {
  const mark = (text: string): unknown => marked(text, words);
  if (block === false) return nothing;
  if (typeof block === 'string') return html`<p>${mark(block)}</p>`;
  if ('heading' in block) return html`<h3>${mark(block.heading)}</h3>`;
  if ('list' in block)
    return html`<ul>
      ${block.list.map((item) => (item ? html`<li>${mark(item)}</li>` : nothing))}
    </ul>`;
  if ('button' in block) {
    const { label, help } = COMMANDS[block.button];
    return html`<div class="page-button">
      ${button({ label, help, press: () => commands.choose({ command: block.button }) })}
    </div>`;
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
