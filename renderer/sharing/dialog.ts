import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { withEllipsis } from '../../shared/catalogue/joining';
import { boastOf } from '../../shared/catalogue/share-text';
import { labelled, t, type ControlId } from '../../shared/catalogue/t';
import { written } from '../../shared/catalogue/words';
import { shareableHand } from '../../shared/game/view';
import type { InputClaim, InputStyle } from '../session/devices';
import { GameWindow } from '../session/game-window';
import type { Session } from '../session/session';
import { buttonRow, type Button } from '../system7/controls';
import { message } from '../system7/icons';
import { sendIntent } from '../system7/intents';
import { savedText } from '../terms/play';
import { pictureOf } from './picture';

async function savePicture(session: Session): Promise<void> {
  const { view } = session.game;
  const hand = shareableHand(view);
  if (!hand) throw new Error('The hand has gone.');
  const caption = t('sharing-picture-caption', {
    isBlackjack: hand.blackjack,
    length: hand.cards.length,
    won: session.money(view.net ?? 0),
  });
  session.warnOfSaveDialog();
  session.tell(await session.ask.savePicture(await pictureOf(hand, written(caption))), savedText);
}

/** The system takes an address without telling whether anything opened it, so the answer claims no more. */
async function share(session: Session, how: 'copy' | 'x' | 'facebook'): Promise<void> {
  session.tell(await session.ask.share(how), () => t(`sharing-${how}.done`));
}

@customElement('vb-share')
export default class ShareDialog extends GameWindow {
  readonly kind = 'dialog';
  protected readonly size = { width: 480 };

  /** Up and down have no other use here, so they are quick ways to press and to go back. */
  override readonly ownInput: InputClaim = {
    claims: (input) => 'gesture' in input && ['up:1', 'down:1'].includes(input.gesture),
    take: (input) => sendIntent('gesture' in input && input.gesture === 'up:1' ? 'press' : 'back'),
  };

  get heading(): string {
    return t('sharing-heading');
  }

  override hint(style: InputStyle): string | null {
    return style === 'gestures' ? t('sharing-note', { style }) : null;
  }

  protected override subject(): number {
    return this.session.store.sitting.value;
  }

  // Not in turn: play need not wait for a browser or a file dialog.
  private way(name: ControlId, share: (session: Session) => Promise<void>): Button {
    const press = (): void => {
      this.session.inBackground(share(this.session));
      this.close();
    };
    return { ...labelled(name), press };
  }

  protected content(): TemplateResult {
    return html`${message('application', boastOf(this.session.game))}
      <p class="note" data-describes>${t('sharing-note', { style: this.session.store.lastInput.value })}</p>
      ${buttonRow(
        { ...this.way('sharing-save', savePicture), label: withEllipsis(t('sharing-save')) },
        this.way('sharing-x', (session) => share(session, 'x')),
        this.way('sharing-facebook', (session) => share(session, 'facebook')),
        { ...labelled('sharing-cancel'), press: () => this.close() },
        {
          ...this.way('sharing-copy', (session) => share(session, 'copy')),
          isDefault: true,
          autofocus: true,
        },
      )}`;
  }
}
