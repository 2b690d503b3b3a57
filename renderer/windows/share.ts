import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { boastOf } from '../../shared/boast';
import { shareableHand } from '../../shared/view';
import { ask } from '../app/bridge';
import { game, lastInput, money } from '../app/state';
import { reportFailure } from '../app/turns';
import { savedText, tellResult } from '../app/updates';
import { sayAloud, warnOfSaveDialog } from '../audio/announcer';
import type { Stroke } from '../input/recogniser';
import { buttonRow, type Button } from '../mac/controls';
import { tabStops } from '../mac/focus';
import { message } from '../mac/icons';
import { MacWindow } from '../mac/window';
import { pictureOf } from './share-picture';

const BY_GESTURE = 'Swipe right or left to choose, up to share, or down to cancel.';

async function savePicture(): Promise<void> {
  const { view } = game();
  const hand = shareableHand(view);
  if (!hand) throw new Error('The hand has gone.');
  const feat = hand.result?.outcome === 'blackjack' ? 'Blackjack!' : `${hand.cards.length}-card Charlie!`;
  warnOfSaveDialog();
  tellResult(
    await ask.savePicture(await pictureOf(hand, `${feat} I won ${money(view.net ?? 0)} of play money.`)),
    savedText,
  );
}

const SHARED = {
  copy: 'Copied.',
  x: 'X is open in your browser.',
  facebook: 'Facebook is open in your browser. The sentence is copied, ready to paste.',
};

async function share(how: keyof typeof SHARED): Promise<void> {
  tellResult(await ask.share(how), () => SHARED[how]);
}

@customElement('vb-share')
export class ShareDialog extends MacWindow {
  readonly heading = 'Share';
  readonly kind = 'dialog';
  protected readonly size = { width: 480 };

  onStroke({ gesture }: Stroke): void {
    const buttons = tabStops(this);
    const at = buttons.findIndex((button) => button === document.activeElement);
    if (gesture === 'down:1') this.close();
    else if (gesture === 'up:1') buttons[at]?.click();
    else if (gesture === 'left:1') buttons.at(at - 1)?.focus();
    else if (gesture === 'right:1') buttons[(at + 1) % buttons.length]?.focus();
    else sayAloud(BY_GESTURE);
  }

  // Not in turn: play need not wait for a browser or a file dialog.
  private way(label: string, help: string, share: () => Promise<void>): Button {
    const press = (): void => {
      share().catch(reportFailure);
      this.close();
    };
    return { label, help, press };
  }

  protected content(): TemplateResult {
    return html`${message('application', boastOf(game()))}
      <p class="note" data-describes>
        ${lastInput.value === 'gestures' ? BY_GESTURE : 'X and Facebook open in your browser. Nothing is posted until you post it there.'}
      </p>
      ${buttonRow(
        this.way('Save Picture…', 'Saves a picture of the hand.', savePicture),
        this.way('X', "Opens X's share page in your browser.", () => share('x')),
        this.way('Facebook', "Opens Facebook's share page in your browser.", () => share('facebook')),
        { label: 'Cancel', help: 'Keeps it to yourself.', press: () => this.close() },
        {
          ...this.way('Copy', 'Copies this sentence.', () => share('copy')),
          isDefault: true,
          autofocus: true,
        },
      )}`;
  }
}
