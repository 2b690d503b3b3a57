import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { COMMANDS } from '../../shared/commands';
import { gestureName, type Gesture } from '../../shared/gestures';
import { withoutEllipsis } from '../../shared/words';
import { IS_MAC } from '../app/platform';
import { game } from '../app/state';
import { say } from '../audio/announcer';
import { sentences } from '../audio/phrases';
import { commandForShortcut } from '../input/bindings';
import { keyName, keyOf, spokenKeyName } from '../input/key-names';
import { meaningsOf } from '../input/meanings';
import { multiTap, type Stroke } from '../input/recogniser';
import { buttonRow } from '../mac/controls';
import { MacWindow } from '../mac/window';
import './input-practice.css';

const LEAVE: Gesture = 'up:2';
/** These keep their usual work, so that the player can always get out. */
const LEFT_ALONE = /^(Mod\+)?(Escape|Tab|F1|F6|F10|Shift|Control|Alt|AltGraph|Meta|CapsLock)$/;

/** Names each key and gesture as it is made, and plays nothing. */
@customElement('vb-input-practice')
export class InputPracticeWindow extends MacWindow {
  readonly heading = 'Practice Keys and Gestures';
  readonly kind = 'dialog';
  protected readonly size = { width: 460 };
  @state() private named = '';

  onStroke(stroke: Stroke): void {
    const gesture = multiTap(stroke) ?? stroke.gesture;
    if (gesture === LEAVE) return this.close();
    this.tell(gestureName(gesture), meaningsOf({ gesture }, game()));
  }

  private onPadKey(event: KeyboardEvent): void {
    const key = keyOf(event, IS_MAC);
    if (key === null || LEFT_ALONE.test(key)) return;
    event.preventDefault();
    if (event.repeat) return;
    const shortcut = commandForShortcut(key);
    if (shortcut) this.tell(keyName(key, IS_MAC), [withoutEllipsis(COMMANDS[shortcut].label)]);
    else this.tell(spokenKeyName(key), meaningsOf({ key }, game()));
  }

  private tell(name: string, meanings: string[]): void {
    this.named = sentences(name, ...meanings, meanings.length === 0 && 'Not used in the game');
    say(this.named);
  }

  protected content(): TemplateResult {
    return html`<p class="note" data-describes>
        Press any key, or tap and swipe anywhere. The game names it, and plays nothing. To leave, press Esc or
        ${gestureName(LEAVE)}.
      </p>
      <div
        class="pad"
        role="application"
        aria-label="Practice pad"
        tabindex="0"
        autofocus
        @keydown=${this.onPadKey}
      >
        ${this.named}
      </div>
      ${buttonRow({ label: 'Done', help: 'Goes back to the game.', press: () => this.close() })}`;
  }
}
