import { commandName } from '../../shared/catalogue/commands';
import { paragraph } from '../../shared/catalogue/joining';
import { t } from '../../shared/catalogue/t';
import { whyDimmed } from '../../shared/controls/availability';
import type { CommandId } from '../../shared/controls/commands';
import type { Gesture } from '../../shared/controls/gestures';
import { howToWork } from '../session/hints';
import type { Session } from '../session/session';
import { sendIntent, type Intent } from '../system7/intents';
import { gestureName } from '../terms/keys';
import { commandAmong, commandAnywhere, commandFor, passedCommands } from './bindings';
import { multiTap, TAP_GAP_MS, type Stroke } from './recogniser';

/** Back and Split are the same gesture. So a second Back is ignored just after a window closes. */
const ONE_BACK_TOO_MANY_MS = 1500;

/** Each is offered in turn, until one is taken. */
const INTENTS: Partial<Record<Gesture, Intent[]>> = {
  'right:1': ['right', 'next'],
  'left:1': ['left', 'previous'],
  'up:1': ['more'],
  'down:1': ['less'],
  'down:2': ['back'],
};

/** What a gesture does in the menus and windows, for Help and for practice. */
export const WINDOW_GESTURES = [
  ['right:1', 'next'],
  ['left:1', 'previous'],
  ['up:1', 'more'],
  ['down:1', 'less'],
  ['doubleTap:1', 'press'],
  ['down:2', 'back'],
] as const;

/** What the gestures so far mean for the next one. */
export class GestureTrail {
  /** A gesture opened the menus, so every touch is a gesture until the focus is back at the table. */
  isInMenus = false;
  /** When a gesture last went back from a menu or a window, unless another has been made since. */
  wentBackAt = -Infinity;
  /** For a tap that may yet become a double or a triple one. */
  private loneTap: number | undefined;

  /** Any new touch or stroke shows that the tap was not alone. */
  forgetTap(): void {
    clearTimeout(this.loneTap);
  }

  ifTapIsAlone(answer: () => void): void {
    this.loneTap = window.setTimeout(answer, TAP_GAP_MS);
  }
}

/** A gesture that finds no use is answered too, since silence would leave the player guessing. */
function inWindow(session: Session, trail: GestureTrail, gesture: Gesture, presses: boolean): void {
  const focus = document.activeElement;
  if (gesture === 'tap:1' && !presses)
    return trail.ifTapIsAlone(() => session.speech.say(howToWork(session, 'gestures'), { aloudOnly: true }));
  if (gesture === 'down:2') trail.wentBackAt = performance.now();
  const isTaken = (presses ? (['press'] as const) : (INTENTS[gesture] ?? [])).some(sendIntent);
  const meantToMove =
    /^(left|right):1/.test(gesture) || (/^(up|down):1/.test(gesture) && focus?.matches('[role=option], td'));
  // A dimmed control has said why.
  if (presses && focus?.ariaDisabled === 'true') return;
  if (isTaken && !(meantToMove && document.activeElement === focus)) return;
  session.speech.say(isTaken ? t('input-no-further') : howToWork(session, 'gestures'), { aloudOnly: true });
  session.sounds.play('refusal');
}

/** It names the gesture that the player may have been after. */
function answerLoneTap(session: Session, tap: Gesture): void {
  const gesture = tap === 'tap:2' ? 'doubleTap:2' : 'tripleTap:3';
  const id = session.atTable ? commandFor({ gesture }, session.store.game) : undefined;
  const meant =
    id &&
    !whyDimmed(id, session.store.game) &&
    t('narration-option', { command: commandName(id, session.store.game), how: gestureName(gesture) });
  session.speech.say(
    paragraph(t('input-unused', { gesture: gestureName(tap) }), meant, session.atTable && session.recap),
    { aloudOnly: true },
  );
}

/** Carries out a stroke that has its turn. */
export function routeStroke(session: Session, trail: GestureTrail, stroke: Stroke): unknown {
  const { store, commands, atTable } = session;
  const press = (id: CommandId): unknown => {
    trail.isInMenus ||= id === 'menuBar';
    return commands.press(id);
  };
  const whole = atTable && store.game.view.phase === 'betting' ? stroke.gesture : multiTap(stroke);
  const presses = stroke.gesture === 'tap:1' && stroke.run % 2 === 0;
  const input = { gesture: whole ?? stroke.gesture, unfinished: !whole, presses };
  const anywhere =
    commandAnywhere(input) ?? (atTable ? undefined : commandAmong(passedCommands(session), input));
  const justWentBack = performance.now() - trail.wentBackAt < ONE_BACK_TOO_MANY_MS;
  trail.wentBackAt = -Infinity;
  trail.forgetTap();
  if (atTable && justWentBack && whole === 'down:2') return session.refuse(t('input-at-the-table'));
  const claim = anywhere === 'playByEar' ? undefined : commands.claimOn(input);
  if (claim) return claim.take(input);
  if (!whole) return trail.ifTapIsAlone(() => answerLoneTap(session, stroke.gesture));
  if (anywhere) return press(anywhere);
  if (!atTable) return inWindow(session, trail, whole, presses);
  const id = commandFor(input, store.game);
  return id ? press(id) : session.refuse(t('input-unused', { gesture: gestureName(whole) }));
}
