import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { t } from '../../shared/catalogue/t';
import { withKeyCaps } from '../system7/key-caps';
import { LightElement } from '../system7/element';
import { lettersWide } from '../system7/letters';
import './status-line.css';

const SIZES = ['double', 'larger', 'usual', 'small'];
/** Fewer letters than this fit at the usual size, which spares measuring most messages. */
const SURELY_FITS = 64;

/** The latest message. It never grows over the cards: a long one takes smaller type. */
@customElement('vb-status')
export class StatusLine extends LightElement {
  @property() text = '';
  @property({ type: Boolean }) largePrint = false;

  protected override render(): TemplateResult {
    return html`<p class="status" data-balloon=${t('table-status-help')}>
      <span>${withKeyCaps(this.text)}</span>
    </p>`;
  }

  protected override updated(): void {
    const [box, words] = [this.querySelector('p'), this.querySelector('span')];
    if (!box || !words) return;
    for (const size of SIZES.slice(this.largePrint ? 0 : 2)) {
      words.className = size;
      if ((!this.largePrint && lettersWide(this.text) < SURELY_FITS) || box.scrollHeight <= box.clientHeight)
        return;
    }
  }
}
