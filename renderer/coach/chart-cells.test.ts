import { expect, test } from 'vitest';
import { pendingIn } from '../../main/coach/appraise';
import { judge } from '../../main/coach/judge';
import { dealt, run } from '../../main/engine/testing';
import { viewOf } from '../../main/engine/view';
import { strategyChart } from '../../main/odds/analyser';
import { t } from '../../shared/catalogue/t';
import { BLINDFOLD, VEGAS } from '../../shared/game/tables';
import { SYSTEMS } from '../../shared/maths/counting';
import { cellPlaceName } from '../terms/chart';
import { cellAt, handNote, placeOfHand, stepInChart } from './chart-cells';
import { costliestPlace, mistakesOnChart, shadeAt } from './chart-mistakes';

const placeName = (place) => t('common-capitalised', { text: cellPlaceName(place) });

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

test('at a Charlie table, the mark and the steps go on to the tables of longer hands', () => {
  const { rules, purse } = BLINDFOLD;
  const placeAfter = (hits) =>
    placeOfHand(
      viewOf(run(dealt(rules, 'A,T,2,T,3,3').state, ...Array(hits).fill({ type: 'hit' })).state, purse),
    );
  expect([0, 1, 2].map(placeAfter).map(placeName)).toEqual([
    'Soft 13 against a 10',
    '3-card soft 17 or less against a 10',
    '4-card soft 19 against a 10',
  ]);
  const chart = strategyChart(rules);
  expect(
    ['down', 'tableAbove', 'tableBelow'].map((step) => placeName(stepInChart(chart, placeAfter(1), step))),
  ).toEqual([
    '3-card soft 18 against a 10',
    '3-card hard 11 or less against a 10',
    '4-card hard 11 or less against a 10',
  ]);
});

test.each([
  [
    'T,4,2,T',
    100_00,
    'The chart says stand, but these very cards say hit. A row is an average of many hands.',
  ],
  ['9,4,3,T', 100_00, null],
  ['6,6,5,T', 10_00, null],
  ['A,6,A,T', 10_00, "You cannot split now, and the chart's next choice is to hit."],
  ['T,A,6,7', 100_00, null],
])('the note on %s, with %i cents, explains any play but those in the cell', (cards, bankroll, note) => {
  const { rules, purse } = VEGAS;
  const { state } = dealt(rules, cards, 10_00, bankroll);
  const method = { name: 'chart', tags: SYSTEMS.ko };
  const { standard } = judge(method, rules, state.round.dealer[0], pendingIn(state, state.round));
  expect(handNote(cellAt(strategyChart(rules), placeOfHand(viewOf(state, purse))), standard)).toBe(note);
});

test('mistakes are shaded by the number of cards only where the chart goes by it', () => {
  const row = { kind: 'hard', value: 16 };
  const topics = [undefined, 4, 4, 5].map((length) => ({ row, length, up: 7, count: 1, cost: 10 }));
  expect(mistakesOnChart(VEGAS.rules, topics)).toEqual([{ row, up: 7, count: 4, cost: 40 }]);
  expect(mistakesOnChart(BLINDFOLD.rules, topics)).toEqual([
    { row, up: 7, count: 1, cost: 10 },
    { row: { ...row, cards: 4 }, up: 7, count: 2, cost: 20 },
  ]);
});
