import { expect, test } from 'vitest';
import { CHART_UP_CARDS, chartRowOf } from '../../shared/odds';
import { BLINDFOLD, VEGAS } from '../../shared/tables';
import { analyseHand, strategyChart } from './analyser';

const rules = { ...VEGAS.rules, dealerHitsSoft17: true, doubleAfterSplit: true, lateSurrender: true };
const chart = strategyChart(rules);
const LETTERS = { hit: 'H', stand: 'S', double: 'D', split: 'P', surrender: 'R' };

function cellsFor(rows, cards) {
  const { kind, value } = chartRowOf(cards);
  return rows.find((row) => row.kind === kind && row.value === value)?.cells;
}
const cellFor = (rows, cards, up) => cellsFor(rows, cards)[CHART_UP_CARDS.indexOf(up)];
const written = ({ best, fallback }) => LETTERS[best] + (LETTERS[fallback] ?? '').toLowerCase();

test.each([
  [[5, 4], 'H Dh Dh Dh Dh H H H H H'],
  [[10, 2], 'H H S S S H H H H H'],
  [[4, 5, 7], 'S S S S S H H Rh Rh Rh'],
  [[10, 7], 'S S S S S S S S S Rs'],
  [[10, 6, 4], 'S S S S S S S S S S'],
  [[1, 7], 'Ds Ds Ds Ds Ds S S H H H'],
  [[8, 8], 'Ps Ps Ps Ps Ps Ph Ph Ph Ph Rp'],
  [[9, 9], 'Ps Ps Ps Ps Ps S Ps Ps S S'],
])('gives the well-known six-deck row for %j', (cards, row) => {
  expect(cellsFor(chart, cards).map(written).join(' ')).toBe(row);
});

test('weights the hands of a row by their chances', () => {
  const hit = (cards) => analyseHand({ rules, cards, up: 5 }).hit;
  expect(cellFor(chart, [10, 6], 5).values.hit).toBeCloseTo((4 * hit([10, 6]) + hit([9, 7])) / 5, 12);
  expect(cellFor(chart, [2, 3], 1).values.hit).toBeCloseTo(
    analyseHand({ rules, cards: [2, 3], up: 1 }).hit,
    12,
  );
});

test('follows the rules of a Charlie table without a peek', () => {
  const blindfold = strategyChart(BLINDFOLD.rules);
  expect([cellFor(blindfold, [5, 6], 10).best, cellFor(blindfold, [8, 8], 10).best]).toEqual(['hit', 'hit']);
  expect(cellFor(blindfold, [1, 4, 6], 6).values).toMatchObject({ hit: expect.any(Number), double: null });
  expect(cellsFor(chart, [1, 4, 6])).toBeUndefined();
});
