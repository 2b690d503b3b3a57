import { isNatural, totalOf } from '../../shared/cards';
import type { Cents } from '../../shared/money';
import type { Outcome } from '../../shared/play';
import { isBlackjack, isBust, isCharlie } from './hand';
import { sum, type Hand, type Round } from './state';

/** The outcome of a hand that the dealer's cards can no longer change. */
export function earlyOutcome(round: Round, hand: Hand): Outcome | null {
  if (hand.surrendered) return 'surrender';
  if (isBust(hand.cards)) return 'bust';
  return isCharlie(round, hand) ? 'charlie' : null;
}

export function outcomeOf(round: Round, hand: Hand): Outcome {
  const early = earlyOutcome(round, hand);
  if (early) return early;
  if (isBlackjack(round, hand)) return isNatural(round.dealer) ? 'push' : 'blackjack';
  if (isNatural(round.dealer)) return 'lose';
  const lead = totalOf(hand.cards).points - totalOf(round.dealer).points;
  if (lead > 0 || isBust(round.dealer)) return 'win';
  return lead === 0 ? 'push' : 'lose';
}

export function handNet({ rules }: Round, { stake }: Hand, outcome: Outcome): Cents {
  const pays: Record<Outcome, number> = {
    blackjack: rules.blackjackPays,
    charlie: rules.winPays,
    win: rules.winPays,
    push: 0,
    surrender: -0.5,
    lose: -1,
    bust: -1,
  };
  // Stakes are whole units, so the product is whole cents but for binary rounding of 1.2.
  return Math.round(stake * pays[outcome]);
}

export const insuranceNet = ({ insurance, dealer }: Round): Cents =>
  isNatural(dealer) ? 2 * insurance : 0 - insurance;

/** The winnings of a finished round, without its stakes. */
export const roundNet = (round: Round): Cents =>
  insuranceNet(round) + sum(round.hands.map((hand) => handNet(round, hand, outcomeOf(round, hand))));
