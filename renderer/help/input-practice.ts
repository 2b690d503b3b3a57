import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { commandName } from '../../shared/catalogue/commands';
import { asSentence, paragraph } from '../../shared/catalogue/joining';
import { labelled, t } from '../../shared/catalogue/t';
import type { Words } from '../../shared/catalogue/words';
import type { Gesture } from '../../shared/controls/gestures';
import { commandForShortcut } from '../input/bindings';
import { WINDOW_GESTURES } from '../input/gesture-routing';
import { meaningsOf } from '../input/meanings';
import type { InputClaim } from '../session/devices';
import { GameWindow } from '../session/game-window';
import { buttonRow } from '../system7/controls';
import { gestureName, shortcutName, spokenKeyName } from '../terms/keys';
import './input-practice.css';

const LEAVE: Gesture = 'up:2';
/** It is named first, as the others are, and leaves only if it is made again. */
const BACK: Gesture = 'down:2';
/** These keep their usual work, so that the player can always get out. */
const LEFT_ALONE = /^(Mod\+)?(Escape|Tab|F1|F6|F10|Shift|Control|Alt|AltGraph|Meta|CapsLock)$/;

/** Names each key and gesture as it is made, and plays nothing. */
@customElement('vb-input-practice')
export default class InputPracticeWindow extends GameWindow {
  readonly kind = 'dialog';
  protected readonly size = { width: 460 };
  @state() private named: Words = '';
  private lastGesture: Gesture | undefined;

  override readonly ownInput: InputClaim = {
    claims: (input) =>
      'gesture' in input || (this.querySelector('.pad:focus') !== null && !LEFT_ALONE.test(input.key)),
    take: (input) =>
      'key' in input
        ? this.nameKey(input.key)
        : this.nameGesture(input.presses ? 'doubleTap:1' : input.gesture),
  };

  get heading(): string {
    return t('command-inputPractice');
  }

  private nameGesture(gesture: Gesture): void {
    if (gesture === LEAVE || (gesture === BACK && this.lastGesture === BACK)) return this.close();
    this.lastGesture = gesture;
    const inWindows = WINDOW_GESTURES.filter(([each]) => each === gesture).map(([, move]) =>
      t('help-pad.in-window', { move: t('input-move', { move }) }),
    );
    const again = gesture === BACK ? [t('help-pad.again')] : [];
    this.tell(gestureName(gesture), [...meaningsOf({ gesture }, this.session.game), ...inWindows, ...again]);
  }

  private nameKey(key: string): void {
    const { game, platform } = this.session;
    const shortcut = commandForShortcut(key);
    if (shortcut) this.tell(shortcutName(platform, key), [commandName(shortcut, game)]);
    else this.tell(spokenKeyName(key), meaningsOf({ key }, game));
  }

  private tell(name: string, meanings: Words[]): void {
    this.named = paragraph(
      ...[name, ...meanings].map(asSentence),
      meanings.length === 0 && t('help-pad.unused'),
    );
    this.session.speech.say(this.named);
  }

  protected content(): TemplateResult {
    return html`<p class="note" data-describes>${t('help-pad.note', { gesture: gestureName(LEAVE) })}</p>
      <div class="pad" role="application" aria-label=${t('help-pad')} tabindex="0" autofocus>
        ${this.named}
      </div>
      ${buttonRow({ ...labelled('help-pad-done'), press: () => this.close() })}`;
  }
}
