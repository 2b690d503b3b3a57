import { effect } from '@lit-labs/preact-signals';
import type { Stroke } from './recogniser';

const SHAKE = { acceleration: 15, restMs: 1500 };

export function listenForShakes(isWanted: () => boolean, onStroke: (stroke: Stroke) => void): void {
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
