import type { Bitmap } from './bitmap';
import { backPanel } from './ornaments';
import { bevelled, box, disc, traced } from './shapes';

const SCREW = disc(4, 'y').outlined('o');

/** The app draws the remaining cards in the well, 56 by 40 at (22, 8). */
export function shoe(mono: boolean): Bitmap {
  const grain = (x: number, y: number): boolean => (y + Math.round(Math.sin(x / 9 + y / 2))) % 4 === 0;
  const wood = traced(84, 56, 'u', 'M4 5L16 0H81L84 3V53L81 56H16L4 51Z').paint((x, y) =>
    !mono && grain(x, y) && (x + 5 * y) % 23 < 16 ? 'c' : 'u',
  );
  const card = box(30, 36, 'w', 3)
    .outlined()
    .with(backPanel(24, 30, mono));
  const facePlate = traced(13, 44, 'y', 'M0 0H13V44H0V32C10 32 10 12 0 12Z');
  return bevelled(wood, 't', mono ? '#' : 'c')
    .outlined()
    .with(box(18, 40, '#'), 4, 8)
    .with(card, 0, 10)
    .with(bevelled(facePlate, 'w', 'o').outlined(), 9, 6)
    .with(box(58, 42, '#'), 21, 7)
    .with(box(56, 40, 'k'), 22, 8)
    .with(SCREW, 13, 10)
    .with(SCREW, 13, 42);
}
