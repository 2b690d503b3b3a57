import { effect } from '@lit-labs/preact-signals';
import { frontGameWindow } from '../session/game-window';
import type { Session } from '../session/session';
import { slice } from '../session/slice';
import { routeStroke } from './gesture-routing';
import { Recogniser, type Stroke } from './recogniser';

const HOLD_MS = 700;
/** A click that activates the app's window arrives just after its focus does. */
const ACTIVATION_MS = 200;
/** The second half of a double-click lands on the felt if the first took its button away. */
const DOUBLE_CLICK_MS = 400;
const SHAKE = { acceleration: 15, restMs: 1500 };

function listenForShakes(isWanted: () => boolean, onStroke: (stroke: Stroke) => void): void {
  let lastShake = -Infinity;
  const onMotion = ({ acceleration: push, timeStamp }: DeviceMotionEvent): void => {
    if (
      Math.hypot(push?.x ?? 0, push?.y ?? 0, push?.z ?? 0) < SHAKE.acceleration ||
      timeStamp - lastShake < SHAKE.restMs
    )
      return;
    lastShake = timeStamp;
    onStroke({ gesture: 'shake:1', run: 1 });
  };
  // The sensor runs for as long as anything listens to it.
  effect(() =>
    isWanted() ? addEventListener('devicemotion', onMotion) : removeEventListener('devicemotion', onMotion),
  );
}

export function listenForGestures(session: Session): void {
  const { windows } = session.mac;
  const gesturePlay = slice(() => session.store.game.gesturePlay);
  let beganOnButton = false;
  const onStroke = (stroke: Stroke | null): void => {
    // A tap on a button is the button's own.
    if (!stroke || (beganOnButton && /^(tap|hold):1/.test(stroke.gesture))) return;
    session.store.lastInput.value = 'gestures';
    session.inTurn(() => routeStroke(session, stroke));
  };
  const recogniser = new Recogniser();
  let holdTimer: number | undefined;
  let activatedAt = -Infinity;
  let lastClick: MouseEvent | undefined;

  const finishesDoubleClick = ({ timeStamp, clientX, clientY }: PointerEvent): boolean =>
    lastClick !== undefined &&
    timeStamp - lastClick.timeStamp < DOUBLE_CLICK_MS &&
    Math.hypot(clientX - lastClick.clientX, clientY - lastClick.clientY) < 8;

  const startsGesture = (event: PointerEvent): boolean => {
    const target = event.target as Element;
    if (event.button !== 0 || finishesDoubleClick(event)) return false;
    const window = frontGameWindow(session);
    if (window?.ownInput && window.isModal)
      return !target.closest(event.pointerType === 'mouse' ? '.title-bar, mac-menu-bar' : 'mac-menu-bar');
    if (target.closest('button')) return false;
    const activates =
      event.pointerType === 'mouse' &&
      (!document.hasFocus() || event.timeStamp - activatedAt < ACTIVATION_MS);
    const front = windows.active.value ?? windows.main;
    const inFront = target.closest('.mac-window-host') === front || target.matches('.curtain');
    return (
      session.store.makesGestures(event) && target.closest('[data-felt]') !== null && inFront && !activates
    );
  };

  const onDown = (event: PointerEvent): void => {
    session.interrupt();
    // A first finger means that any contact still on record was lost.
    if (event.isPrimary) recogniser.cancel();
    if (!startsGesture(event)) return;
    // A swipe that happens to start on a title bar must not move the window as well.
    if ((event.target as Element).closest('.title-bar')) event.stopPropagation();
    beganOnButton = (event.target as Element).closest('button') !== null;
    recogniser.down(event);
    clearTimeout(holdTimer);
    holdTimer = window.setTimeout(() => onStroke(recogniser.hold()), HOLD_MS);
  };

  document.addEventListener('pointerdown', onDown, { capture: true });
  document.addEventListener(
    'click',
    (event) => {
      if ((event.target as Element).closest('button')) lastClick = event;
    },
    { capture: true },
  );
  document.addEventListener('pointermove', (event) => recogniser.move(event));
  document.addEventListener('pointerup', (event) => onStroke(recogniser.up(event)));
  document.addEventListener('pointercancel', () => recogniser.cancel());
  addEventListener('blur', () =>
    addEventListener('focus', ({ timeStamp }) => (activatedAt = timeStamp), { once: true }),
  );
  listenForShakes(gesturePlay, onStroke);
}
