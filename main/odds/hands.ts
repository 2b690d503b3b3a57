/** A set of card values, in no order, that has not bust. There is one object for each set. */
export interface Hand {
  /** Below `HAND_LIMIT`, so that results can be kept in arrays. */
  readonly id: number;
  readonly key: number;
  /** Laid out as `Counts` is. */
  readonly counts: readonly number[];
  readonly size: number;
  /** The total with aces as one. */
  readonly low: number;
  readonly points: number;
  readonly soft: boolean;
  readonly next: (Hand | null)[];
}

export const VALUES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] as const;

/** How many sets of values total 21 or less, the empty one included. */
export const HAND_LIMIT = 3083;

/** A key has one digit for each value, in a base just large enough for as many as fit in 21. */
const PLACES = VALUES.map((value) =>
  VALUES.slice(0, value - 1).reduce<number>((place, lower) => place * (Math.floor(21 / lower) + 1), 1),
);

const NO_LINKS: (Hand | null)[] = VALUES.map(() => null);
const hands = new Map<number, Hand>();

function newHand(key: number, counts: number[], size: number, low: number): Hand {
  const soft = low <= 11 && counts[0] !== 0;
  const points = soft ? low + 10 : low;
  const hand = { id: hands.size, key, counts, size, low, points, soft, next: NO_LINKS.slice() };
  hands.set(key, hand);
  return hand;
}

export const NO_CARDS = newHand(0, [0, 0, 0, 0, 0, 0, 0, 0, 0, 0], 0, 0);

function link(hand: Hand, value: number): Hand {
  const key = hand.key + (PLACES[value - 1] ?? 0);
  let next = hands.get(key);
  if (!next) {
    const counts = hand.counts.slice();
    counts[value - 1] = (counts[value - 1] ?? 0) + 1;
    next = newHand(key, counts, hand.size + 1, hand.low + value);
  }
  hand.next[value - 1] = next;
  return next;
}

/** The card must not bust the hand. */
export const withCard = (hand: Hand, value: number): Hand => hand.next[value - 1] ?? link(hand, value);

export const handOf = (values: readonly number[]): Hand => values.reduce(withCard, NO_CARDS);

export const isTwoCard21 = (hand: Hand): boolean => hand.size === 2 && hand.points === 21;
