import { describe, expect, test } from 'vitest';
import { lenientFinding } from '../../main/coach/standards';
import { written } from '../../shared/catalogue/words';
import { totalOf } from '../../shared/game/cards';
import { columnsOf } from '../widgets/plot-shapes';
import { daysOf, shortTime } from './dates';
import { moneyTicks } from './plot-shapes';
import { stepStory } from './round-words';
import { headline, plotSummary, sectionsOf } from './statistics-words';
import { caveats } from './words';

const point = (round, money, expected, low = money, high = money) => ({ round, money, expected, low, high });

describe('statistics', () => {
  test.each([
    [0.5, 'That is ordinary luck.'],
    [-1.645, 'That is a bad run: about 1 player in 20 is so unlucky.'],
    [3, 'That is rare luck: only about 1 player in 740 is so lucky.'],
    [-9, 'That is very rare: fewer than 1 player in 10,000 is so unlucky.'],
  ])('luck of %d deviations is put in plain words', (deviations, words) => {
    const statistics = {
      figures: { rounds: 50, net: 0 },
      parts: { edge: 0, mistakes: 0, luck: 0 },
      sources: {},
      luck: { rounds: 50, deviations },
      offRamp: {},
    };
    expect(written(headline(statistics, 'today', 'USD'))).toContain(words);
  });
  test('an edge in favour of the player is not called the house edge', () => {
    const statistics = {
      figures: { rounds: 1, net: -5_00 },
      parts: { edge: 9, mistakes: 0, luck: -5_09 },
      sources: { fullShoe: 9 },
      luck: { rounds: 1 },
      offRamp: { bets: 0 },
    };
    expect(written(headline(statistics, 'today', 'GBP'))).toBe(
      "You lost £5 in 1 round today. This table's edge gave you £0.09, mistakes cost you nothing, and bad luck cost you £5.09.",
    );
  });

  test('the plot is told with its ends, its extremes and its gap', () => {
    const plot = [
      point(0, 100_00, 100_00),
      point(4, 120_00, 99_00, 95_00, 150_00),
      point(8, 80_00, 98_00, 70_00),
    ];
    expect(written(plotSummary({ plot, restarts: 1, figures: { gifts: 0 } }, 'USD'))).toBe(
      'Plot: over 8 rounds your bankroll went from $100 to $80. On the way you started again once, with a new stake. It was highest near round 4, at $150, and lowest near round 8, at $70. ' +
        'Without luck it would be $98, so you are $18 below the expected path. You were above the path 50% of the time.',
    );
  });

  test('one mistake in a great many is not 100% right', () => {
    const figures = new Proxy({ decisions: 50_000, mistakes: 1 }, { get: (known, name) => known[name] ?? 0 });
    expect(
      sectionsOf({ figures, parts: figures, sources: figures }, 'USD')
        .flatMap(([, lines]) => lines)
        .map(([, value]) => value),
    ).toContain('99.9%');
  });

  test('rounds that cannot be written yet are owned up to', () => {
    expect(caveats({ progress: 1, waiting: 600, skipped: { count: 0, lines: [] } })).toBe(
      'This leaves out 600 rounds that could not be written yet.',
    );
  });

  test('many skipped lines are counted, and the first few named', () => {
    expect(caveats({ progress: 0.999, waiting: 0, skipped: { count: 9, lines: [2, 30] } })).toBe(
      'Reading your hand history: 99% so far. 9 lines of your hand history could not be read, and were skipped: lines 2, 30 and 7 more.',
    );
  });
});

describe('the plot', () => {
  test('its scale is round, covers both lines, and has height even when nothing moved', () => {
    expect(moneyTicks([point(0, 30_00, -12_00), point(1, 40_00, 0, 25_00, 61_00)], 4)).toEqual([
      -20_00, 0, 20_00, 40_00, 60_00, 80_00,
    ]);
    expect(moneyTicks([point(0, 25_00, 25_00)], 5)).toEqual([25_00, 26_00]);
  });

  test('a steep line has no gaps, and keeps its extremes', () => {
    const corners = [
      { x: 0, y: 0 },
      { x: 2, y: 8 },
      { x: 2, y: 9, reach: [20] },
    ];
    expect([...columnsOf(corners)]).toEqual([
      [0, [0, 3]],
      [1, [4, 7]],
      [2, [8, 20]],
    ]);
  });
});

test.each([
  ['hit', -0.5, 'You hit. The right play.'],
  ['hit', -0.7, 'You hit. The right play, though with a perfect memory for cards you would stand.'],
  [
    'stand',
    -0.7,
    'You stood. No mistake: with a full shoe you would hit, but the cards left were on your side.',
  ],
  ['stand', -0.5, 'You stood. A mistake: it was better to hit, by less than $0.01 on average.'],
])('a replay judges %s when hitting is really worth %d', (action, hit, opinion) => {
  const full = { values: { hit: -0.54, stand: -0.541 }, best: 'hit' };
  const current = { values: { hit, stand: -0.6 }, best: hit > -0.6 ? 'hit' : 'stand' };
  const cards = ['Ts', '6h'];
  const view = {
    seats: [{ own: true, bet: 5_00, hands: [{ cards, total: totalOf(cards) }] }],
    active: { seat: 0, hand: 0 },
    dealer: { cards: ['Kd'] },
  };
  const decision = {
    action,
    verdict: { full, current, method: null, standard: lenientFinding({ full, current }) },
  };
  expect(written(stepStory({ view, decision }, { bet: 5_00, currency: 'USD' }))).toBe(
    `You had 10 and 6, total 16. Dealer shows King. ${opinion}`,
  );
});

test('dates go by the local calendar, across a month and a leap day', () => {
  const now = new Date(2004, 2, 1, 0, 30);
  expect(daysOf('yesterday', now)).toEqual({ first: '2004-02-29', last: '2004-02-29' });
  expect(daysOf('week', now)).toEqual({ first: '2004-02-24', last: '2004-03-01' });
  expect(shortTime('2004-01-31T23:59:00-11:00', now)).toBe('31 Jan 23:59');
  expect(shortTime('2003-12-31T00:01:00+13:00', now)).toBe('31 Dec 2003');
});
