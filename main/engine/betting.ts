import { CHIPS, type Cents, type Chip } from '../../shared/money';
import type { GameEvent } from '../../shared/play';
import type { Seating } from '../../shared/seats';
import type { Limits } from '../../shared/tables';
import { moneyHeld, openRound, sum, type Draft, type TableState } from './state';

type Change = Extract<GameEvent, { type: 'bet' }>['how'];

export function clearTable({ state, events }: Draft): void {
  if (!state.round) return;
  state.round = null;
  events.push({ type: 'cleared' });
}

/** Replaces the chips on the bet line, from and to the bankroll. */
export function putOnLine(draft: Draft, line: Cents[], how: Change): void {
  clearTable(draft);
  const { state } = draft;
  const change = (sum(line) - sum(state.line)) * state.seating.spots;
  state.bankroll -= change;
  state.line = line;
  draft.events.push({ type: 'bet', how, change });
}

/** All the whole dollars that the player has for each spot, up to the table limit. */
export function largestBet(state: TableState, { most }: Limits): Cents {
  const each = Math.floor(moneyHeld(state) / state.seating.spots);
  return Math.min(each - (each % CHIPS[0]), most);
}

/** A round in progress keeps its seats. A bet on the line stays, if the player can cover it on every spot. */
export function changeSeats(draft: Draft, seating: Seating): void {
  const { state } = draft;
  const { line } = state;
  if (!openRound(state)) clearTable(draft);
  if (line.length > 0) putOnLine(draft, [], 'clearBet');
  state.seating = seating;
  draft.events.push({ type: 'seated' });
  if (line.length > 0 && sum(line) * seating.spots <= state.bankroll) putOnLine(draft, line, 'setBet');
}

/** A typed or repeated bet is one entry on the line. It comes back as its smallest chip first. */
export function withoutLastChip(line: readonly Cents[]): Cents[] {
  const last = line.at(-1) ?? 0;
  const rest = last - (CHIPS.findLast((chip) => last % chip === 0) ?? last);
  return rest > 0 ? [...line.slice(0, -1), rest] : line.slice(0, -1);
}

/** The line shows its total in the fewest chips, so one that is taken off may never have been put down. */
export function withoutChip(line: readonly Cents[], chip: Chip): Cents[] {
  const place = line.lastIndexOf(chip);
  return place >= 0 ? line.toSpliced(place, 1) : [sum(line) - chip].filter((rest) => rest > 0);
}
