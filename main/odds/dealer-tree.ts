import { DEALER_ENDS } from '../../shared/odds';
import { VALUES, withCard, type Hand } from './hands';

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
  place: number;
  /** For each card, laid out as `Counts` is, where it leaves the hand: see `endOf`. */
  ends: number[];
}

/** A set of cards on which the dealer must still draw. */
export interface Branch {
  hand: Hand;
  kind: Kind;
  /** The place of an earlier branch that lacks one card, and that card's index in `Counts`. */
  parent: number;
  card: number;
  /** In how many orders the dealer can draw the set without stopping on the way. */
  orders: number;
}

/** Every branch from some first cards, in order of size. It depends on no shoe. */
export interface DealerTree {
  start: Hand;
  branches: Branch[];
  kinds: Kind[];
  /** Where the branches of each size end. */
  levelEnds: number[];
}

/** The dealer must have to draw on `start`. */
export function growTree(start: Hand, hitsSoft17: boolean): DealerTree {
  const kinds = new Map<number, Kind>();
  const kindOf = ({ low, soft, points, size }: Hand): Kind => {
    const total = soft ? -points : points;
    const kind = kinds.get(total) ?? {
      place: kinds.size,
      ends: VALUES.map((value) => endOf(low + value, soft || value === 1, size + 1, hitsSoft17)),
    };
    kinds.set(total, kind);
    return kind;
  };
  const branches: Branch[] = [{ hand: start, kind: kindOf(start), parent: 0, card: 0, orders: 1 }];
  const found = new Map<number, Branch>();
  const levelEnds: number[] = [];
  for (let parent = 0, from = branches[0]; from; from = branches[++parent]) {
    const { ends } = from.kind;
    levelEnds[from.hand.size - start.size] = parent + 1;
    for (let card = ends.indexOf(DRAWS); card >= 0; card = ends.indexOf(DRAWS, card + 1)) {
      const hand = withCard(from.hand, card + 1);
      const known = found.get(hand.id);
      if (known) {
        known.orders += from.orders;
        continue;
      }
      const branch = { hand, kind: kindOf(hand), parent, card, orders: from.orders };
      found.set(hand.id, branch);
      branches.push(branch);
    }
  }
  return { start, branches, kinds: [...kinds.values()], levelEnds };
}
