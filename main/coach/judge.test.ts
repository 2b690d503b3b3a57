import { expect, test } from 'vitest';
import { BLINDFOLD, VEGAS } from '../../shared/tables';
import { dealt, run } from '../engine/testing';
import { costOf, judge } from './judge';

/** Deals the cards, makes the moves, and judges the last of them. */
function judged(cards, moves, { rules = VEGAS.rules, bankroll, unseen } = {}) {
  const { round } = run(dealt(rules, cards, 10_00, bankroll).state, ...moves.map((type) => ({ type }))).state;
  const decision = { ...round.decisions.at(-1), ...(unseen && { unseen }) };
  const verdict = judge(rules, round.dealer[0], decision);
  expect(costOf(rules, round.dealer[0], decision)).toBe(verdict.cost);
  return verdict;
}

test('the best play costs nothing, and another costs the difference', () => {
  expect(judged('8,T,8,7', ['split'])).toMatchObject({ mistake: false, cost: 0, full: { best: 'split' } });
  const { full, cost, mistake } = judged('8,T,8,7', ['stand']);
  expect(full.values.stand).toBeCloseTo(-0.5368, 3);
  expect(cost).toBe(full.values.split - full.values.stand);
  expect(mistake).toBe(true);
});

test('a play that the player could not afford is neither valued nor expected', () => {
  const { full, current, mistake } = judged('6,6,5,T', ['hit'], { bankroll: 15_00 });
  expect(Object.keys(full.values)).toEqual(['hit', 'stand']);
  expect([full.best, current.best, mistake]).toEqual(['hit', 'hit', false]);
});

test('a play that is better for the real shoe is no mistake, and nor is the full shoe play', () => {
  const unseen = [0, 0, 0, 0, 0, 10, 10, 10, 10, 40];
  const stood = judged('T,T,5,7', ['stand'], { unseen });
  expect([stood.full.best, stood.current.best, stood.mistake]).toEqual(['hit', 'stand', false]);
  expect(judged('T,T,5,7', ['hit'], { unseen }).mistake).toBe(false);
  expect(judged('T,T,5,7', ['double'], { unseen }).mistake).toBe(true);
});

test('insurance is a mistake unless a third of the unseen cards are tens', () => {
  const { cost, full } = judged('9,A,7,5', ['insure']);
  expect(full.best).toBe('decline');
  expect(cost).toBeCloseTo(0.5 - (1.5 * 96) / 309, 12);
  const rich = judged('9,A,7,5', ['insure'], { unseen: [1, 1, 1, 1, 1, 1, 1, 1, 1, 5] });
  expect([rich.current.best, rich.mistake]).toEqual(['insure', false]);
});

test('a split hand is no blackjack, and unlike tens split only where the table says so', () => {
  expect(
    judged('A,6,A,T,K,2', ['split', 'stand'], { rules: BLINDFOLD.rules }).full.values.stand,
  ).toBeLessThan(1);
  expect(judged('K,6,Q,T', ['stand']).full.values).not.toHaveProperty('split');
  expect(judged('K,6,Q,T', ['stand'], { rules: BLINDFOLD.rules }).full.values).toHaveProperty('split');
});
