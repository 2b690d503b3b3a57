import type { Counts } from '../../shared/cards';
import { chanceOfDrawing } from './counts';
import { VALUES } from './hands';

export interface Deal {
  cards: readonly number[];
  chance: number;
}

/** Every two cards that the pool can give, in no order. */
export const twoCardDeals = (pool: Counts): Deal[] =>
  VALUES.flatMap((low) =>
    VALUES.slice(low - 1).map((high) => ({
      cards: [low, high],
      chance: (low === high ? 1 : 2) * chanceOfDrawing(pool, [low, high]),
    })),
  ).filter(({ chance }) => chance > 0);

/** Each deal with each card that might come next. */
export const withOneMore = (pool: Counts, deals: readonly Deal[]): Deal[] =>
  deals.flatMap(({ cards, chance }) =>
    VALUES.map((value) => ({
      cards: [...cards, value],
      chance: (chance * chanceOfDrawing(pool, [...cards, value])) / chanceOfDrawing(pool, cards),
    })),
  );
