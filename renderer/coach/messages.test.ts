import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { advise } from '../../main/coach/advise';
import { anyRules } from '../../main/engine/arbitraries';
import { newTable } from '../../main/engine/engine';
import { allowedActions } from '../../main/engine/legality';
import { activeHand, activeSeat, handsOf } from '../../main/engine/seating';
import { seededRandom } from '../../main/engine/seeded';
import { unseenCounts } from '../../main/engine/shoe';
import { openRound } from '../../main/engine/state';
import { dealt, run } from '../../main/engine/testing';
import { written } from '../../shared/catalogue/words';
import { DEFAULT_SETTINGS } from '../../shared/game/settings';
import { BLINDFOLD, VEGAS } from '../../shared/game/tables';
import { SYSTEMS } from '../../shared/maths/counting';
import { edgeName, percent } from '../terms/play';
import * as messages from './messages';

const asWritten =
  (message) =>
  (...values) => {
    const words = message(...values);
    return words && written(words);
  };
const [adviceMessage, countMessage, warningMessage] = [
  messages.adviceMessage,
  messages.countMessage,
  messages.warningMessage,
].map(asWritten);

const listener = (settings) => ({ settings: { ...DEFAULT_SETTINGS, ...settings }, currency: 'USD' });

function adviceIn(state, name = 'chart', unseen = unseenCounts(state)) {
  const { round } = state;
  const { cards } = activeHand(round);
  const choice = { allowed: allowedActions(state), cards, handCount: handsOf(round).length, unseen };
  return advise(
    { name, tags: SYSTEMS['hi-lo'] },
    round.rules,
    round.dealer[0],
    choice,
    activeSeat(round).bet,
  );
}

const adviceOn = (cards, { rules = VEGAS.rules, hits = 0, bet = 10_00, method, unseen } = {}) =>
  adviceIn(run(dealt(rules, cards, bet).state, ...Array(hits).fill({ type: 'hit' })).state, method, unseen);

describe('advice', () => {
  test.each([
    [
      'T,6,3,7',
      {},
      'Stand. With a 6 showing, the dealer busts 42% of the time, and another card has a 39% chance of busting you.',
    ],
    [
      'T,9,9,7',
      {},
      'Stand. Your 19 wins or ties 82% of the time, and another card has an 84% chance of busting you.',
    ],
    [
      'A,7,7,7',
      {},
      'Stand. Your soft 18 wins or ties 77% of the time, and another card would not improve on that.',
    ],
    [
      'T,7,6,7',
      {},
      'Hit. As it is, 16 against a 7 wins only 26% of the time, so another card is worth a 61% chance of busting.',
    ],
    [
      'A,9,6,7',
      {},
      'Hit. As it is, soft 17 against a 9 wins only 23% of the time, and no card can bust you, since your ace can count as 1.',
    ],
    [
      '5,6,6,7',
      {},
      'Double. With just one more card, 11 against a 6 comes out ahead on average, so it pays to have twice the stake on it. The dealer busts 42% of the time.',
    ],
    [
      'A,6,A,7',
      {},
      'Split. Two hands that each start with an ace win more on average than one hand of soft 12.',
    ],
    ['8,7,8,7', {}, 'Split. Two hands that each start with an 8 win on average, while one hand of 16 loses.'],
    [
      '9,A,9,7',
      {},
      'Decline insurance. Insurance is a good bet only when more than a third of the unseen cards count 10, and just 31.1% do.',
    ],
    [
      'T,T,6,7',
      { rules: { ...VEGAS.rules, lateSurrender: true } },
      'Surrender. However you play 16 against a 10, it loses more than half your bet on average, so keep the other half.',
    ],
    [
      '2,6,3,7,4,5',
      { rules: BLINDFOLD.rules, hits: 2 },
      'Hit. One more card makes a Charlie, which always wins, and there is a 49% chance that it fits.',
    ],
  ])('for %s gives the play and its reason', (cards, options, text) => {
    expect(adviceMessage(adviceOn(cards, options), listener())).toBe(text);
  });

  test('gives the figures of the cards that are really unseen, or says that they are not', () => {
    const told = (cards, method, unseen) => adviceMessage(adviceOn(cards, { method, unseen }), listener());
    const [poor, rich] = [
      [5, 5, 5, 5, 5, 5, 5, 5, 5, 15],
      [5, 2, 2, 2, 2, 2, 5, 5, 5, 20],
    ];
    expect(told('9,A,9,7', 'chart', poor)).toMatch(
      /a third of the unseen cards count 10, and just 25% do\.$/,
    );
    expect(told('9,A,9,7', 'chart', rich)).toBe(
      'Decline insurance. With a fresh shoe, insurance is a good bet only when more than a third of the cards count 10, and just 31.1% do. Of the unseen cards, 40% count 10. For this shoe, take insurance instead. Your method says to decline insurance.',
    );
    expect(told('T,7,6,7', 'chart', poor)).toMatch(/^Hit\. As it is, .* a 58% chance of busting\.$/);
    expect(told('T,3,2,7', 'chart', rich)).toMatch(
      /^Hit\. With a fresh shoe, as it is, .* For this shoe, stand instead\. Your method says to hit\.$/,
    );
    expect(told('T,3,2,7', 'count', rich)).toBe(
      'Stand. True count plus 15. With 12 against a 3, stand at plus 2 or more, and hit below that. The chart says hit, but the count says stand.',
    );
    expect(told('9,A,9,7', 'count', poor)).toBe(
      'Decline insurance. True count minus 5. The index says to take insurance at plus 3 or more, and decline insurance below that. Of the unseen cards, 25% count 10.',
    );
  });

  test('says why the chart has another play, and says it once', () => {
    const told = (cards, method, unseen) => adviceMessage(adviceOn(cards, { method, unseen }), listener());
    const rich = [5, 2, 2, 2, 2, 2, 5, 5, 5, 20];
    for (const method of ['chart', 'perfect'])
      expect(told('T,4,2,T', method)).toMatch(
        /^Hit\. .* The chart says stand, but these very cards say hit\.$/,
      );
    expect(told('9,4,3,T', 'chart')).not.toContain('chart');
    expect(told('T,3,2,7', 'perfect', rich)).toMatch(
      /busting you\. For a full shoe, hit instead\. Your method says to stand\.$/,
    );
    expect(told('T,4,2,7', 'perfect', rich)).toContain('For these very cards and a full shoe, hit instead.');
  });

  test('at full length gives what each play is worth', () => {
    expect(adviceMessage(adviceOn('8,T,8,7'), listener({ verbosity: 'full' }))).toMatch(
      / On average, with a fresh shoe: Split loses \$4\.93, Hit loses \$5\.35, Stand loses \$5\.37, Double loses \$10\.71\.$/,
    );
  });

  test('is whole sentences about an allowed play, under any rules and deep in any shoe', () => {
    const property = fc.property(
      anyRules,
      fc.integer(),
      fc.constantFrom('chart', 'perfect'),
      (rules, seed, method) => {
        const table = newTable(rules, 25_00, seededRandom(seed));
        const { cards } = table.shoe;
        const deep = {
          ...table,
          shoe: { ...table.shoe, cards: cards.slice(0, 14), discards: cards.slice(14) },
        };
        let { state } = run(deep, { type: 'setBet', amount: 10_00 }, { type: 'deal' });
        while (openRound(state)) {
          const advice = adviceIn(state, method);
          const text = adviceMessage(advice, listener({ verbosity: 'full' }));
          expect(text).not.toMatch(/NaN|undefined|Infinity|-\d|\d{4}%|\.\./);
          expect(allowedActions(state)).toEqual(
            expect.arrayContaining([advice.full.best, advice.current.best]),
          );
          ({ state } = run(state, { type: advice.current.best }));
        }
      },
    );
    fc.assert(property, { seed: 1994, numRuns: 150 });
  });
});

describe('a warning', () => {
  test('goes by the method', () => {
    const unseen = [0, 0, 0, 0, 10, 10, 10, 10, 10, 80];
    const warns = (action, method) =>
      warningMessage(adviceOn('T,T,5,7', { method, unseen }), action, 'after', listener());
    expect([warns('hit', 'chart'), warns('stand', 'count'), warns('stand', 'perfect')]).toEqual([
      null,
      null,
      null,
    ]);
    expect(warns('stand', 'chart')).toMatch(/ better to hit\.$/);
    expect(warns('hit', 'perfect')).toMatch(
      /^Coach: hitting 15 against a 10 cost .* better to stand\. The chart says hit, but this shoe says stand\.$/,
    );
    expect(warns('hit', 'count')).toMatch(/^Coach: hitting 15 against a 10 at true count plus 24 cost /);
  });

  test('names the number of cards where the chart goes by it', () => {
    const advice = adviceOn('A,T,2,T,3,3', { rules: BLINDFOLD.rules, hits: 2 });
    expect(warningMessage(advice, 'stand', 'after', listener())).toMatch(
      /^Coach: standing on a 4-card soft 19 against a 10 cost \$\d+\.\d\d on average\. It was better to hit\.$/,
    );
  });

  test('does not round a small cost to nothing', () => {
    expect(warningMessage(adviceOn('T,T,6,7', { bet: 1_00 }), 'stand', 'before', listener())).toContain(
      'costs less than $0.01 on average',
    );
  });

  test('prices insurance', () => {
    expect(warningMessage(adviceOn('9,A,9,7'), 'insure', 'after', listener())).toBe(
      'Coach: insuring 18 against an ace cost $0.34 on average. It was better to decline insurance.',
    );
  });
});

test('the count has its signs in words', () => {
  const count = { running: -3, trueCount: -1, unseen: 200, edge: -0.0105, edgeFrom: 'freshShoe' };
  expect(countMessage(count, listener({ verbosity: 'brief' }))).toBe(
    'Running count minus 3. True count minus 1. Edge next round, after the shuffle: 1.05% to the house.',
  );
});

test('rounding never makes a certainty, or gives an edge to either side', () => {
  expect([0, 0.004, 0.996, 1].map(percent)).toEqual(['0%', 'under 1%', 'over 99%', '100%']);
  expect(edgeName(-0.00001)).toMatch(/^even/);
});
