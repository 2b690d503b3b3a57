// The luck of a card is the rough value that it brings, less the average of that value over the cards that were left.
// That averages exactly nothing however rough the values are, so a result less its luck has the same mean and far less
// scatter. Cards are taken in the order that they leave the shoe, the hole card included. Each `at` is a place there.
import { shoeSize, type Rules } from '../../shared/game/rules';
import { ONE_DECK } from '../../shared/maths/counting';
import { DRAWING } from './dealer-states';
import { CARDS, FINE, PAIRS, type RoughValues } from './rough-values';

/** Is told of every card that bears on the player's hands. Each method must be called in the order of the cards. */
export interface Luck {
  /** Goes back to before the cards from `at` on, which must not have changed yet. */
  rewind: (at: number) => void;
  /** Begins a round, in which the player has the seats from `seat` on. A pass has one card for each seat, and the dealer's. */
  deal: (at: number, seat: number, pass: number, step: number, isInsured: boolean) => void;
  hit: (at: number, state: number) => void;
  double: (at: number, state: number) => void;
  /** The second card of a split hand. */
  split: (at: number, standing: number, rank: number) => void;
  dealerDraws: (at: number, state: number, outcome: number) => void;
  /** Of the round, in tenths of the bet. */
  total: () => number;
}

const ignore = (): void => undefined;
export const NO_LUCK: Luck = {
  rewind: ignore,
  deal: ignore,
  hit: ignore,
  double: ignore,
  split: ignore,
  dealerDraws: ignore,
  total: () => 0,
};

const cardOfRank = (rank: number): number => Math.min(rank, CARDS - 1);

export function newLuck(rules: Rules, cards: Uint8Array, rough: RoughValues): Luck {
  const size = shoeSize(rules);
  const { values, first, up, second, hole, stride, insurance, hit, double, split, dealer } = rough;
  // Longer than it need be, for the reason given in shoe.ts.
  const full = Int32Array.from({ length: 32 }, (_, card) => rules.decks * (ONE_DECK[card] ?? 0));
  const left = full.slice();
  const shares = Float64Array.from({ length: size }, (_, at) => 1 / (size - at));
  const sum = new Float64Array(16);
  let taken = 0;
  let pair = 0;

  const cardAt = (at: number): number => cardOfRank(cards[at] as number);
  const weighed = (row: number, card: number): number =>
    Math.imul(left[card] as number, values[row + card] as number);

  function add(at: number, row: number): void {
    // Cards that are shuffled back into a dry shoe keep their luck.
    if (at >= size) return;
    for (let place = taken | 0; place < at; place++) (left[cardAt(place)] as number)--;
    taken = at;
    const all =
      (weighed(row, 0) +
        weighed(row, 1) +
        weighed(row, 2) +
        weighed(row, 3) +
        weighed(row, 4) +
        weighed(row, 5) +
        weighed(row, 6) +
        weighed(row, 7) +
        weighed(row, 8) +
        weighed(row, 9)) |
      0;
    (sum[0] as number) += (values[row + cardAt(at)] as number) - all * (shares[at] as number);
  }

  return {
    rewind(at) {
      if (at === 0) {
        left.set(full);
        taken = 0;
      }
      for (; taken > at; taken--) (left[cardAt(taken - 1)] as number)++;
    },
    deal(at, seat, pass, step, isInsured) {
      const from = (at + seat) | 0;
      const upAt = (at + pass - 1) | 0;
      const upCard = cardAt(upAt);
      const holeRows = hole + ((step / stride) | 0) * PAIRS * PAIRS;
      sum[0] = 0;
      pair = upCard * CARDS + cardAt(upAt + pass);
      for (let own = from; own < upAt; own++) add(own, first);
      for (let own = from; own < upAt; own++) add(upAt, up + cardAt(own) * CARDS);
      for (let own = from; own < upAt; own++)
        add(own + pass, second + (cardAt(own) * CARDS + upCard) * CARDS);
      for (let own = from; own < upAt; own++) {
        add(upAt + pass, holeRows + ((cardAt(own) * CARDS + upCard) * CARDS + cardAt(own + pass)) * CARDS);
        if (isInsured) add(upAt + pass, insurance);
      }
    },
    hit: (at, state) => add(at, hit + (state * PAIRS + pair) * CARDS),
    double: (at, state) => add(at, double + (state * PAIRS + pair) * CARDS),
    split: (at, standing, rank) =>
      add(at, split + ((standing * CARDS + cardOfRank(rank)) * PAIRS + pair) * CARDS),
    dealerDraws: (at, state, outcome) => add(at, dealer + (outcome * DRAWING + state - DRAWING) * CARDS),
    total: () => (sum[0] as number) / FINE,
  };
}
