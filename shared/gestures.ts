export type Direction = 'up' | 'down' | 'left' | 'right';
export type Fingers = 1 | 2 | 3 | 4;
export type Gesture = `${'tap' | 'doubleTap' | 'tripleTap' | Direction}:${Fingers}` | 'hold:1' | 'shake:1';

const MOTIONS: Record<string, string> = {
  tap: 'tap',
  doubleTap: 'double tap',
  tripleTap: 'triple tap',
  hold: 'hold one finger',
  shake: 'shake',
};

export function gestureName(gesture: Gesture): string {
  const [motion = '', fingers] = gesture.split(':');
  const name = MOTIONS[motion] ?? `swipe ${motion}`;
  return fingers === '1' ? name : `${name} with ${fingers} fingers`;
}
