import { isNatural, valueOf, type Card } from '../../shared/cards';
import type { Action } from '../../shared/play';
import { dealTo, finishRound } from './dealer';
import { closingReason, isBlackjack } from './hand';
import { drawCard, unseenCounts } from './shoe';
import { activeHand, sum, type Draft, type Round } from './state';

/** Deals a round on the chips that are on the bet line. */
export function startRound(draft: Draft): void {
  const { state, events } = draft;
  const bet = sum(state.line);
  const faceUp = (hand: 0 | 'dealer', index: number): Card => {
    const card = drawCard(draft);
    events.push({ type: 'card', hand, index, card });
    return card;
  };
  events.push({ type: 'dealt' });
  const [first, up, second, hole] = [faceUp(0, 0), faceUp('dealer', 0), faceUp(0, 1), drawCard(draft)];
  events.push({ type: 'holeDealt' });
  const round: Round = {
    phase: 'insurance',
    rules: state.rules,
    bet,
    insurance: 0,
    hands: [{ cards: [first, second], stake: bet, doubled: false, surrendered: false }],
    active: 0,
    dealer: [up, hole],
    drawn: [first, up, second, hole],
    decisions: [],
  };
  state.round = round;
  state.line = [];
  state.lastBet = bet;
  if (round.rules.insurance && valueOf(up) === 1 && state.bankroll >= bet / 2)
    events.push({ type: 'insuranceOffered' });
  else openPlay(draft, round);
}

function openPlay(draft: Draft, round: Round): void {
  const peeks = round.rules.dealerPeeks && [1, 10].includes(valueOf(round.dealer[0]));
  if (peeks) draft.events.push({ type: 'peeked' });
  if (isBlackjack(round, activeHand(round)) || (peeks && isNatural(round.dealer)))
    return finishRound(draft, round);
  round.phase = 'playing';
  playFrom(draft, round, 0);
}

/** Gives the turn to the first hand from `start` that needs a decision, or else to the dealer. */
function playFrom(draft: Draft, round: Round, start: number): void {
  for (const [index, hand] of round.hands.entries()) {
    if (index < start) continue;
    round.active = index;
    const why = closingReason(round, hand);
    draft.events.push(why ? { type: 'closed', hand: index, why } : { type: 'turn', hand: index });
    if (!why) return;
  }
  finishRound(draft, round);
}

/** Carries out an action, which must be one of `allowed`. */
export function act(draft: Draft, round: Round, action: Action, allowed: Action[]): void {
  const { state, events } = draft;
  const { active } = round;
  const hand = activeHand(round);
  const seen = { handCount: round.hands.length, cards: [...hand.cards], unseen: [...unseenCounts(state)] };
  round.decisions.push({ action, allowed, hand: active, ...seen });
  events.push({ type: 'acted', action, hand: active });
  switch (action) {
    case 'insure':
      round.insurance = round.bet / 2;
      state.bankroll -= round.insurance;
      return openPlay(draft, round);
    case 'decline':
      return openPlay(draft, round);
    case 'hit':
      dealTo(draft, round, active);
      return playFrom(draft, round, active);
    case 'stand':
      return playFrom(draft, round, active + 1);
    case 'surrender':
      hand.surrendered = true;
      return finishRound(draft, round);
    case 'double':
      state.bankroll -= hand.stake;
      hand.stake *= 2;
      hand.doubled = true;
      dealTo(draft, round, active);
      events.push({ type: 'closed', hand: active, why: closingReason(round, hand) ?? 'oneCard' });
      return playFrom(draft, round, active + 1);
    case 'split':
      state.bankroll -= hand.stake;
      round.hands.splice(active + 1, 0, { ...hand, cards: hand.cards.splice(1) });
      dealTo(draft, round, active);
      dealTo(draft, round, active + 1);
      return playFrom(draft, round, active);
  }
}
