import { isNatural, rankName, valueOf } from '../../shared/cards';
import type { GameEvent } from '../../shared/play';
import { refusalText } from '../../shared/refusals';
import type { Snapshot, Update } from '../../shared/snapshot';
import type { HandView } from '../../shared/view';
import type { InputStyle } from '../session/store';
import { sentences, type Part } from '../words/sentences';
import { totalAfterCards } from '../words/terms';
import { Phrases } from './phrases';
import { outOfChips, prompt } from './prompts';
import { insuranceQuestion, tableReport } from './reports';
import { verdict } from './verdict';

type EventOf<Type> = Extract<GameEvent, { type: Type }>;

/** Tells one command's events as one message. */
class Narrator {
  private readonly say: Phrases;
  private readonly action: EventOf<'acted'> | undefined;

  constructor(
    private readonly snapshot: Snapshot,
    private readonly events: GameEvent[],
  ) {
    this.say = new Phrases(snapshot);
    this.action = this.all('acted')[0];
  }

  /** The news of the round, then the news of the house. */
  parts(): Part[] {
    return [
      ...(this.has('dealt') ? this.deal() : [this.bet()]),
      ...this.play(),
      this.has('settled') && verdict(this.snapshot.view, this.say),
      ...this.house(true),
    ];
  }

  house(withBankroll: boolean): Part[] {
    const gifts = this.all('gift').map((gift) => this.gift(gift));
    return [...gifts, withBankroll && gifts.length > 0 && this.say.bankroll, this.shuffle()];
  }

  private all<Type extends GameEvent['type']>(type: Type): EventOf<Type>[] {
    return this.events.filter((event): event is EventOf<Type> => event.type === type);
  }

  private has(type: GameEvent['type']): boolean {
    return this.all(type).length > 0;
  }

  private bet(): Part {
    const { say } = this;
    const { bet } = this.snapshot.view;
    if (this.has('bet')) return bet === 0 ? 'Bet cleared' : `Bet ${say.money(bet)}`;
    return this.has('cleared') && (say.brief ? say.bankroll : `Place your bet. ${say.bankroll}`);
  }

  /** Even the brief length names a pair, since it may be split. */
  private handInPlay(hand: HandView): string {
    const { say } = this;
    const [first] = hand.cards;
    const isPair =
      first && valueOf(first) < 10 && hand.cards.every((card) => valueOf(card) === valueOf(first));
    return say.brief && isPair
      ? `pair of ${rankName(first)}s, ${totalAfterCards(hand.total)}`
      : say.hand(hand);
  }

  private deal(): Part[] {
    const { say, snapshot } = this;
    const [hand] = snapshot.view.hands;
    if (!hand) return [];
    const settled = this.has('settled');
    return [
      isNatural(hand.cards)
        ? sentences(!say.brief && say.cards(hand.cards), 'Blackjack!')
        : settled
          ? `${say.brief ? 'You had ' : ''}${say.hand(hand)}`
          : this.handInPlay(hand),
      !settled && say.dealerShows,
      say.full && !settled && this.has('peeked') && 'No blackjack underneath',
      insuranceQuestion(snapshot, say),
    ];
  }

  private play(): Part[] {
    const { say, action } = this;
    const { hands } = this.snapshot.view;
    const hand = action && hands[action.hand];
    if (!action || !hand) return [];
    const name = hands.length > 1 ? `Hand ${action.hand + 1} ` : '';
    const drawn = `${say.brief && !name ? '' : 'drew '}${say.cardsAndTotal(hand, hand.cards.slice(-1))}`;
    const later = this.laterHands(action.hand + 1);
    switch (action.action) {
      case 'insure':
      case 'decline':
        return this.has('settled') ? [] : this.afterInsurance(hand);
      case 'hit':
        return [name + drawn, ...later];
      case 'double':
        return [`${name}doubled${say.brief ? '' : ` to ${say.money(hand.stake)}`}`, drawn, ...later];
      case 'stand':
        return [say.full && `${name ? `${name}stands` : 'You stand'} on ${hand.total.points}`, ...later];
      case 'surrender':
        return ['Surrendered'];
      case 'split':
        return ['Split', ...this.laterHands(action.hand, this.waitingHand(action.hand + 1))];
    }
  }

  private afterInsurance(hand: HandView): Part[] {
    const { insurance } = this.snapshot.view;
    const news = this.has('peeked')
      ? `No blackjack${insurance ? ', insurance lost' : ''}`
      : insurance
        ? 'Insured'
        : 'No insurance';
    return [news, `You have ${this.say.total(hand)}`];
  }

  /** Each split hand that the turn passed through. The one that it stopped at comes last, after any `aside`. */
  private laterHands(from: number, aside?: Part): Part[] {
    const { say } = this;
    const { hands, activeHand } = this.snapshot.view;
    const passed = hands
      .slice(from, activeHand ?? undefined)
      .map((hand, offset) => `Hand ${from + offset + 1} has ${say.hand(hand)}`);
    const inPlay = activeHand !== null && activeHand >= from && hands[activeHand];
    if (!inPlay) return passed;
    const place = `${activeHand + 1}${say.brief ? '' : ` of ${hands.length}`}`;
    return [
      ...passed,
      aside,
      !say.brief && say.dealerShows,
      `Now hand ${place}, with ${this.handInPlay(inPlay)}`,
    ];
  }

  /** The new hand's card is on the table for all to see, so a listener gets it too. */
  private waitingHand(index: number): Part {
    const { hands, activeHand } = this.snapshot.view;
    const waiting = activeHand !== null && activeHand < index && hands[index];
    return waiting && !this.say.brief && `Hand ${index + 1} waits with ${this.say.cards(waiting.cards)}`;
  }

  private gift({ why, amount }: EventOf<'gift'>): string {
    return `You get ${this.say.money(amount)} in free chips${why === 'daily' ? ' for a new day' : ''}`;
  }

  private shuffle(): Part {
    const shuffles = this.all('shuffled');
    if (shuffles.length === 0) return null;
    if (this.say.brief) return 'Shuffled';
    const ranOut = shuffles.some(({ discardsOnly }) => discardsOnly);
    return ranOut ? 'The shoe ran out, so the discards were shuffled in' : 'Dealer shuffles';
  }
}

function arrival(snapshot: Snapshot, house: Part[]): Part[] {
  const { table, practice, view } = snapshot;
  const fresh = view.phase === 'betting' && view.bet === 0;
  return [
    practice ? `Practice game at ${table.name}` : `${table.name} table`,
    ...house,
    fresh ? new Phrases(snapshot).bankroll : tableReport(snapshot),
    fresh && !view.broke && 'Place your bet',
  ];
}

/** An update's gifts and shuffles, which leave no trace on the table. */
export const houseNews = ({ snapshot, events }: Update): string =>
  sentences(...new Narrator(snapshot, events).house(false));

/** The one message for an update, or nothing if nothing happened at the table. A refusal is followed by `recap`. */
export function narrate(
  { snapshot, events, refusal, arrived }: Update,
  style: InputStyle,
  recap = '',
): string {
  const narrator = new Narrator(snapshot, events);
  const news = sentences(
    refusal && refusalText(refusal, snapshot.currency),
    refusal && recap,
    ...(arrived ? arrival(snapshot, narrator.house(false)) : narrator.parts()),
  );
  if (news === '') return '';
  const say = new Phrases(snapshot);
  const settled = events.some(({ type }) => type === 'settled');
  return sentences(
    news,
    say.full && settled && say.bankroll,
    outOfChips(snapshot, style),
    say.full && prompt(snapshot, style),
  );
}
