import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { betAt, MOST_STEPS, RampSchema } from '../../shared/maths/ramp';
import { chipBets } from './chip-bets';
import { neverFalling } from './smoothing';
import { suggestRamp } from './suggest';

const VARIANCE = 1.3;
/** So many rounds that the figures are taken as they are. */
const exact = (rows) => ({
  rounds: 1e18,
  byCount: rows.map(([count, share, edge]) => ({
    count,
    share,
    edge,
    error: 0,
    variance: VARIANCE,
    hands: 1,
  })),
});
const SHOE = [
  [0, 0.7, -0.008],
  [1, 0.15, 0.006],
  [2, 0.1, 0.015],
  [3, 0.05, 0.03],
];
const TERMS = { bankroll: 2000, spread: 8, risk: 0.05, least: 1, most: 999_999_999 };

function figures(rows, betOf) {
  const sum = (value) =>
    rows.reduce((total, [count, share, edge]) => total + share * value(edge, betOf(count)), 0);
  const win = sum((edge, bet) => edge * bet);
  const variance = sum((edge, bet) => (VARIANCE + edge ** 2) * bet ** 2) - win ** 2;
  return { win, ruin: (bankroll) => (win > 0 ? Math.exp((-2 * win * bankroll) / variance) : 1) };
}

/** The win of the best of all ramps over four counts that can be made with chips. */
function bruteForce(rows, { bankroll, spread, risk, least, most }) {
  const from = (low, high = most) => chipBets(least, most).filter((bet) => bet >= low && bet <= high);
  let best = 0;
  for (const a of from(least))
    for (const b of from(a, a * spread))
      for (const c of from(b, a * spread))
        for (const d of from(c, a * spread)) {
          const { win, ruin } = figures(rows, (count) => [a, b, c, d][count]);
          if (win > best && ruin(bankroll) <= risk) best = win;
        }
  return best;
}

test('bets are those that are easy to make with chips, and the limits', () => {
  expect(chipBets(25, 1000)).toEqual([
    25, 30, 35, 40, 45, 50, 75, 100, 125, 150, 175, 200, 225, 250, 300, 350, 400, 450, 500, 600, 700, 800,
    900, 1000,
  ]);
  expect([chipBets(3, 12), chipBets(10, 10), chipBets(2400, 3600)]).toEqual([
    [3, 4, 5, 10, 12],
    [10],
    [2400, 2500, 3000, 3500, 3600],
  ]);
});

describe('the best ramp', () => {
  const DIPPING = SHOE.map(([count, share, edge]) => [count, share, count === 2 ? 0.002 : edge]);
  test.each([
    [SHOE, {}],
    [SHOE, { bankroll: 3000, spread: 4 }],
    [SHOE, { bankroll: 2500, risk: 0.2, spread: 20 }],
    [SHOE, { bankroll: 9000, least: 5 }],
    [SHOE, { bankroll: 1e6 }],
    [DIPPING, { bankroll: 3000, spread: 12 }],
  ])('keeps its terms, and wins within 2%% of brute force: %#', (rows, change) => {
    const terms = { ...TERMS, most: 50, ...change };
    const { ramp, win } = suggestRamp(exact(rows), terms).value;
    const bets = rows.map(([count]) => betAt(ramp, count));
    const truth = figures(rows, (count) => bets[count]);
    expect(v.is(RampSchema, ramp)).toBe(true);
    expect(bets).toEqual(bets.toSorted((one, other) => one - other));
    expect(bets[0]).toBeGreaterThanOrEqual(terms.least);
    expect(bets[3]).toBeLessThanOrEqual(Math.min(terms.most, bets[0] * terms.spread));
    expect(truth.ruin(terms.bankroll)).toBeLessThanOrEqual(terms.risk);
    expect(win).toBeCloseTo(truth.win, 6);
    expect(win / bruteForce(rows, terms)).toBeGreaterThan(0.98);
  });

  test("is Kelly's bet where every count wins, at Kelly's risk", () => {
    const rows = [
      [0, 0.6, 0.01],
      [1, 0.4, 0.02],
    ];
    const { ramp } = suggestRamp(exact(rows), { ...TERMS, bankroll: 1e6, risk: Math.exp(-2) }).value;
    for (const [count, , edge] of rows)
      expect(betAt(ramp, count) / ((1e6 * edge) / VARIANCE)).toBeCloseTo(1, 1);
  });

  test('is refused where the spread or the limits leave no way to win, whatever the bankroll', () => {
    for (const change of [{ spread: 1 }, { least: 10, most: 14 }])
      expect(suggestRamp(exact(SHOE), { ...TERMS, bankroll: 1e8, ...change }).problem).toEqual({
        code: 'cannotWin',
      });
  });

  test('names the least bankroll that would do', () => {
    const terms = { ...TERMS, least: 25, bankroll: 500 };
    const { needed } = suggestRamp(exact(SHOE), terms).problem;
    expect(suggestRamp(exact(SHOE), { ...terms, bankroll: needed }).ok).toBe(true);
    expect(suggestRamp(exact(SHOE), { ...terms, bankroll: needed - 1 }).problem).toEqual({
      code: 'bankrollTooSmall',
      needed,
    });
  });

  /** A bell of counts from -`reach` to `reach`, whose edge climbs from -5.5% to 4.5%. */
  const bell = (reach) => {
    const counts = Array.from({ length: 2 * reach + 1 }, (_, index) => index - reach);
    const weight = (count) => Math.exp(-8 * (count / reach) ** 2);
    const all = counts.reduce((sum, count) => sum + weight(count), 0);
    return counts.map((count) => [count, weight(count) / all, (0.05 * count) / reach - 0.005]);
  };

  test('is not fooled by luck at a rare count', () => {
    const terms = { ...TERMS, bankroll: 100_000, spread: 50 };
    const rampWith = (luck) => {
      const rows = bell(10).map(([count, share, edge]) => [count, share, edge + (count === 8 ? luck : 0)]);
      return suggestRamp({ ...exact(rows), rounds: 1e6 }, terms).value.ramp;
    };
    // Three errors, which taken at face value would more than treble the bet. One step of chips can add half.
    expect(betAt(rampWith(0.1), 8) / betAt(rampWith(0), 8)).toBeLessThanOrEqual(1.5);
  });

  test("follows the bend of a running count's edge, and so foretells the win", () => {
    const rows = bell(30).map(([count, share]) => [count, share, Math.max(0, count) * 0.0025 - 0.008]);
    const terms = { ...TERMS, bankroll: 20_000, spread: 12 };
    const { ramp, win } = suggestRamp({ ...exact(rows), rounds: 1e7 }, terms).value;
    expect(win / figures(rows, (count) => betAt(ramp, count)).win).toBeCloseTo(1, 1);
  });

  test('has few enough steps for the table, however fine the count', () => {
    const { ramp } = suggestRamp(exact(bell(300)), { ...TERMS, bankroll: 1e6, spread: 50 }).value;
    expect(v.is(RampSchema, ramp)).toBe(true);
    expect(ramp.length).toBeGreaterThan(MOST_STEPS / 2);
  });
});

test('values that fall are pooled by their weights', () => {
  const points = [
    [1, 1],
    [5, 1],
    [6, 1],
    [1, 2],
    [9, 1],
  ].map(([value, weight]) => ({ value, weight }));
  expect(neverFalling(points)).toEqual([1, 3.25, 3.25, 3.25, 9]);
});
