import { t } from '../../shared/catalogue/t';
import type { Session } from '../session/session';
import { slice } from '../session/slice';
import { DOUBLE_CLICK_MS } from '../system7/double-clicks';
import { GestureTrail, routeStroke } from './gesture-routing';
import { isWithin, reachOf, type Reach } from './reach';
import { Recogniser, type Stroke } from './recogniser';
import { listenForShakes } from './shakes';

const HOLD_MS = 700;
/** A click that activates the app's window arrives just after its focus does. */
const ACTIVATION_MS = 200;
/** How far apart the halves of a double-click may land. A finger never comes down twice on one spot. */
const ECHO_REACH = { mouse: 8, finger: 24 };

/** Before any element hears of it. */
const first = <Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
): void => addEventListener(type, listener, { capture: true, passive: false });

/** Gives whether a press is the second half of a double-click on a button. It lands on the felt if the button has gone. */
function watchForEchoes(): (press: PointerEvent) => boolean {
  let last: MouseEvent | undefined;
  first('click', (click) => (click.target as Element).closest('button') && (last = click));
  return ({ timeStamp, clientX, clientY, pointerType }) =>
    last !== undefined &&
    timeStamp - last.timeStamp < DOUBLE_CLICK_MS &&
    Math.hypot(clientX - last.clientX, clientY - last.clientY) <
      ECHO_REACH[pointerType === 'mouse' ? 'mouse' : 'finger'];
}

/** Gives whether a press only brings the app forward. */
function watchForActivation(): (press: PointerEvent) => boolean {
  let activatedAt = -Infinity;
  addEventListener('blur', () =>
    addEventListener('focus', ({ timeStamp }) => (activatedAt = timeStamp), { once: true }),
  );
  return ({ timeStamp, pointerType }) =>
    pointerType === 'mouse' && (!document.hasFocus() || timeStamp - activatedAt < ACTIVATION_MS);
}

export function listenForGestures(session: Session): void {
  const gesturePlay = slice(() => session.store.game.gesturePlay);
  const [isEcho, activates] = [watchForEchoes(), watchForActivation()];
  const [recogniser, trail] = [new Recogniser(), new GestureTrail()];
  let reach: Reach = 'elsewhere';
  let onBareFelt = false;
  let holdTimer: number | undefined;

  const make = (stroke: Stroke): void => {
    session.store.lastInput.value = 'gestures';
    session.inTurn(() => routeStroke(session, trail, stroke));
  };
  const onStroke = (stroke: Stroke | 'unclear' | null): unknown => {
    if (stroke === 'unclear')
      return ['surface', 'felt'].includes(reach) && session.inTurn(() => session.refuse(t('input-unclear')));
    if (stroke && isWithin(reach, stroke.gesture, gesturePlay())) return make(stroke);
    // Someone who swipes at bare felt may have missed the welcome.
    const isLost = onBareFelt && stroke && stroke.gesture !== 'tap:1' && !session.settings.lessonOffered;
    return isLost && session.speech.say(t('input-invitation'), { aloudOnly: true, ownVoice: true });
  };
  const keepFromPage = (event: PointerEvent): void => {
    if (reach !== 'surface' || !['touch', 'pen'].includes(event.pointerType)) return;
    event.preventDefault();
    event.stopPropagation();
  };

  first('pointerdown', (press) => {
    session.interrupt({ echo: isEcho(press) });
    trail.forgetTap();
    // The first finger decides for them all, and means that any contact still on record was lost.
    if (press.isPrimary) {
      recogniser.cancel();
      reach = reachOf(session, trail, press);
      const target = press.target as Element;
      onBareFelt =
        press.pointerType === 'touch' &&
        target.closest('.felt') !== null &&
        !target.closest('button, .bet-line');
      if (reach !== 'surface' && (isEcho(press) || activates(press))) reach = 'elsewhere';
    }
    keepFromPage(press);
    if (press.button !== 0) return;
    // A swipe that happens to start on a title bar must not move the window as well.
    if (reach !== 'elsewhere' && (press.target as Element).closest('.title-bar')) press.stopPropagation();
    recogniser.down(press);
    clearTimeout(holdTimer);
    holdTimer = window.setTimeout(() => onStroke(recogniser.hold()), HOLD_MS);
  });
  first('pointermove', (event) => {
    keepFromPage(event);
    // A quick finger can turn round between two frames.
    for (const point of [...event.getCoalescedEvents(), event]) recogniser.move(point);
  });
  first('pointerup', (event) => {
    keepFromPage(event);
    onStroke(recogniser.up(event));
  });
  first('pointercancel', () => recogniser.cancel());
  first('click', keepFromPage);
  // Otherwise the browser takes the fingers for itself, to scroll or to pinch.
  first('touchstart', (event) => (reach === 'surface' || event.touches.length > 1) && event.preventDefault());
  first('keydown', () => trail.forgetTap());
  listenForShakes(gesturePlay, make);
}
