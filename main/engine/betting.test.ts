import { expect, test } from 'vitest';
import { MAX_BET } from '../../shared/game/money';
import { BLINDFOLD, VEGAS } from '../../shared/game/tables';
import { step } from './engine';
import { bankrollOf } from './funds';
import { seededRandom } from './seeded';
import { run, stackedTable } from './testing';
import { viewOf } from './view';

const table = (bankroll) => stackedTable(VEGAS.rules, 'T T 8 9 T T 8 9', bankroll);
const chip = (amount) => ({ type: 'addChip', amount });
const bet = (amount) => ({ type: 'setBet', amount });
const money = ({ state }) => [viewOf(state, VEGAS.purse).bet, bankrollOf(state)];
const refusal = (state, command, { purse } = VEGAS) => step(state, command, purse, seededRandom(1)).refusal;

test('chips come back in the reverse order', () => {
  expect(money(run(table(), chip(100), chip(2500), { type: 'undoChip' }))).toEqual([100, 99_00]);
});

test('a typed bet replaces the line, and comes back smallest chip first', () => {
  expect(money(run(table(), chip(2500), bet(100_00)))).toEqual([100_00, 0]);
  expect(money(run(table(), bet(31_00), { type: 'undoChip' }, { type: 'undoChip' }))).toEqual([25_00, 75_00]);
});

test('the repeated bet is the opening one, not the doubled stake', () => {
  const over = run(table(), bet(10_00), { type: 'deal' }, { type: 'double' }).state;
  expect(money(run(over, { type: 'repeatBet' }))).toEqual([10_00, 70_00]);
  expect(money(run(over, { type: 'deal' }))).toEqual([10_00, 70_00]);
});

test('a bet that can no longer be covered is not dealt again', () => {
  const over = run(table(), bet(60_00), { type: 'deal' }, { type: 'stand' }).state;
  expect(refusal(over, { type: 'deal' })).toEqual({
    code: 'funds',
    purpose: 'bet',
    need: 60_00,
    have: 40_00,
  });
});

test('chips stop at the table limit', () => {
  expect(refusal(run(table(2 * MAX_BET), bet(MAX_BET)).state, chip(100))).toEqual({
    code: 'overLimit',
    limit: MAX_BET,
  });
});

test.each([
  [VEGAS, 99, 1000_99],
  [VEGAS, 100, null],
  [BLINDFOLD, 199_50, 399_50],
  [BLINDFOLD, 200_00, null],
])('Get Chips %#', ({ purse }, bankroll, after) => {
  expect(
    step(table(bankroll), { type: 'getChips' }, purse, seededRandom(1)).state?.players[0].bankroll ?? null,
  ).toBe(after);
});

test('Get Chips counts money on the table as held', () => {
  const allIn = run(table(), bet(100_00), { type: 'deal' }).state;
  expect(refusal(allIn, { type: 'getChips' })).toEqual({ code: 'enoughChips', below: 100 });
});
