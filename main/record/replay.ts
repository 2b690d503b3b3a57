import type { ReplayStep } from '../../shared/career/record';
import type { Command } from '../../shared/game/play';
import { VEGAS } from '../../shared/game/tables';
import { judge } from '../coach/judge';
import { newTable, step } from '../engine/engine';
import { OWNER } from '../engine/seating';
import type { Policy, TableState } from '../engine/state';
import { viewOf } from '../engine/view';
import type { RoundEntry } from '../storage/entry';
import { openingBetsOf, totalBetOf } from './opening-bets';

/** The round's own cards are all that is dealt, so no shuffle matters. */
const unshuffled = (): number => 0;

function advance(state: TableState, command: Command, policy: Policy): TableState {
  const next = step(state, command, VEGAS.purse, unshuffled, policy);
  if ('refusal' in next) throw new Error(`The recorded ${command.type} is refused: ${next.refusal.code}.`);
  return next.state;
}

function pictureOf(state: TableState): ReplayStep['view'] {
  const { dealer, seats, active, insurance, net } = viewOf(state, VEGAS.purse);
  return { dealer, seats, active, insurance, net };
}

/** Has the engine play a round again, stopping before each decision and at the end. */
export function replayRound(round: RoundEntry): ReplayStep[] {
  const { rules, spots, others, drawn, dealer, decisions } = round;
  const othersPlays = [...round.othersPlays];
  const asRecorded: Policy = () => othersPlays.shift() ?? 'stand';
  const seating = { spots, others: new Set(others.map(({ spot }) => spot)).size };
  // The replay has money to spare, so it must not offer insurance that the player could not afford.
  const insurance = decisions.some(({ allowed }) => allowed.includes('insure'));
  const table = newTable({ ...rules, insurance }, 10 * totalBetOf(round), unshuffled, seating);
  const { bySpot } = openingBetsOf(round);
  const seats = table.seats.map((seat, index) =>
    seat.player === OWNER ? { ...seat, line: [bySpot[index - seating.others] ?? 0] } : seat,
  );
  // In a tournament, some of the others play after the owner.
  const before = round.seatsBefore ?? seating.others;
  const seatsInOrder = [
    ...seats.slice(0, before),
    ...seats.slice(seating.others),
    ...seats.slice(before, seating.others),
  ];
  let state = advance(
    { ...table, seats: seatsInOrder, shoe: { ...table.shoe, cards: drawn } },
    { type: 'deal' },
    asRecorded,
  );
  const steps: ReplayStep[] = [];
  for (const decision of decisions) {
    const { action, excused } = decision;
    steps.push({
      view: pictureOf(state),
      decision: { action, excused, verdict: judge(round.basis?.method ?? null, rules, dealer[0], decision) },
    });
    state = advance(state, { type: action }, asRecorded);
  }
  return [...steps, { view: pictureOf(state), decision: null }];
}
