import { CHIPS, type Cents } from '../../shared/money';
import type { GameEvent } from '../../shared/play';
import { sum, type Draft } from './state';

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

/** A typed or repeated bet is one entry on the line. It comes back as its smallest chip first. */
export function withoutLastChip(line: readonly Cents[]): Cents[] {
  const last = line.at(-1) ?? 0;
  const rest = last - (CHIPS.findLast((chip) => last % chip === 0) ?? last);
  return rest > 0 ? [...line.slice(0, -1), rest] : line.slice(0, -1);
}
