import { effect } from '@lit-labs/preact-signals';
import { gestureName } from '../../shared/gestures';
import { performWithBlink } from '../app/actions';
import { game, gesturePlay, lastInput } from '../app/state';
import { inTurn } from '../app/turns';
import { refuse } from '../app/updates';
import { hush } from '../audio/voice';
import type { MacWindow } from '../mac/window';
import { activeWindow } from '../mac/window-stack';
import { finishMotion } from '../table/motion';
import { commandFor } from './bindings';
import { multiTap, Recogniser, type Stroke } from './recogniser';

const HOLD_MS = 700;
/** A click that activates the app's window arrives just after its focus does. */
const ACTIVATION_MS = 200;
/** The second half of a double-click lands on the felt if the first took its button away. */
const DOUBLE_CLICK_MS = 400;
const SHAKE = { acceleration: 15, restMs: 1500 };

type ListeningWindow = MacWindow & { onStroke: (stroke: Stroke) => unknown };

/** The window in front, if it has its own use for gestures. */
function listeningWindow(): ListeningWindow | undefined {
  const window = activeWindow.value;
  return window && 'onStroke' in window ? (window as ListeningWindow) : undefined;
}

function onStroke(stroke: Stroke | null): void {
  if (!stroke) return;
  lastInput.value = 'gestures';
  inTurn(() => {
    const window = listeningWindow();
    if (window) return window.onStroke(stroke);
    const gesture = game().view.phase === 'betting' ? stroke.gesture : multiTap(stroke);
    if (!gesture) return undefined;
    const id = commandFor({ gesture }, game());
    return id ? performWithBlink(id) : refuse(`A ${gestureName(gesture)} does nothing now.`);
  });
}

function listenForShakes(): void {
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
    gesturePlay()
      ? addEventListener('devicemotion', onMotion)
      : removeEventListener('devicemotion', onMotion),
  );
}

export function listenForGestures(): void {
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
    if (event.button !== 0 || target.closest('button') || finishesDoubleClick(event)) return false;
    const window = listeningWindow();
    if (window?.isModal) return !target.closest('.title-bar, mac-menu-bar');
    const activates =
      event.pointerType === 'mouse' &&
      (!document.hasFocus() || event.timeStamp - activatedAt < ACTIVATION_MS);
    const front = activeWindow.value ?? document.querySelector('vb-table');
    const inFront = target.closest('.mac-window-host') === front || target.matches('.curtain');
    return gesturePlay() && target.closest('[data-felt]') !== null && inFront && !activates;
  };

  const onDown = (event: PointerEvent): void => {
    hush();
    finishMotion();
    // A first finger means that any contact still on record was lost.
    if (event.isPrimary) recogniser.cancel();
    if (!startsGesture(event)) return;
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
  listenForShakes();
}
