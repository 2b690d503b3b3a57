import { DEALER_ENDS } from '../../shared/odds';
import { withCard, type Hand } from './hands';

export const BLACKJACK = DEALER_ENDS.indexOf('blackjack');
export const BUST = DEALER_ENDS.indexOf('bust');
export const DRAWS = -1;

/** Where a total stands in `DEALER_ENDS`, or `DRAWS`. */
export function endOf(low: number, hasAce: boolean, size: number, hitsSoft17: boolean): number {
  if (low > 21) return BUST;
  const soft = hasAce && low <= 11;
  const points = soft ? low + 10 : low;
  if (points < 17 || (points === 17 && soft && hitsSoft17)) return DRAWS;
  return points === 21 && size === 2 ? BLACKJACK : points - 17;
}

/** Hands of one kind (the same total, soft or not) are finished by the same cards. */
export interface Kind {
  finishes: { value: number; end: number }[];
  drawsOn: number[];
}

/**
 * Every set of cards on which the dealer must still draw, in order of size. It depends on no shoe.
 * Each entry but the first is an earlier one, its parent, with one more card.
 */
export interface DealerTree {
  hands: Hand[];
  kinds: Kind[];
  kind: Int32Array;
  parent: Int32Array;
  /** The index in `Counts` of the added card, and how many like it the parent had drawn. */
  card: Int32Array;
  repeats: Int32Array;
  /** In how many orders the dealer can draw the set without stopping on the way. */
  orders: Float64Array;
  /** Where the entries of each size end. */
  levelEnds: Int32Array;
}

function kindOf(hand: Hand, hitsSoft17: boolean): Kind {
  const kind: Kind = { finishes: [], drawsOn: [] };
  for (let value = 1; value <= 10; value++) {
    const end = endOf(hand.low + value, hand.soft || value === 1, hand.size + 1, hitsSoft17);
    if (end === DRAWS) kind.drawsOn.push(value);
    else if (end !== BUST) kind.finishes.push({ value, end });
  }
  return kind;
}

/** The dealer must have to draw on `start`. */
export function growTree(start: Hand, hitsSoft17: boolean): DealerTree {
  const hands = [start];
  const places = new Map<Hand, number>();
  const kinds: Kind[] = [];
  const kindPlaces = new Map<number, number>();
  const [parent, card, repeats, orders] = [[0], [0], [0], [1]];
  const kind: number[] = [];
  const levelEnds: number[] = [];
  for (let index = 0, hand = hands[0]; hand; hand = hands[++index]) {
    const total = hand.soft ? -hand.points : hand.points;
    if (!kindPlaces.has(total)) kindPlaces.set(total, kinds.push(kindOf(hand, hitsSoft17)) - 1);
    const kindPlace = kindPlaces.get(total) ?? 0;
    kind.push(kindPlace);
    levelEnds[hand.size - start.size] = index + 1;
    for (const value of kinds[kindPlace]?.drawsOn ?? []) {
      const next = withCard(hand, value);
      let place = places.get(next);
      if (place === undefined) {
        place = hands.push(next) - 1;
        places.set(next, place);
        parent.push(index);
        card.push(value - 1);
        repeats.push((hand.counts[value - 1] ?? 0) - (start.counts[value - 1] ?? 0));
      }
      orders[place] = (orders[place] ?? 0) + (orders[index] ?? 0);
    }
  }
  return {
    hands,
    kinds,
    kind: new Int32Array(kind),
    parent: new Int32Array(parent),
    card: new Int32Array(card),
    repeats: new Int32Array(repeats),
    orders: new Float64Array(orders),
    levelEnds: new Int32Array(levelEnds),
  };
}
