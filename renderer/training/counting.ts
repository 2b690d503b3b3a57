import { rankName } from '../../shared/catalogue/cards';
import { oneThenAnother } from '../../shared/catalogue/joining';
import { t } from '../../shared/catalogue/t';
import { DECK, valueOf, type Card } from '../../shared/game/cards';
import type { Tags } from '../../shared/maths/counting';
import { signed } from '../terms/play';

export const randomBelow = (bound: number): number => Math.floor(Math.random() * bound);

/** From two decks, since the whole of one always counts the same. */
export function drawCards(count: number): Card[] {
  const shoe = [...DECK, ...DECK];
  return Array.from({ length: count }, () => shoe.splice(randomBelow(shoe.length), 1)).flat();
}

/** All of one deck but its last cards, or the count would be known beforehand. */
export function drawDeck(heldBack: number): Card[] {
  const deck = [...DECK];
  return Array.from({ length: DECK.length - heldBack }, () =>
    deck.splice(randomBelow(deck.length), 1),
  ).flat();
}

export const countAfter = (tags: Tags, cards: readonly Card[]): number =>
  cards.reduce((count, card) => count + (tags[valueOf(card) - 1] ?? 0), 0);

/** Each card with the count after it, so that the player can find where they slipped. */
export function working(tags: Tags, cards: readonly Card[]): string {
  const steps = cards.map((card, index) =>
    t('training-working.step', {
      card: rankName(card),
      count: signed(countAfter(tags, cards.slice(0, index + 1))),
    }),
  );
  return t('training-working', { steps: oneThenAnother(steps) });
}
