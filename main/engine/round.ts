import { isNatural, valueOf, type Card } from '../../shared/cards';
import type { Cents } from '../../shared/money';
import { STAKING_ACTIONS, type Action } from '../../shared/play';
import type { Limits } from '../../shared/tables';
import { cardEvent, finishRound } from './dealer';
import { closingReason, isBlackjack, siblingsOf } from './hand';
import { makePlay, playOthers } from './plays';
import { drawCard, unseenCounts } from './shoe';
import { activeHand, everyHand, insuranceCost, sum, type Draft, type Hand, type Round } from './state';

/** What each of the computer's players bets, in units of the table's minimum or of $5. */
const OTHERS_UNITS = [1, 2, 5, 1];

const emptyHand = (stake: Cents, spot: number): Hand => ({
  spot,
  cards: [],
  stake,
  doubled: false,
  surrendered: false,
  gathered: false,
});

/** Deals a round on the chips that are on the bet line. */
export function startRound(draft: Draft, { least, most }: Limits): void {
  const { state, events } = draft;
  const { spots, others } = state.seating;
  const bet = sum(state.line);
  const othersStakes = OTHERS_UNITS.slice(0, others).map((units) =>
    Math.min(units * Math.max(least, 5_00), most),
  );
  const seated = {
    hands: new Array<Cents>(spots).fill(bet).map(emptyHand),
    others: othersStakes.map(emptyHand),
  };
  const shoe = [...unseenCounts(state)];
  const drawn: Card[] = [];
  const draw = (): Card => {
    const card = drawCard(draft);
    drawn.push(card);
    return card;
  };
  /** Gives the dealer's card, which comes last. */
  const goRound = (): Card => {
    for (const hand of everyHand(seated)) {
      const card = draw();
      events.push(cardEvent(seated, hand, card));
      hand.cards.push(card);
    }
    return draw();
  };
  events.push({ type: 'dealt', spots, othersStakes });
  const up = goRound();
  events.push({ type: 'card', hand: 'dealer', index: 0, card: up });
  const hole = goRound();
  events.push({ type: 'holeDealt' });
  const round: Round = {
    phase: 'insurance',
    rules: state.rules,
    bet,
    spots,
    insurance: 0,
    ...seated,
    othersPlays: [],
    active: 0,
    dealer: [up, hole],
    drawn,
    decisions: [],
    shoe,
  };
  state.round = round;
  state.line = [];
  state.lastBet = bet;
  if (round.rules.insurance && valueOf(up) === 1 && state.bankroll >= insuranceCost(round))
    events.push({ type: 'insuranceOffered' });
  else openPlay(draft, round);
}

function openPlay(draft: Draft, round: Round): void {
  const peeks = round.rules.dealerPeeks && [1, 10].includes(valueOf(round.dealer[0]));
  if (peeks) draft.events.push({ type: 'peeked' });
  if (peeks && isNatural(round.dealer)) return finishRound(draft, round);
  round.phase = 'playing';
  playOthers(draft, round);
  if (round.hands.every((hand) => isBlackjack(round, hand))) finishRound(draft, round);
  else playFrom(draft, round, 0);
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
  const handCount = siblingsOf(round, hand).length;
  round.decisions.push({
    action,
    allowed,
    hand: active,
    handCount,
    cards: [...hand.cards],
    unseen: [...unseenCounts(state)],
  });
  events.push({ type: 'acted', action, hand: active });
  if (action === 'insure' || action === 'decline') {
    round.insurance = action === 'insure' ? insuranceCost(round) : 0;
    state.bankroll -= round.insurance;
    return openPlay(draft, round);
  }
  if (STAKING_ACTIONS.includes(action)) state.bankroll -= hand.stake;
  const goesOn = makePlay(draft, round, round.hands, hand, action);
  if (action === 'double')
    events.push({ type: 'closed', hand: active, why: closingReason(round, hand) ?? 'oneCard' });
  playFrom(draft, round, goesOn ? active : active + 1);
}
