import { DECK, hiLo, rankName, valueOf, type Card } from '../../shared/cards';
import { failure, quoted, success, type Result } from '../../shared/result';
import { signed } from '../words/terms';

/** From two decks, since the whole of one always counts to nothing. */
export function drawCards(count: number): Card[] {
  const shoe = [...DECK, ...DECK];
  return Array.from({ length: count }, () => shoe.splice(Math.floor(Math.random() * shoe.length), 1)).flat();
}

export const countOf = (cards: readonly Card[]): number =>
  cards.reduce((count, card) => count + hiLo(valueOf(card)), 0);

/** Reads "3", "+3", "-3" or "minus 3". */
export function parseCount(typed: string): Result<number, string> {
  const text = typed.normalize('NFKC').trim();
  if (text === '') return failure('Type the count, such as 2 or -3.');
  const match = /^(?:\+|plus|([-−–]|minus))?\s*(\d{1,3})$/i.exec(text);
  if (!match) return failure(`${quoted(text)} is not a count. Type a whole number, such as 2 or -3.`);
  return success(match[1] ? 0 - Number(match[2]) : Number(match[2]));
}

export function stepCount(typed: string, way: 1 | -1): string {
  const count = parseCount(typed);
  return String((count.ok ? count.value : 0) + way);
}

/** Each card with the count after it, so that the player can find where they slipped. */
export function working(cards: readonly Card[]): string {
  const steps = cards.map(
    (card, index) => `${rankName(card)} gives ${signed(countOf(cards.slice(0, index + 1)))}`,
  );
  return `The count after each card: ${steps.join(', then ')}.`;
}
