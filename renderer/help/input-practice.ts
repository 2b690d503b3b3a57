import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { COMMANDS } from '../../shared/commands';
import { gestureName, type Gesture } from '../../shared/gestures';
import { shortcutName } from '../../shared/platform';
import { withoutEllipsis } from '../../shared/words';
import { commandForShortcut } from '../input/bindings';
import { WINDOW_GESTURES } from '../input/gesture-routing';
import { spokenKeyName } from '../input/key-names';
import { meaningsOf } from '../input/meanings';
import { buttonRow } from '../mac/controls';
import type { InputClaim } from '../session/devices';
import { GameWindow } from '../session/game-window';
import { sentences } from '../words/sentences';
import './input-practice.css';

const LEAVE: Gesture = 'up:2';
/** It is named first, as the others are, and leaves only if it is made again. */
const BACK: Gesture = 'down:2';
/** These keep their usual work, so that the player can always get out. */
const LEFT_ALONE = /^(Mod\+)?(Escape|Tab|F1|F6|F10|Shift|Control|Alt|AltGraph|Meta|CapsLock)$/;

/** Names each key and gesture as it is made, and plays nothing. */
export class InputPracticeWindow extends GameWindow {
  readonly heading = 'Practice Keys and Gestures';
  readonly kind = 'dialog';
  protected readonly size = { width: 460 };
  @state() private named = '';
  private lastGesture: Gesture | undefined;

  override readonly ownInput: InputClaim = {
    claims: (input) =>
      'gesture' in input || (this.querySelector('.pad:focus') !== null && !LEFT_ALONE.test(input.key)),
    take: (input) =>
      'key' in input
        ? this.nameKey(input.key)
        : this.nameGesture(input.presses ? 'doubleTap:1' : input.gesture),
  };

  private nameGesture(gesture: Gesture): void {
    if (gesture === LEAVE || (gesture === BACK && this.lastGesture === BACK)) return this.close();
    this.lastGesture = gesture;
    const inWindows = WINDOW_GESTURES.filter(([each]) => each === gesture).map(
      ([, move]) => `In a window: ${move}`,
    );
    const again = gesture === BACK ? ['Do it again to leave'] : [];
    this.tell(gestureName(gesture), [...meaningsOf({ gesture }, this.session.game), ...inWindows, ...again]);
  }

  private nameKey(key: string): void {
    const { game, platform } = this.session;
    const shortcut = commandForShortcut(key);
    if (shortcut) this.tell(shortcutName(platform, key), [withoutEllipsis(COMMANDS[shortcut].label)]);
    else this.tell(spokenKeyName(key), meaningsOf({ key }, game));
  }

  private tell(name: string, meanings: string[]): void {
    this.named = sentences(name, ...meanings, meanings.length === 0 && 'Not used in the game');
    this.session.speech.say(this.named);
  }

  protected content(): TemplateResult {
    return html`<p class="note" data-describes>
        Press any key, or tap and swipe anywhere. The game names it, and plays nothing. To leave, press Esc or
        ${gestureName(LEAVE)}.
      </p>
      <div class="pad" role="application" aria-label="Practice pad" tabindex="0" autofocus>${this.named}</div>
      ${buttonRow({ label: 'Done', help: 'Goes back to the game.', press: () => this.close() })}`;
  }
}
