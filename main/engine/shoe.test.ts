import { describe, expect, test } from 'vitest';
import { problemText } from '../../shared/catalogue/problem-text';
import { cutCardAt } from '../../shared/game/rules';
import { BLINDFOLD, VEGAS } from '../../shared/game/tables';
import { seededRandom } from './seeded';
import { shuffled } from './shoe';
import { stackShoe } from './stacking';
import { run, stackedTable } from './testing';

const range = (length) => [...Array(length).keys()];

/** How many standard deviations the chi-squared of card against place lies above that of a fair shuffle. */
function bias(shuffle) {
  const [cards, shuffles] = [52, 20_000];
  const seen = new Array(cards * cards).fill(0);
  for (let count = 0; count < shuffles; count++) {
    shuffle(range(cards)).forEach((card, place) => seen[card * cards + place]++);
  }
  const expected = shuffles / cards;
  const chiSquared = seen.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  const freedom = (cards - 1) ** 2;
  return (chiSquared * (1 - 1 / cards) - freedom) / Math.sqrt(2 * freedom);
}

describe('the shuffle', () => {
  test('gives each order from exactly one sequence of random numbers', () => {
    const orders = range(720).map((code) =>
      shuffled(range(6), (bound) => {
        const digit = code % bound;
        code = Math.floor(code / bound);
        return digit;
      }).join(),
    );
    expect(new Set(orders).size).toBe(720);
  });

  test('puts every card in every place equally often', () => {
    const random = seededRandom(1);
    expect(Math.abs(bias((deck) => shuffled(deck, random)))).toBeLessThan(4);
  });

  test('would fail that test if it were off by one', () => {
    const random = seededRandom(1);
    expect(bias((deck) => shuffled(deck, (bound) => random(bound - 1)))).toBeGreaterThan(7);
  });
});

describe('the cut card', () => {
  test('is where the two tables put it', () => {
    expect([cutCardAt(VEGAS.rules), cutCardAt(BLINDFOLD.rules)]).toEqual([281, 39]);
  });

  test.each([
    [34, 14],
    [35, 52],
  ])('after %i cards and a round of four, leaves %i', (gone, left) => {
    const state = stackedTable(BLINDFOLD.rules, 'T T T T');
    state.shoe.discards = state.shoe.cards.splice(-gone);
    const { state: after } = run(state, { type: 'setBet', amount: 100 }, { type: 'deal' }, { type: 'stand' });
    expect(after.shoe.cards).toHaveLength(left);
  });

  test('a shoe that runs dry is refilled from the discards alone, and shuffled whole after the round', () => {
    const state = stackedTable(BLINDFOLD.rules, '2s Ts 2h Th');
    state.shoe.discards = state.shoe.cards.splice(4);
    const hit = run(state, { type: 'setBet', amount: 100 }, { type: 'deal' }, { type: 'hit' });
    expect(hit.events).toContainEqual({ type: 'shuffled', discardsOnly: true });
    expect(hit.state.shoe.cards).toHaveLength(47);
    expect(hit.state.shoe.cards.filter((card) => ['2s', 'Ts', '2h', 'Th'].includes(card))).toEqual([]);
    expect(run(hit.state, { type: 'stand' }).state.shoe.cards).toHaveLength(52);
  });
});

describe('stacking', () => {
  const stack = (text) => stackShoe(stackedTable(BLINDFOLD.rules, '').shoe, text, seededRandom(1));

  test('takes either case, 10 or T, suits, commas and spaces', () => {
    const { cards } = stack(' 8, 10h,t  aS 8s ').value;
    expect(cards.slice(0, 5).join()).toMatch(/^8[hdc],Th,T[sdc],As,8s$/);
    expect(new Set(cards).size).toBe(52);
  });

  test.each([
    ['8 1 9', '"1" is not a card'],
    ['8x', '"8x" is not a card'],
    ['A A A A A', 'Too many of "A": this shoe holds only 4'],
    ['8s 8s', 'Too many of "8s": this shoe holds only 1'],
  ])('refuses %s', (text, problem) => expect(problemText(stack(text).problem)).toContain(problem));
});
