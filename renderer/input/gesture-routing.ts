import type { CommandId } from '../../shared/commands';
import { gestureName, type Gesture } from '../../shared/gestures';
import { sendIntent, type Intent } from '../mac/intents';
import { howToWork } from '../session/hints';
import type { Session } from '../session/session';
import { capitalised } from '../words/sentences';
import { commandAmong, commandAnywhere, commandFor, passedCommands } from './bindings';
import { multiTap, type Stroke } from './recogniser';

/** At the table, the gesture for Back splits a pair. */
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
export const WINDOW_GESTURES: [gesture: Gesture, meaning: string][] = [
  ['right:1', 'Next'],
  ['left:1', 'Previous'],
  ['up:1', 'More, or up a list'],
  ['down:1', 'Less, or down a list'],
  ['doubleTap:1', 'Press'],
  ['down:2', 'Back, or close'],
];

/** A gesture that finds no use is answered too, since silence would leave the player guessing. */
function inWindow(session: Session, gesture: Gesture, presses: boolean): void {
  const focus = document.activeElement;
  if (presses && focus?.ariaDisabled === 'true') return session.refuse(focus.ariaDescription ?? 'Dimmed.');
  if (gesture.startsWith('tap') && !presses) return;
  if (gesture === 'down:2') session.store.wentBackAt = performance.now();
  const isTaken = (presses ? (['press'] as const) : (INTENTS[gesture] ?? [])).some(sendIntent);
  const meantToMove =
    /^(left|right):1/.test(gesture) || (/^(up|down):1/.test(gesture) && focus?.matches('[role=option], td'));
  if (isTaken && !(meantToMove && document.activeElement === focus)) return;
  session.speech.say(isTaken ? 'No more that way.' : howToWork(session, 'gestures'), { aloudOnly: true });
  session.sounds.play('refusal');
}

function press(session: Session, id: CommandId): unknown {
  if (id === 'menuBar') session.store.steering = true;
  return session.commands.press(id);
}

/** Carries out a stroke that has its turn. */
export function routeStroke(session: Session, stroke: Stroke): unknown {
  const { store, commands, atTable } = session;
  const whole = atTable && store.game.view.phase === 'betting' ? stroke.gesture : multiTap(stroke);
  const presses = stroke.gesture === 'tap:1' && stroke.run % 2 === 0;
  const input = { gesture: whole ?? stroke.gesture, unfinished: !whole, presses };
  const anywhere =
    commandAnywhere(input) ?? (atTable ? undefined : commandAmong(passedCommands(session), input));
  const justWentBack = performance.now() - store.wentBackAt < ONE_BACK_TOO_MANY_MS;
  store.wentBackAt = -Infinity;
  if (atTable && justWentBack && whole === 'down:2') return session.refuse('You are at the table.');
  const claim = anywhere === 'playByEar' ? undefined : commands.claimOn(input);
  if (claim) return claim.take(input);
  if (!whole) return undefined;
  if (anywhere) return press(session, anywhere);
  if (!atTable) return inWindow(session, whole, presses);
  const id = commandFor(input, store.game);
  return id ? press(session, id) : session.refuse(`${capitalised(gestureName(whole))} does nothing now.`);
}
