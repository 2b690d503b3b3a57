import type { Tournament } from '../../shared/career/progress';
import { TOURNAMENT_ROUNDS, TOURNAMENT_SEATS, TOURNAMENT_TERMS } from '../../shared/career/tournament';
import { valueOf, type Counts } from '../../shared/game/cards';
import type { Action } from '../../shared/game/play';
import { regularAt, usualBet } from '../../shared/game/regulars';
import type { Rules } from '../../shared/game/rules';
import { sum } from '../../shared/maths/sum';
import { moneyHeld } from '../engine/funds';
import { allowedActions } from '../engine/legality';
import { isPerson, turnOf } from '../engine/seating';
import { unseenCounts } from '../engine/shoe';
import { openRound, type Round, type TableState } from '../engine/state';
import type { SeatInPlay } from '../odds/aim';
import { seatInPlay } from '../odds/seat-in-play';
import { rivalsBet, type Field } from './rivals';

/** A round in progress, as anyone at the table can see it. */
export interface TablePosition {
  rules: Rules;
  up: number;
  unseen: Counts;
  field: Field;
  /** By seat. */
  seats: SeatInPlay[];
  /** The seat that is to choose. */
  seat: number;
  allowed: Action[];
}

export const seatOfPlayer = (player: number): number => TOURNAMENT_SEATS.indexOf(player);

/** Between rounds, it has the bets that are made before `bettor`'s. */
export function fieldOf(
  state: TableState,
  tournament: Tournament,
  bettor = seatOfPlayer(turnOf(state)),
): Field {
  const { seats, firstSeat } = state;
  const round = openRound(state);
  const rivals = seats.map(({ player }) => (isPerson(state, player) ? null : regularAt(tournament, player)));
  const field = {
    rivals,
    firstSeat,
    chips: seats.map(({ player }) => moneyHeld(state, player)),
    bets: seats.map((_, seat) => round?.seats[seat]?.bet ?? 0),
    habits: rivals.map((who, seat) =>
      who ? seats[seat]?.lastBet || usualBet(who, TOURNAMENT_TERMS.least) : 0,
    ),
    roundsLeft: tournament.isOver ? 0 : TOURNAMENT_ROUNDS - tournament.rounds.length,
  };
  if (round || tournament.isOver) return field;
  for (let seat = firstSeat; seat !== bettor; seat = (seat + 1) % seats.length)
    field.bets[seat] = rivals[seat] ? rivalsBet(field, seat) : sum(seats[seat]?.line ?? []);
  return field;
}

export const positionOf = (state: TableState, round: Round, tournament: Tournament): TablePosition => ({
  rules: round.rules,
  up: valueOf(round.dealer[0]),
  unseen: unseenCounts(state),
  field: fieldOf(state, tournament),
  seats: round.seats.map((seat) => seatInPlay(state, round, seat)),
  seat: round.active.seat,
  allowed: allowedActions(state),
});
