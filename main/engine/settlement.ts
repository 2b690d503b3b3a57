import { isNatural, totalOf } from '../../shared/game/cards';
import type { Cents } from '../../shared/game/money';
import type { HandResult } from '../../shared/game/play';
import { sum } from '../../shared/maths/sum';
import { isBlackjack, isBust, isCharlie } from './hand';
import { insurancePays, payout, type DealersEnd, type FinishedHand } from './payouts';
import { OWNER, seatOf, seatsOf } from './seating';
import { type Hand, type Round, type Seat } from './state';

function endOf(round: Round, hand: Hand): FinishedHand['end'] {
  if (hand.surrendered) return 'surrender';
  if (isBust(hand.cards)) return 'bust';
  if (isCharlie(round, hand)) return 'charlie';
  return isBlackjack(round, hand) ? 'blackjack' : totalOf(hand.cards).points;
}

/** The dealer need not draw for such a hand. */
export const isOutright = (round: Round, hand: Hand): boolean => typeof endOf(round, hand) === 'string';

export const finishedHand = (round: Round, hand: Hand): FinishedHand => ({
  end: endOf(round, hand),
  doubled: hand.doubled,
  splitOff: seatOf(round, hand).hands[0] !== hand,
});

function resultAgainst(round: Round, hand: Hand, dealer: DealersEnd): HandResult {
  const { bet } = seatOf(round, hand);
  const { outcome, pays } = payout(round.rules, finishedHand(round, hand), dealer);
  // Bets are whole units, so the product is whole cents but for binary rounding of 1.2.
  return { outcome, net: Math.round(bet * pays) };
}

/** For a round that is over. */
export function finalResult(round: Round, hand: Hand): HandResult {
  const { dealer } = round;
  return resultAgainst(
    round,
    hand,
    isNatural(dealer) ? 'blackjack' : isBust(dealer) ? 'bust' : totalOf(dealer).points,
  );
}

/** What is known while the hole card is down. It leaves out what a dealer's blackjack may give back. */
export const earlyResult = (round: Round, hand: Hand): HandResult | null =>
  isOutright(round, hand) && !isBlackjack(round, hand) ? resultAgainst(round, hand, 'bust') : null;

export const insuranceNet = ({ dealer }: Round, { insured, bet }: Seat): Cents =>
  insured ? bet * insurancePays(isNatural(dealer)) : 0;

export const seatNet = (round: Round, seat: Seat): Cents =>
  insuranceNet(round, seat) + sum(seat.hands.map((hand) => finalResult(round, hand).net));

/** A player's winnings in a finished round, without the stakes. */
export const roundNet = (round: Round, player = OWNER): Cents =>
  sum(seatsOf(round, player).map((seat) => seatNet(round, seat)));
