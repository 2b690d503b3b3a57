import { cardName } from '../../shared/catalogue/cards';
import { playerName } from '../../shared/catalogue/names';
import { t } from '../../shared/catalogue/t';
import type { Card } from '../../shared/game/cards';
import type { Snapshot } from '../../shared/game/snapshot';
import { handInPlay, ownHands } from '../../shared/game/view';
import { Phrases } from './phrases';
import { dealersEnd } from './verdict';

interface Holding {
  /** The whole of it, as a sentence. */
  words: string;
  owner: string;
  /** Null is the hole card. */
  cards: (Card | null)[];
}

/** The dealer's, and then each seat's from the left. */
function holdingsOn(snapshot: Snapshot): Holding[] {
  const { view, table } = snapshot;
  const say = new Phrases(snapshot);
  const { cards, holeDown } = view.dealer;
  if (cards.length === 0) return [];
  const dealer = {
    words: holeDown
      ? say.dealerShows(false)
      : t('narration-holding.dealer', { ...dealersEnd(view), cards: say.cards(cards) }),
    owner: t('table-dealer'),
    cards: holeDown ? [...cards, null] : cards,
  };
  const hands = view.seats.flatMap(({ own, player, hands }) =>
    hands.map((hand) => {
      const [held, name] = [say.cardsAndTotal(hand), playerName(table.purse, player)];
      return own
        ? {
            words: say.holds(hand, held),
            owner: t('narration-holding.own', { hand: say.numberOf(hand) }),
            cards: hand.cards,
          }
        : { words: t('narration-other-holds', { name, held }), owner: name, cards: hand.cards };
    }),
  );
  return [dealer, ...hands];
}

/** Steps through the hands on the table, and through the cards of one. Each step goes round at the end. */
export class CardCursor {
  /** Null until the player steps, and again whenever the table changes. */
  private place: { holding: number; card: number | null } | null = null;

  reset(): void {
    this.place = null;
  }

  /** The first step says the player's own hand. */
  stepHand(snapshot: Snapshot, way: 1 | -1): string {
    const holdings = holdingsOn(snapshot);
    const holding = this.place
      ? (this.place.holding + way + holdings.length) % holdings.length
      : this.ownHolding(snapshot);
    this.place = { holding, card: null };
    return holdings[holding]?.words ?? t('narration-no-cards');
  }

  stepCard(snapshot: Snapshot, way: 1 | -1): string {
    const { holding, card: from } = this.place ?? { holding: this.ownHolding(snapshot), card: null };
    const { cards, owner } = holdingsOn(snapshot)[holding] ?? {};
    if (!cards || !owner) return t('narration-no-cards');
    const place = ((from ?? (way > 0 ? -1 : 0)) + way + cards.length) % cards.length;
    const card = cards[place];
    this.place = { holding, card: place };
    const name = card ? cardName(card) : t('common-card-face-down');
    return t('narration-holding.card', {
      card: name,
      place: place + 1,
      length: cards.length,
      owner,
      isFirst: from === null,
    });
  }

  private ownHolding({ view }: Snapshot): number {
    const hands = view.seats.flatMap((seat) => seat.hands);
    const hand = handInPlay(view) ?? ownHands(view)[0];
    return hand ? 1 + hands.indexOf(hand) : 0;
  }
}
