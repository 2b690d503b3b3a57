export type Direction = 'up' | 'down' | 'left' | 'right';
export type Fingers = 1 | 2 | 3 | 4;
export type Gesture =
  | `${'tap' | 'doubleTap' | 'tripleTap' | 'hold' | Direction}:${Fingers}`
  | `${'leftAndBack' | 'rightAndBack' | 'shake'}:1`;

const MOTIONS: Record<string, string> = {
  tap: 'tap',
  doubleTap: 'double tap',
  tripleTap: 'triple tap',
  leftAndBack: 'swipe left and back',
  rightAndBack: 'swipe right and back',
  shake: 'shake',
};

export const fingersOf = (gesture: Gesture): number => Number(gesture.at(-1));

export function gestureName(gesture: Gesture): string {
  const [motion = '', fingers] = gesture.split(':');
  if (motion === 'hold') return fingers === '1' ? 'hold one finger' : `hold ${fingers} fingers`;
  const name = MOTIONS[motion] ?? `swipe ${motion}`;
  return fingers === '1' ? name : `${name} with ${fingers} fingers`;
}
