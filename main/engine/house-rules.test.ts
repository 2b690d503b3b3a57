import { expect, test } from 'vitest';
import { VEGAS } from '../../shared/game/tables';
import { adoptRules, step } from './engine';
import { bankrollOf } from './funds';
import { seededRandom } from './seeded';
import { dealt, run } from './testing';

const ACES = { maxSplitHands: 4, resplitAces: true };

// Each round has a bet of $10. An action that starts with ! must be refused.
test.each([
  ['the dealer hits soft 17', { dealerHitsSoft17: true }, 'T 6 8 A 4', 'stand', -10],
  ['but not hard 17', { dealerHitsSoft17: true }, 'T 7 8 T', 'stand', 10],
  ['blackjack pays 6 to 5', { blackjackPays: 1.2 }, 'A 9 K 7', '', 12],
  ['blackjack pays 2 to 1', { blackjackPays: 2 }, 'A 9 K 7', '', 20],
  ['a doubled win pays 2 to 1', { winPays: 2 }, '5 T 6 7 9', 'double', 40],
  ['9 doubles under 9-11', { doubleOn: '9-11' }, '4 T 5 7 T', 'double', 20],
  ['9 does not under 10-11', { doubleOn: '10-11' }, '4 T 5 7', '!double stand', -10],
  ['soft 20 is not a hard 10', { doubleOn: '10-11' }, 'A T 9 7', '!double stand', 10],
  ['one hand means no split', { maxSplitHands: 1 }, '8 T 8 7', '!split stand', -10],
  ['surrender loses half, and the dealer draws nothing', { lateSurrender: true }, 'T T 6 2', 'surrender', -5],
  ['surrender is not for three cards', { lateSurrender: true }, 'T T 3 7 2', 'hit !surrender stand', -10],
  ['nor for split hands', { lateSurrender: true }, '8 T 8 7 T T', 'split !surrender stand stand', 20],
  [
    'a split ace with an ace may only split or stand',
    ACES,
    'A T A 7 A 9 8 7',
    'split !hit !double split',
    30,
  ],
  [
    'insurance without a peek waits for the hole card',
    { dealerPeeks: false },
    '5 A 6 K T',
    'insure double',
    -10,
  ],
  ['a six-card Charlie needs six', { charlie: 6 }, '2 T 2 T 2 2 2 2', 'hit hit hit hit', 10],
  ['the dealer need not play after a bust', { dealerPlaysAfterBust: false }, 'T 6 6 T K', 'hit', -10],
])('%s', (_, change, cards, actions, net) => {
  let { state } = dealt({ ...VEGAS.rules, ...change }, cards);
  for (const action of actions.split(' ').filter(Boolean)) {
    if (action.startsWith('!')) {
      expect(step(state, { type: action.slice(1) }, VEGAS.purse, seededRandom(1))).toHaveProperty('refusal');
    } else ({ state } = run(state, { type: action }));
  }
  expect(state.round.phase).toBe('over');
  expect(state.round.drawn.map(([rank]) => rank).join(' ')).toBe(cards);
  expect(bankrollOf(state)).toBe((100 + net) * 100);
});

test('edited rules wait for the end of the round', () => {
  const edited = { ...VEGAS.rules, decks: 1, winPays: 2 };
  const { state } = dealt(VEGAS.rules, 'T T T 9');
  expect(adoptRules(state, edited, seededRandom(1)).state).toBe(state);
  const after = adoptRules(run(state, { type: 'stand' }).state, edited, seededRandom(1)).state;
  expect([bankrollOf(after), after.shoe.cards.length, after.rules]).toEqual([110_00, 52, edited]);
});
