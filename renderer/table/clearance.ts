import { html, type TemplateResult } from 'lit';
import { overlap } from '../mac/placing';
import type { Rect } from '../mac/screen';

/** A window that reaches further in than this share of the table was put there on purpose. */
const DEEPEST = 0.42;
const GAP = 4;

/** How much of each side of a row is covered, in Mac pixels. */
export interface Insets {
  left: number;
  right: number;
}

export interface Clearance {
  width: number;
  dealer: Insets;
  hands: Insets;
}

function insetsOf(row: Rect, floaters: readonly Rect[]): Insets {
  const over = floaters.filter((floater) => overlap(floater, row) > 0);
  const deepest = (reach: (floater: Rect) => number): number =>
    Math.max(
      0,
      ...over.map((floater) => reach(floater) + GAP).filter((depth) => depth <= DEEPEST * row.width),
    );
  return {
    left: deepest(({ x, width }) => x + width - row.x),
    right: deepest(({ x }) => row.x + row.width - x),
  };
}

/** The room that the windows floating over the table leave for the dealer's cards and the player's. */
export function clearanceOf(table: Rect, floaters: readonly Rect[]): Clearance {
  const row = (from: number, to: number): Rect => ({
    ...table,
    y: table.y + from * table.height,
    height: (to - from) * table.height,
  });
  return {
    width: table.width,
    dealer: insetsOf(row(0, 0.33), floaters),
    hands: insetsOf(row(0.46, 0.76), floaters),
  };
}

/** Something in the middle of the felt, which moves aside only as far as it must. */
export const inTheClear = ({ left, right }: Insets, content: unknown): TemplateResult =>
  html`<div class="clear-row" .style=${`--left:${left}px;--right:${right}px`}>${content}</div>`;
