import { PLAYS, type Play } from '../../shared/play';
import { dealTo } from './dealer';
import { closingReason, whyNotPlay } from './hand';
import type { Draft, Hand, Round } from './state';

/** Moves the cards for a play on anyone's hand. `side` is the list that the hand is in. Gives whether its turn goes on. */
export function makePlay(draft: Draft, round: Round, side: Hand[], hand: Hand, play: Play): boolean {
  switch (play) {
    case 'hit':
      dealTo(draft, round, hand);
      return true;
    case 'split': {
      const second = { ...hand, cards: hand.cards.splice(1) };
      side.splice(side.indexOf(hand) + 1, 0, second);
      dealTo(draft, round, hand);
      dealTo(draft, round, second, hand);
      return true;
    }
    case 'double':
      hand.stake *= 2;
      hand.doubled = true;
      dealTo(draft, round, hand);
      return false;
    default:
      hand.surrendered = play === 'surrender';
      return false;
  }
}

/** The computer's players take their turns. They never run short of money. */
export function playOthers(draft: Draft, round: Round): void {
  const { others, rules, dealer } = round;
  // A split adds to the list as it is gone through.
  for (const [index, hand] of others.entries())
    for (let goesOn = true; goesOn && !closingReason(round, hand);) {
      if (!draft.policy) throw new Error('The other players have no way to choose.');
      const allowed = PLAYS.filter((play) => !whyNotPlay(round, hand, play, Infinity));
      const action = draft.policy(rules, hand.cards, dealer[0], allowed);
      round.othersPlays.push(action);
      draft.events.push({ type: 'otherActed', action, hand: index });
      goesOn = makePlay(draft, round, others, hand, action);
    }
}
