import { expect, test } from 'vitest';
import { dealt } from '../../main/engine/testing';
import { viewOf } from '../../main/engine/view';
import { strategyChart } from '../../main/odds/analyser';
import { BLINDFOLD, VEGAS } from '../../shared/tables';
import { placeName, placeOfHand, stepInChart } from './chart-cells';
import { costliestPlace, shadeAt } from './chart-mistakes';

test.each([
  ['K,6,K,7', VEGAS, 100_00, 'Pair of 10s against a 6'],
  ['K,6,Q,7', VEGAS, 100_00, 'Hard 20 against a 6'],
  ['K,6,Q,7', BLINDFOLD, 100_00, 'Pair of 10s against a 6'],
  ['8,8,8,7', VEGAS, 10_00, 'Hard 16 against an 8'],
  ['8,A,8,7', VEGAS, 100_00, 'Pair of 8s against an ace'],
  ['A,6,A,7', VEGAS, 10_00, 'Pair of aces against a 6'],
  ['7,J,A,7', VEGAS, 100_00, 'Soft 18 against a 10'],
])('the deal %s is marked in its own cell', (cards, { rules, purse }, bankroll, name) => {
  expect(placeName(placeOfHand(viewOf(dealt(rules, cards, 10_00, bankroll).state, purse)))).toBe(name);
});

test('steps stop at the edges of the chart, and run on between its tables', () => {
  const chart = strategyChart(VEGAS.rules);
  const after = (...steps) =>
    placeName(
      steps.reduce((from, step) => stepInChart(chart, from, step), { kind: 'hard', value: 5, up: 2 }),
    );
  expect(after('up', 'left', 'tableAbove')).toBe('Hard 5 against a 2');
  expect(after('tableBelow', 'up', 'last', 'right')).toBe('Hard 20 against an ace');
  expect(after('tableBelow', 'tableBelow', 'tableBelow', 'down', 'tableAbove')).toBe(
    'Pair of 2s against a 2',
  );
});

test('the costliest mistakes are darkest, and the cheapest still show', () => {
  const row = { kind: 'hard', value: 16 };
  const mistakes = [0, 900, 450].map((cost, index) => ({ row, up: index + 2, count: 1, cost }));
  expect([2, 3, 4, 5].map((up) => shadeAt(mistakes, { ...row, up }))).toEqual([1, 3, 2, 0]);
  expect(costliestPlace(mistakes)).toEqual({ ...row, up: 3 });
});
