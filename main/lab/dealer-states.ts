import type { Rules } from '../../shared/game/rules';
import { ROW } from './hand-states';
import { DEALER_BLACKJACK, DEALER_BUST } from './payouts';

/** A dealer who has finished is in the state of that end. One who must draw is in this state or a higher one. */
export const DRAWING = 64;
/** Added to the state of a hand with an ace. */
const ACE = 32;

export interface DealerStates {
  /** By the up card and the hole card. */
  opening: Uint8Array;
  /** By state and card. An end leads to itself. */
  next: Uint8Array;
}

export function dealerStates(rules: Rules): DealerStates {
  const after = (state: number, rank: number): number => {
    if (state < DRAWING) return state;
    const low = ((state - DRAWING) % ACE) + Math.min(rank + 1, 10);
    const ace = state >= DRAWING + ACE || rank === 0;
    const soft = ace && low <= 11;
    const points = soft ? low + 10 : low;
    const draws = points < 17 || (points === 17 && soft && rules.dealerHitsSoft17);
    return draws ? DRAWING + low + (ace ? ACE : 0) : Math.min(points, DEALER_BUST);
  };
  return {
    opening: Uint8Array.from({ length: ROW * ROW }, (_, index) => {
      const state = after(after(DRAWING, Math.floor(index / ROW)), index % ROW);
      return state === 21 ? DEALER_BLACKJACK : state;
    }),
    next: Uint8Array.from({ length: (DRAWING + 2 * ACE) * ROW }, (_, index) =>
      after(Math.floor(index / ROW), index % ROW),
    ),
  };
}
