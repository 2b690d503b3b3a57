import { gestureName, type Gesture } from '../../shared/gestures';
import { sendIntent, type Intent } from '../mac/intents';
import { frontGameWindow } from '../session/game-window';
import type { Session } from '../session/session';
import { commandAmong, commandFor, passedCommands } from './bindings';
import { multiTap, type Stroke } from './recogniser';

const INTENTS: Partial<Record<Gesture, Intent>> = {
  'right:1': 'next',
  'left:1': 'previous',
  'up:1': 'more',
  'down:1': 'less',
  'down:2': 'back',
};

/** What a stroke asks of a menu or a window. */
export const intentOfStroke = ({ gesture, run }: Stroke): Intent | undefined =>
  gesture === 'tap:1' && run % 2 === 0 ? 'press' : INTENTS[gesture];

function inWindow(session: Session, stroke: Stroke): unknown {
  const gesture = multiTap(stroke);
  const input = gesture ? { gesture } : { gesture: stroke.gesture, unfinished: true };
  const claim = frontGameWindow(session)?.ownInput;
  const id = commandAmong(passedCommands(session), input);
  if (id) return session.commands.press(id);
  if (claim?.claims(input)) return claim.take(input);
  const intent = intentOfStroke(stroke);
  return intent && sendIntent(intent);
}

/** Carries out a stroke that has its turn. */
export function routeStroke(session: Session, stroke: Stroke): unknown {
  const { mac, store } = session;
  if (mac.windows.active.value || mac.menuBar.hasFocus) return inWindow(session, stroke);
  const gesture = store.game.view.phase === 'betting' ? stroke.gesture : multiTap(stroke);
  if (!gesture) return undefined;
  const id = commandFor({ gesture }, store.game);
  return id ? session.commands.press(id) : session.refuse(`A ${gestureName(gesture)} does nothing now.`);
}
