import { isNatural, totalOf } from '../../shared/cards';
import type { Cents } from '../../shared/money';
import type { Outcome } from '../../shared/play';
import { isBlackjack, isBust, isCharlie, siblingsOf } from './hand';
import { sum, type Hand, type Round } from './state';

/** The outcome of a hand that the dealer's cards can no longer change. */
export function earlyOutcome(round: Round, hand: Hand): Outcome | null {
  if (hand.surrendered) return 'surrender';
  if (isBust(hand.cards)) return 'bust';
  return isCharlie(round, hand) ? 'charlie' : null;
}

/** What a losing hand costs once the dealer's cards are known. The opening bet rides on a spot's first hand. */
function atRisk(round: Round, hand: Hand): Cents {
  if (!round.rules.originalBetOnly || round.phase !== 'over' || !isNatural(round.dealer)) return hand.stake;
  if (siblingsOf(round, hand)[0] !== hand) return 0;
  return hand.doubled ? hand.stake / 2 : hand.stake;
}

export function outcomeOf(round: Round, hand: Hand): Outcome {
  const early = earlyOutcome(round, hand);
  if (early) return early;
  if (isBlackjack(round, hand)) return isNatural(round.dealer) ? 'push' : 'blackjack';
  if (isNatural(round.dealer)) return atRisk(round, hand) > 0 ? 'lose' : 'push';
  const lead = totalOf(hand.cards).points - totalOf(round.dealer).points;
  if (lead > 0 || isBust(round.dealer)) return 'win';
  return lead === 0 ? 'push' : 'lose';
}

export function handNet(round: Round, hand: Hand, outcome: Outcome): Cents {
  if (outcome === 'lose' || outcome === 'bust') return 0 - atRisk(round, hand);
  const { rules } = round;
  const pays: Record<typeof outcome, number> = {
    blackjack: rules.blackjackPays,
    charlie: rules.winPays,
    win: rules.winPays,
    push: 0,
    surrender: -0.5,
  };
  // Stakes are whole units, so the product is whole cents but for binary rounding of 1.2.
  return Math.round(hand.stake * pays[outcome]);
}

export const insuranceNet = ({ insurance, dealer }: Round): Cents =>
  isNatural(dealer) ? 2 * insurance : 0 - insurance;

/** The winnings of a finished round, without its stakes. */
export const roundNet = (round: Round): Cents =>
  insuranceNet(round) + sum(round.hands.map((hand) => handNet(round, hand, outcomeOf(round, hand))));
