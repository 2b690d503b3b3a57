import { expect, test } from 'vitest';
import { chanceBroke, chanceOfWinning } from '../../renderer/lab/outlook';
import { strategyOf } from './strategy';
import { builtLab, USUAL } from './testing';

const { loadTrips } = builtLab();

// Each round has a fresh shoe and a bet of 1, so the trip is nearly a plain random walk.
const FLAT = { ...USUAL, rules: { ...USUAL.rules, maxSplitHands: 2, reshuffleAt: 0.25 } };
const ENDLESS = { safe: Infinity, hopeless: Infinity };
const play = (terms) =>
  loadTrips().simulateTrips(FLAT, strategyOf(FLAT), { cash: null, risk: 0.05, ...terms }, ENDLESS);

test('with many bets in hand, played trips agree with the formulas', () => {
  const { carry, lose, reach, trips } = play({ rounds: 1000, cash: 50, goal: 30 });
  // A real walk steps past a line, by about 0.7 of a bet.
  const walk = { bankroll: 50, win: -0.0065, sd: 1.155 };
  expect(trips).toBeGreaterThan(9000);
  expect(Math.abs(lose - chanceBroke(walk, 1000))).toBeLessThan(0.015);
  expect(Math.abs(reach - chanceOfWinning(walk, 1000, 30.7))).toBeLessThan(0.015);
  expect(Math.abs(chanceBroke({ ...walk, bankroll: carry }, 1000) - 0.05)).toBeLessThan(0.01);
});

test('one bet for one round is lost as often as a round is', () => {
  const { lose, reach } = play({ rounds: 1, cash: 1, goal: 1 });
  expect(Math.abs(lose - 0.48)).toBeLessThan(0.012);
  expect(Math.abs(reach - 0.433)).toBeLessThan(0.012);
});
