import { html, nothing, type TemplateResult } from 'lit';
import { commandHelp, commandLabel } from '../../shared/catalogue/commands';
import { t, type PlainId } from '../../shared/catalogue/t';
import { written, type Words } from '../../shared/catalogue/words';
import type { CommandId } from '../../shared/controls/commands';
import { isWords, type Block, type Example, type Facts } from '../session/topic';
import { button, type Button } from '../system7/controls';
import { meaningOf, termFinder } from './glossary';
import { loosely } from './loose-match';

function marked(text: string, words: string[]): unknown {
  if (words.length === 0) return text;
  const anyWord = new RegExp(`(${words.map(loosely).join('|')})`, 'iu');
  return text.split(anyWord).map((piece, index) => (index % 2 === 1 ? html`<mark>${piece}</mark>` : piece));
}

/** What a page's links and buttons do, and what it marks. */
export interface Reader {
  /** The words that were searched for. */
  words: string[];
  choose: (command: CommandId) => void;
  tryIt: (example: Example) => void;
  lookUp: (term: string) => void;
  see: (title: PlainId) => void;
  facts: Facts;
  /** The term that was looked up, and the button that leads back from it. */
  lookedUp?: { term: string; back: Button };
}

const pageButton = (control: Button): TemplateResult =>
  html`<div class="page-button">${button(control)}</div>`;

export function drawPage(blocks: Block[], reader: Reader): unknown[] {
  const findTerms = termFinder();
  return blocks.map((block) => drawBlock(block, reader, findTerms));
}

/** Links and marks cut a text into pieces, so `data-words` holds it whole, for the own voice to find its spoken form. */
function drawBlock(
  block: Block,
  reader: Reader,
  findTerms: ReturnType<typeof termFinder>,
): TemplateResult | typeof nothing {
  const mark = (text: Words): unknown => marked(written(text), reader.words);
  // White space in the button would part the word from its full stop.
  // prettier-ignore
  const link = (words: string, term: string): TemplateResult =>
    html`<button type="button" role="link" class="term" data-term=${term} data-balloon=${meaningOf(term)}
      @click=${() => reader.lookUp(term)}>${mark(words)}</button>`;
  const linked = (text: Words): unknown[] =>
    findTerms(written(text)).map((piece) =>
      typeof piece === 'string' ? mark(piece) : link(piece.words, piece.term),
    );
  if (block === false) return nothing;
  if (isWords(block)) return html`<p data-words=${block}>${linked(block)}</p>`;
  if ('heading' in block) return html`<h3>${mark(block.heading)}</h3>`;
  if ('list' in block)
    return html`<ul>
      ${block.list.map((item) => html`<li data-words=${item}>${linked(item)}</li>`)}
    </ul>`;
  if ('picture' in block)
    return html`<div
      class="picture"
      role="img"
      aria-label=${t('help-picture', { description: block.description })}
    >
      <div aria-hidden="true">${block.picture}</div>
    </div>`;
  if ('term' in block)
    return html`<h3 tabindex="-1" data-term=${block.term}>${mark(block.term)}</h3>
      <p class="meaning">${mark(block.meaning)}</p>
      ${reader.lookedUp?.term === block.term ? pageButton(reader.lookedUp.back) : nothing}`;
  if ('tryIt' in block) {
    const [label, help] = [t('help-try-it', { example: block.tryIt.name }), t('help-try-it.help')];
    return pageButton({ label, help, press: () => reader.tryIt(block.tryIt) });
  }
  if ('see' in block)
    return pageButton({
      label: t('help-see', { topic: t(block.see) }),
      help: t('help-see.help'),
      press: () => reader.see(block.see),
    });
  if ('button' in block) {
    const [label, help] = [commandLabel(block.button, reader.facts), commandHelp(block.button)];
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
            ${cells.map((cell) => html`<td data-words=${cell}>${mark(cell)}</td>`)}
          </tr>`,
      )}
    </tbody>
  </table>`;
}
