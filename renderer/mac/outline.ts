import { flash, rectStyle, toMacPixels, type Rect } from './screen';

function outline(rect: Rect): HTMLElement {
  const element = document.createElement('div');
  element.className = 'outline';
  Object.assign(element.style, rectStyle(rect));
  return element;
}

/** Drags a dotted outline, as System 7 did. The window follows only when it is let go. */
export function dragOutline(
  start: PointerEvent,
  from: Rect,
  keepOnScreen: (rect: Rect) => Rect,
  drop: (rect: Rect) => void,
): void {
  const handle = start.currentTarget as HTMLElement;
  const ghost = outline(from);
  const listening = new AbortController();
  const { signal } = listening;
  let rect = from;
  handle.setPointerCapture(start.pointerId);
  handle.addEventListener(
    'pointermove',
    ({ clientX, clientY }) => {
      rect = keepOnScreen({
        ...from,
        x: from.x + toMacPixels(clientX - start.clientX),
        y: from.y + toMacPixels(clientY - start.clientY),
      });
      Object.assign(ghost.style, rectStyle(rect));
      document.body.append(ghost);
    },
    { signal },
  );
  handle.addEventListener(
    'lostpointercapture',
    () => {
      listening.abort();
      ghost.remove();
      if (rect !== from) drop(rect);
    },
    { signal },
  );
}

/** The rectangles that grow out to an opening window. */
export function zoomOpen(to: Rect, tempo: number): void {
  if (tempo === 0) return;
  const from = { x: to.x + to.width / 2 - 8, y: to.y + to.height / 2 - 6, width: 16, height: 12 };
  flash(outline(from), [rectStyle(from), rectStyle(to)], { duration: 140 * tempo, easing: 'steps(5)' });
}
