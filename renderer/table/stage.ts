import { render, type TemplateResult } from 'lit';
import { flash, rectOf, tempo } from '../mac/screen';

export interface Point {
  x: number;
  y: number;
}

export const one = (selector: string): HTMLElement | null => document.querySelector(`vb-table ${selector}`);
export const all = (selector: string): HTMLElement[] => [
  ...document.querySelectorAll<HTMLElement>(`vb-table ${selector}`),
];

export function middleOf(selector: string): Point {
  const { x, y, width, height } = rectOf(one(selector) ?? document.body);
  return { x: x + Math.round(width / 2), y: y + Math.round(height / 2) };
}

export const shift = (from: Point, to: Point): string => `${to.x - from.x}px ${to.y - from.y}px`;

/** `duration` is for the usual tempo. */
export const timing = (delay: number, duration: number): KeyframeAnimationOptions => ({
  delay,
  duration: duration * tempo.value,
  easing: 'ease-out',
  fill: 'backwards',
});

const planned: (() => unknown)[] = [];

/** Motion is only planned while places are measured, since each change between two measurements costs a layout. */
export function startMotion(): void {
  for (const start of planned.splice(0)) start();
}

export function move(
  element: HTMLElement,
  frames: PropertyIndexedKeyframes,
  options: KeyframeAnimationOptions,
): void {
  planned.push(() => element.animate(frames, options));
}

/** Keeps what the cards have not shown yet out of sight. */
export function holdBack(elements: HTMLElement[], until: number): void {
  for (const element of elements) move(element, { opacity: [0, 0] }, { duration: until });
}

/** Moves a passing picture within the table's window. */
export function fly(ghost: HTMLElement, frames: Keyframe[], options: KeyframeAnimationOptions): void {
  planned.push(() => flash(ghost, frames, { ...options, fill: 'both' }, one('.flights') ?? undefined));
}

/** A picture for `fly`, with its middle at a point. */
export function prop(picture: TemplateResult, { x, y }: Point): HTMLElement {
  const holder = document.createElement('div');
  render(picture, holder);
  holder.className = 'prop';
  Object.assign(holder.style, { left: `${x}px`, top: `${y}px` });
  return holder;
}
