import { totalOf } from '../../shared/game/cards';
import { CHIPS } from '../../shared/game/money';
import { MOVES, type Command, type Refusal } from '../../shared/game/play';
import type { Purse } from '../../shared/game/tables';
import { lostSoFar, type HandView, type SeatView, type TableView } from '../../shared/game/view';
import { sum } from '../../shared/maths/sum';
import { betsToDeal, bettingSeats } from './betting';
import { bankrollOf, insuranceBought, insuranceCost, moneyHeld, moneyOnTable, stakeOn } from './funds';
import { isBlackjack } from './hand';
import { whyNot } from './legality';
import { handsOf, seatingOf, seatsOf, turnOf } from './seating';
import { earlyResult, finalResult, insuranceNet, roundNet } from './settlement';
import { phaseOf, type Hand, type Round, type Seat, type TableState } from './state';

/** In the order of the player's hands. The computer's splits are not among the decisions, and their hands are never named. */
function handNumbers(round: Round, player: number): number[] {
  const numbers = seatsOf(round, player).map((_, index) => index + 1);
  for (const decision of round.decisions)
    if (decision.player === player && decision.action === 'split')
      numbers.splice(decision.hand + 1, 0, numbers.length + 1);
  return numbers;
}

const handView = (round: Round, seat: Seat, hand: Hand): HandView => ({
  number:
    handNumbers(round, seat.player)[handsOf(round, seat.player).indexOf(hand)] ??
    seat.hands.indexOf(hand) + 1,
  cards: hand.cards,
  total: totalOf(hand.cards),
  blackjack: isBlackjack(round, hand),
  stake: stakeOn(seat, hand),
  doubled: hand.doubled,
  result: round.phase === 'over' ? finalResult(round, hand) : earlyResult(round, hand),
});

function seatViews({ round, seats }: TableState, viewer: number): SeatView[] {
  if (!round)
    return seats.map(({ player, line }) => ({ player, own: player === viewer, bet: sum(line), hands: [] }));
  return round.seats.map((seat) => ({
    player: seat.player,
    own: seat.player === viewer,
    bet: seat.bet,
    hands: seat.hands.map((hand) => handView(round, seat, hand)),
  }));
}

function insuranceView(round: Round, player: number): TableView['insurance'] {
  const [seats, cost] = [seatsOf(round, player), insuranceCost(round, player)];
  if (round.phase === 'insurance') return { cost, net: null };
  if (insuranceBought(round, player) === 0) return null;
  const decided = round.phase === 'over' || round.rules.dealerPeeks;
  return { cost, net: decided ? sum(seats.map((seat) => insuranceNet(round, seat))) : null };
}

/** The table as it is for the person whose turn it is. */
export function viewOf(state: TableState, purse: Purse): TableView {
  const { round } = state;
  const [phase, player] = [phaseOf(state), turnOf(state)];
  const holeDown = phase === 'insurance' || phase === 'playing';
  const faceUp = round?.dealer.slice(0, holeDown ? 1 : undefined) ?? [];
  const refusal = (command: Command): Refusal | null => whyNot(state, command, purse);
  const seats = seatViews(state, player);
  const insurance = round && insuranceView(round, player);
  return {
    player,
    phase,
    rules: state.rules,
    bankroll: bankrollOf(state, player),
    bet: moneyOnTable(state, player) - (holeDown ? lostSoFar({ seats, insurance }) : 0),
    lastBet: bettingSeats(state, purse)[0]?.lastBet ?? 0,
    sameAgain: phase === 'over' && !refusal({ type: 'deal' }) ? sum(betsToDeal(state, purse)) : null,
    spot: purse.spot ?? null,
    seating: seatingOf(state),
    dealer: { cards: faceUp, total: totalOf(faceUp), holeDown },
    seats,
    active: round && holeDown ? round.active : null,
    insurance,
    net: round && !holeDown ? roundNet(round, player) : null,
    cardsLeft: state.shoe.cards.length,
    broke: moneyHeld(state, player) < purse.least,
    refusals: Object.fromEntries([
      ...MOVES.map((type) => [type, refusal({ type })]),
      ['setBet', refusal({ type: 'setBet', amount: purse.least })],
    ]) as TableView['refusals'],
    chipRefusals: Object.fromEntries(
      CHIPS.map((amount) => [amount, refusal({ type: 'addChip', amount })]),
    ) as TableView['chipRefusals'],
  };
}
