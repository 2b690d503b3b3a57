import { totalOf } from '../../shared/cards';
import { isBlackjack, isBust } from './hand';
import { earlyOutcome, roundNet } from './settlement';
import { drawCard, isShuffleDue, shuffleShoe } from './shoe';
import { stakesOf, type Draft, type Round } from './state';

export function dealTo(draft: Draft, round: Round, hand: number | 'dealer'): void {
  const cards = hand === 'dealer' ? round.dealer : (round.hands[hand]?.cards ?? []);
  const card = drawCard(draft);
  draft.events.push({ type: 'card', hand, index: cards.length, card });
  cards.push(card);
  round.drawn.push(card);
}

function dealerPlays(round: Round): boolean {
  const { hands, rules } = round;
  if (hands.some((hand) => !earlyOutcome(round, hand) && !isBlackjack(round, hand))) return true;
  return rules.dealerPlaysAfterBust && hands.some((hand) => isBust(hand.cards));
}

function dealerMustDraw({ dealer, rules }: Round): boolean {
  const { points, soft } = totalOf(dealer);
  return points < 17 || (points === 17 && soft && rules.dealerHitsSoft17);
}

/** Plays the dealer's hand and pays. A due shuffle comes at once, so the next bet is made knowing it. */
export function finishRound(draft: Draft, round: Round): void {
  const { state, events } = draft;
  events.push({ type: 'holeTurned' });
  if (dealerPlays(round)) while (dealerMustDraw(round)) dealTo(draft, round, 'dealer');
  round.phase = 'over';
  state.bankroll += stakesOf(round) + roundNet(round);
  state.shoe.discards.push(...round.drawn);
  events.push({ type: 'settled' });
  if (isShuffleDue(state)) shuffleShoe(draft);
}
