import { html, nothing, type TemplateResult } from 'lit';
import { t } from '../../shared/catalogue/t';
import { cutCardAt, shoeSize } from '../../shared/game/rules';
import { hidesTotals, isAsInCasino, type Snapshot } from '../../shared/game/snapshot';
import { shareDiscarded } from '../../shared/game/view';

const WELL_WIDTH = 56;

export function shoe(game: Snapshot, placard: unknown): TemplateResult {
  const { rules, cardsLeft, phase } = game.view;
  const size = shoeSize(rules);
  const beforeCut = cutCardAt(rules) - (size - cardsLeft);
  const pixels = (cards: number): number => Math.ceil((cards / size) * WELL_WIDTH);
  const isTray = isAsInCasino(game);
  const pile = isTray
    ? html`<div class="discard-tray" .style=${`--share:${shareDiscarded(game.view)}`}></div>
        <span class="caption">${t('table-discards')}</span>`
    : html`<div class="shoe">
          <span class="shoe-cards" .style=${`width:${pixels(cardsLeft)}px`}></span>
          ${beforeCut > 0 ? html`<span class="cut-card" .style=${`margin-left:${pixels(beforeCut)}px`}></span>` : nothing}
        </div>
        <span class="caption">${t('table-cards-left', { cards: cardsLeft })}</span>`;
  return html`<div
    class="shoe-corner ${hidesTotals(game) ? 'hides-totals' : ''}"
    data-balloon=${t(isTray ? 'table-discards.help' : 'table-shoe-help')}
  >
    ${pile} ${beforeCut <= 0 ? html`<span class="caption">${t('table-last-round')}</span>` : nothing}
    ${cardsLeft === size && phase !== 'playing' ? html`<span class="caption shuffled">${t('table-just-shuffled')}</span>` : nothing}
    ${placard}
  </div>`;
}
