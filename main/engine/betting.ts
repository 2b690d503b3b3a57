import { CHIPS, MAX_BET, type Cents, type Chip } from '../../shared/money';
import type { GameEvent } from '../../shared/play';
import { moneyHeld, sum, type Draft, type TableState } from './state';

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
  const change = sum(line) - sum(state.line);
  state.bankroll -= change;
  state.line = line;
  draft.events.push({ type: 'bet', how, change });
}

/** All the whole dollars that the player has, up to the table limit. */
export function largestBet(state: TableState): Cents {
  const held = moneyHeld(state);
  return Math.min(held - (held % CHIPS[0]), MAX_BET);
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
