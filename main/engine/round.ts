import { isNatural, valueOf, type Card } from '../../shared/game/cards';
import type { Action } from '../../shared/game/play';
import type { Purse } from '../../shared/game/tables';
import { sum } from '../../shared/maths/sum';
import { placeUsualBets } from './betting';
import { finishRound } from './dealer';
import { bankrollOf, charge, insuranceCost } from './funds';
import { newHand } from './hand';
import { makePlay, playFrom } from './plays';
import { activeHand, activeSeat, everyHand, handsOf, OWNER, peopleAt, placeOf, seatsOf } from './seating';
import { drawCard, unseenCounts } from './shoe';
import type { PlaceSetting, Round, Seat, StepInProgress } from './state';

function takeBet(setting: PlaceSetting): Seat {
  const bet = sum(setting.line);
  setting.line = [];
  setting.lastBet = bet || setting.lastBet;

  return { player: setting.player, bet, insured: false, hands: bet > 0 ? [newHand([])] : [] };
}

/** Deals a round on the chips that are on the bet lines. */
export function startRound(draft: StepInProgress, purse: Purse): void {
  const { state, events } = draft;
  placeUsualBets(draft, purse);
  const table = { seats: state.seats.map(takeBet), firstSeat: state.firstSeat };
  const shoe = [...unseenCounts(state)];
  const drawn: Card[] = [];
  const draw = (): Card => {
    const card = drawCard(draft);
    drawn.push(card);
    return card;
  };
  /** Gives the dealer's card, which comes last. */
  const goRound = (index: number): Card => {
    for (const hand of everyHand(table)) {
      const card = draw();
      events.push({ type: 'card', at: placeOf(table, hand), index, card });
      hand.cards.push(card);
    }
    return draw();
  };
  events.push({ type: 'dealt' });
  const up = goRound(0);
  events.push({ type: 'card', at: 'dealer', index: 0, card: up });
  const hole = goRound(1);
  events.push({ type: 'holeDealt' });
  const active = { seat: 0, hand: 0 };
  state.round = {
    phase: 'insurance',
    rules: state.rules,
    ...table,
    active,
    dealer: [up, hole],
    drawn,
    decisions: [],
    policyPlays: [],
    shoe,
  };
  offerInsurance(draft, state.round);
}

/** Each person who can cover it is asked in turn. The computer's players never insure. */
function offerInsurance(draft: StepInProgress, round: Round): void {
  const { state, events } = draft;
  const isOffered = round.rules.insurance && valueOf(round.dealer[0]) === 1;
  const isDue = (player: number): boolean =>
    !round.decisions.some((decision) => decision.player === player) &&
    bankrollOf(state, player) >= insuranceCost(round, player);
  const [hand] = isOffered
    ? peopleAt(state, round)
        .filter(isDue)
        .flatMap((player) => handsOf(round, player))
    : [];
  if (!hand) return openPlay(draft, round);
  round.active = placeOf(round, hand);
  events.push({ type: 'insuranceOffered' });
}

function openPlay(draft: StepInProgress, round: Round): void {
  const peeks = round.rules.dealerPeeks && [1, 10].includes(valueOf(round.dealer[0]));
  if (peeks) draft.events.push({ type: 'peeked' });
  if (peeks && isNatural(round.dealer)) return finishRound(draft, round);
  round.phase = 'playing';
  playFrom(draft, round, 0);
}

/** Carries out a person's action, which must be one of `allowed`. */
export function act(draft: StepInProgress, round: Round, action: Action, allowed: Action[]): void {
  const [hand, { player, hands }] = [activeHand(round), activeSeat(round)];
  round.decisions.push({
    player,
    action,
    allowed,
    hand: handsOf(round, player).indexOf(hand),
    handCount: hands.length,
    cards: [...hand.cards],
    unseen: [...unseenCounts(draft.state)],
  });
  if (action !== 'insure' && action !== 'decline') {
    if (player !== OWNER) round.policyPlays.push(action);
    makePlay(draft, round, hand, action);
    return playFrom(draft, round, everyHand(round).indexOf(hand) + Number(action === 'stand'));
  }
  const stake = action === 'insure' ? insuranceCost(round, player) : 0;
  for (const seat of seatsOf(round, player)) seat.insured = stake > 0;
  charge(draft, player, stake);
  draft.events.push({ type: 'acted', action, at: round.active, stake });
  offerInsurance(draft, round);
}
