import { valueOf } from '../../shared/game/cards';
import { DEALER_ENDS } from '../../shared/maths/odds';
import { sum } from '../../shared/maths/sum';
import { bankrollOf } from '../engine/funds';
import { activeHand, everyHand } from '../engine/seating';
import { finishedHand } from '../engine/settlement';
import type { Round, Seat, TableState } from '../engine/state';
import { INSURANCE_NETS, type SeatInPlay } from './aim';
import { netsOf } from './hand-plan';

/** A seat of an open round, as the solvers take it. It has nothing of the hole card. */
export function seatInPlay(state: TableState, round: Round, seat: Seat): SeatInPlay {
  const order = everyHand(round);
  const turn = round.phase === 'insurance' ? 0 : order.indexOf(activeHand(round));
  const finished = seat.hands.filter((hand) => order.indexOf(hand) < turn);
  const parts = [
    ...finished.map((hand) => netsOf(round.rules, finishedHand(round, hand))),
    ...(seat.insured ? [INSURANCE_NETS] : []),
  ];
  return {
    nets: DEALER_ENDS.map((_, end) => sum(parts.map((nets) => nets[end] ?? 0))),
    hands: seat.hands.slice(finished.length).map(({ cards }) => cards.map(valueOf)),
    finished: finished.length,
    spare: seat.bet === 0 ? 0 : bankrollOf(state, seat.player) / seat.bet,
  };
}
