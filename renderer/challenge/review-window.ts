import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { DailyAnswer } from '../../shared/career/daily';
import { paragraph } from '../../shared/catalogue/joining';
import { labelled, t } from '../../shared/catalogue/t';
import { valueOf } from '../../shared/game/cards';
import { GameWindow } from '../session/game-window';
import { buttonRow, readable } from '../system7/controls';
import { dailyReason, dailyTableNews, dailyVerdict } from '../terms/daily';
import { aCardOf, actionDone, ranksAndTotal } from '../terms/play';
import { cardPicture } from '../widgets/cards';
import './challenge.css';

function reviewed(answer: DailyAnswer, index: number): TemplateResult {
  const { cards, up } = answer.advice;
  const hand = { hand: index + 1, cards: ranksAndTotal(cards), up: aCardOf(valueOf(up)) };
  return html`<section class="reviewed">
    <div class="small-cards" aria-hidden="true">
      ${cards.map((card) => cardPicture(card, 'small'))}<span class="against"></span
      >${cardPicture(up, 'small')}
    </div>
    <div>
      <h3>${t('daily-review.hand', hand)}</h3>
      <p>
        ${paragraph(t('daily-review.chose', { play: actionDone(answer.play) }), dailyVerdict(answer), dailyReason(answer))}
      </p>
    </div>
  </section>`;
}

@customElement('vb-daily-review')
export default class ReviewWindow extends GameWindow {
  readonly kind = 'document';
  protected readonly size = { width: 560, height: 400 };

  get heading(): string {
    return t('command-reviewDaily');
  }

  protected override subject(): number {
    return this.session.store.sitting.value;
  }

  protected content(): TemplateResult {
    const { challenge, view } = this.session.stage.still;
    const page =
      challenge?.kind === 'daily'
        ? html`<p>${dailyTableNews(challenge, view.rules)}</p>
            ${challenge.answers.map(reviewed)}`
        : nothing;
    return html`${readable(t('daily-review'), page, { autofocus: true })}
      <div class="padded">
        ${buttonRow({ ...labelled('challenge-ok'), isDefault: true, press: () => this.close() })}
      </div>`;
  }
}
