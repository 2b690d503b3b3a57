import { expect, test } from 'vitest';
import { bankrollAt, chanceBehind, chanceBroke } from './outlook';

/** The exact chances of each bankroll, after winning or losing 1 each round until it is gone. */
function coinTosses(bankroll, win, rounds) {
  let chances = Array.from({ length: bankroll + rounds + 2 }, (_, amount) => Number(amount === bankroll));
  for (let round = 0; round < rounds; round++) {
    const before = chances;
    chances = before.map(
      (chance, amount) =>
        (amount === 0 ? chance : 0) +
        (amount > 1 ? (before[amount - 1] * (1 + win)) / 2 : 0) +
        ((before[amount + 1] ?? 0) * (1 - win)) / 2,
    );
  }
  return (amount) => chances.slice(0, Math.floor(amount) + 1).reduce((sum, chance) => sum + chance);
}

test.each([0.02, 0, -0.01])('agrees with an exact walk that wins %d a round', (win) => {
  const [walk, rounds] = [{ bankroll: 40, win, sd: Math.sqrt(1 - win ** 2) }, 1501];
  const atMost = coinTosses(walk.bankroll, win, rounds);
  expect(chanceBroke(walk, rounds)).toBeCloseTo(atMost(0), 2);
  expect(chanceBehind(walk, rounds)).toBeCloseTo(atMost(walk.bankroll), 2);
  for (const share of [0.05, 0.5, 0.75, 0.95]) {
    const amount = bankrollAt(walk, rounds, share);
    if (atMost(0) > share) expect(amount).toBe(0);
    else expect(Math.abs(atMost(amount) - share)).toBeLessThan(0.012);
  }
});

test('in the end, the chance of being broke is the risk of ruin', () => {
  expect(chanceBroke({ bankroll: 10_000, win: 0.211, sd: 48.7 }, 1e9)).toBeCloseTo(0.1687, 3);
});

test('a huge bankroll in a losing game falls along a plain bell curve', () => {
  const walk = { bankroll: 1e9, win: -0.5, sd: 10 };
  expect(chanceBroke(walk, 1e4)).toBe(0);
  expect(bankrollAt(walk, 1e4, 0.95) - 1e9).toBeCloseTo(-5000 + 1645, -1);
});
