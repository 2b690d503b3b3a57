import { valueOf, type Card } from '../../shared/game/cards';
import { allCards, shuffled } from '../engine/shoe';
import type { Shoe } from '../engine/state';
import { handOf, isTwoCard21 } from '../odds/hands';
import { randomOf } from './code-random';
import { handsOfDay, type HardHand } from './hands';

/** The shoe that deals one of a day's hands, counted from 0. The cards that are gone are its discards. */
export function shoeOfHand(date: string, index: number): Shoe {
  const { rules, gone, hands } = handsOfDay(date);
  const { cards, up } = hands[index] as HardHand;
  const random = randomOf('daily cards', date, index);
  const pack = shuffled(allCards(rules), random);
  const takeFirst = (fits: (value: number) => boolean): Card =>
    pack.splice(
      pack.findIndex((card) => fits(valueOf(card))),
      1,
    )[0] as Card;
  const take = (wanted: number): Card => takeFirst((value) => value === wanted);
  const discards = gone.flatMap(({ value, count }) => Array.from({ length: count }, () => take(value)));
  const [first, ...rest] = (cards.length === 2 ? shuffled(cards, random) : cards).map(take);
  const upCard = take(up);
  // Taking the first of a value thins it out of the cards that come next.
  pack.splice(0, pack.length, ...shuffled(pack, random));
  // A peek that found blackjack would leave nothing to decide.
  const hole = takeFirst((value) => !rules.dealerPeeks || !isTwoCard21(handOf([up, value])));
  const top = [first, upCard, rest[0], hole, ...rest.slice(1)] as Card[];
  return { cards: [...top, ...shuffled(pack, random)], discards, refilled: false, twoEnded: false };
}
