import { isNatural, rankName, valueOf } from '../../shared/cards';
import type { GameEvent } from '../../shared/play';
import { refusalText } from '../../shared/refusals';
import type { Snapshot, Update } from '../../shared/snapshot';
import type { HandView } from '../../shared/view';
import type { InputStyle } from '../session/store';
import { sentences, type Part } from '../words/sentences';
import { Phrases } from './phrases';
import { insuranceQuestion, outOfChips, prompt, tableReport } from './reports';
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

  /** At the brief length the cards go unsaid, unless they are a pair worth a thought. */
  private hand(hand: HandView, inPlay: boolean): string {
    const { say } = this;
    const [first] = hand.cards;
    if (!say.brief) return sentences(say.cards(hand.cards), say.total(hand));
    const pair =
      inPlay && first && valueOf(first) < 10 && hand.cards.every((card) => valueOf(card) === valueOf(first));
    return pair ? `${say.total(hand)}, two ${rankName(first)}s` : say.total(hand);
  }

  private deal(): Part[] {
    const { say, snapshot } = this;
    const [hand] = snapshot.view.hands;
    if (!hand) return [];
    const settled = this.has('settled');
    return [
      isNatural(hand.cards)
        ? sentences(!say.brief && say.cards(hand.cards), 'Blackjack!')
        : this.hand(hand, !settled),
      !settled && `Dealer ${say.brief ? '' : 'shows '}${say.upCard}`,
      say.full && !settled && this.has('peeked') && 'No blackjack underneath',
      insuranceQuestion(snapshot, say),
    ];
  }

  private play(): Part[] {
    const { say, action } = this;
    const { view } = this.snapshot;
    const hand = action && view.hands[action.hand];
    if (!action || !hand) return [];
    const drawn = sentences(say.cards(hand.cards.slice(-1)), say.total(hand));
    switch (action.action) {
      case 'insure':
      case 'decline':
        return this.has('settled') ? [] : this.afterInsurance(hand);
      case 'hit':
        return [drawn, ...this.laterHands(action.hand + 1)];
      case 'double':
        return [
          say.brief ? 'Double' : `Doubled to ${say.money(hand.stake)}`,
          drawn,
          ...this.laterHands(action.hand + 1),
        ];
      case 'stand':
        return [say.full && `You stand on ${hand.total.points}`, ...this.laterHands(action.hand + 1)];
      case 'surrender':
        return ['Surrendered'];
      case 'split':
        return ['Split', ...this.laterHands(action.hand), this.waitingHand(action.hand + 1)];
    }
  }

  private afterInsurance(hand: HandView): Part[] {
    const { say } = this;
    const { insurance } = this.snapshot.view;
    const news = this.has('peeked')
      ? `No blackjack${insurance ? ', insurance lost' : ''}`
      : insurance
        ? 'Insured'
        : 'No insurance';
    return [news, `${say.brief ? '' : 'You have '}${say.total(hand)}`];
  }

  /** Each split hand that the turn passed through or stopped at. */
  private laterHands(from: number): Part[] {
    const { say } = this;
    const { hands, activeHand } = this.snapshot.view;
    const told = hands.slice(from, activeHand === null ? undefined : activeHand + 1).map((hand, offset) => {
      const index = from + offset;
      return `Hand ${index + 1}${say.brief ? '' : ` of ${hands.length}`}: ${this.hand(hand, index === activeHand)}`;
    });
    return [...told, told.length > 0 && activeHand !== null && !say.brief && `Dealer shows ${say.upCard}`];
  }

  /** The new hand's card is on the table for all to see, so a listener gets it too. */
  private waitingHand(index: number): Part {
    const { hands, activeHand } = this.snapshot.view;
    const waiting = activeHand !== null && activeHand < index && hands[index];
    return waiting && !this.say.brief && `Hand ${index + 1} drew ${this.say.cards(waiting.cards.slice(1))}`;
  }

  private gift({ why, amount }: EventOf<'gift'>): string {
    return `${this.say.money(amount)} in free chips${why === 'daily' ? ' for a new day' : ''}`;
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

/** The one message for an update, or nothing if nothing happened at the table. */
export function narrate({ snapshot, events, refusal, arrived }: Update, style: InputStyle): string {
  const narrator = new Narrator(snapshot, events);
  const news = sentences(
    refusal && refusalText(refusal, snapshot.currency),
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
