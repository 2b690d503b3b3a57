import { html, nothing, type TemplateResult } from 'lit';
import { cutCardAt, shoeSize } from '../../shared/rules';
import type { TableView } from '../../shared/view';
import { counted } from '../../shared/words';

const WELL_WIDTH = 56;

export function shoe({ rules, cardsLeft, phase }: TableView): TemplateResult {
  const size = shoeSize(rules);
  const beforeCut = cutCardAt(rules) - (size - cardsLeft);
  const pixels = (cards: number): number => Math.ceil((cards / size) * WELL_WIDTH);
  return html`<div
    class="shoe-corner"
    data-balloon="The shoe. Once the cut card comes out, the dealer shuffles at the end of the round."
  >
    <div class="shoe">
      <span class="shoe-cards" .style=${`width:${pixels(cardsLeft)}px`}></span>
      ${beforeCut > 0 ? html`<span class="cut-card" .style=${`margin-left:${pixels(beforeCut)}px`}></span>` : nothing}
    </div>
    <span class="caption">${counted(cardsLeft, 'card')} left</span>
    ${beforeCut <= 0 ? html`<span class="caption">Last round</span>` : nothing}
    ${cardsLeft === size && phase !== 'playing' ? html`<span class="caption shuffled">Just shuffled</span>` : nothing}
  </div>`;
}
