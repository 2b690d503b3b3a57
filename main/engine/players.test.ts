import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ACTIONS } from '../../shared/game/play';
import { VEGAS } from '../../shared/game/tables';
import { handInPlay } from '../../shared/game/view';
import { anyRules } from './arbitraries';
import { newTable, step } from './engine';
import { moneyHeld } from './funds';
import { ownersPart } from './owners-part';
import { turnOf } from './seating';
import { seededRandom } from './seeded';
import { roundNet } from './settlement';
import { isSound } from './soundness';
import { greedy, run, stackedTable } from './testing';
import { viewOf } from './view';

const LIMITS = { ...VEGAS.purse, least: 5_00, most: 500_00 };

function tableOf(kinds, firstSeat, bankrolls, table) {
  const players = kinds.map((kind, player) => ({ kind, bankroll: bankrolls[player] }));
  return {
    ...table,
    players,
    firstSeat,
    seats: kinds.map((_, player) => ({ player, line: [], lastBet: 0 })),
  };
}

const stacked = (kinds, firstSeat, cards, bankrolls = [100_00, 100_00, 100_00]) =>
  tableOf(kinds, firstSeat, bankrolls, stackedTable(VEGAS.rules, cards));
const bet = (amount) => [{ type: 'setBet', amount }, { type: 'deal' }];
const bankrolls = ({ players }) => players.map(({ bankroll }) => bankroll);

test('people bet and play in turn from the first seat, and each is paid their own', () => {
  let { state } = run(stacked(['person', 'rival', 'person'], 2, 'T 9 T 7  T 7 9 T'), ...bet(20_00));
  expect([turnOf(state), state.round, viewOf(state, VEGAS.purse).bet]).toEqual([0, null, 0]);
  ({ state } = run(state, ...bet(10_00)));
  expect([turnOf(state), handInPlay(viewOf(state, VEGAS.purse)).total.points]).toEqual([2, 20]);
  ({ state } = run(state, { type: 'stand' }));
  expect([turnOf(state), handInPlay(viewOf(state, VEGAS.purse)).total.points]).toEqual([0, 16]);
  ({ state } = run(state, { type: 'stand' }));
  expect(bankrolls(state)).toEqual([90_00, 105_00, 120_00]);
  expect(ownersPart(state.round)).toMatchObject({
    bets: { bySpot: [10_00] },
    decisions: [{ action: 'stand' }],
  });
});

test('each person is asked about insurance', () => {
  const { state } = run(stacked(['person', 'person'], 0, '9 9 A  9 9 K'), ...bet(10_00), ...bet(20_00), {
    type: 'decline',
  });
  expect(viewOf(state, VEGAS.purse).insurance.cost).toBe(10_00);
  expect(bankrolls(run(state, { type: 'insure' }).state)).toEqual([90_00, 100_00]);
});

test('a rival plays with their own chips, and sits out without any, where a regular buys more', () => {
  const handsAt = (kind, bankroll) =>
    run(stacked(['person', kind], 1, '8 T 6 8 T T T T', [100_00, bankroll]), ...bet(10_00)).state.round
      .seats[1].hands.length;
  expect([
    handsAt('rival', 10_00),
    handsAt('rival', 9_00),
    handsAt('rival', 0),
    handsAt('regular', 0),
  ]).toEqual([2, 1, 0, 2]);
});

test("under any rules and seating, each player's money changes by their seats' results alone", () => {
  const anyKinds = fc
    .array(fc.constantFrom('person', 'rival'), { maxLength: 4 })
    .map((kinds) => ['person', ...kinds]);
  const anyBankrolls = fc.array(
    fc.integer({ min: 5, max: 90 }).map((dollars) => 100 * dollars),
    { minLength: 5, maxLength: 5 },
  );
  fc.assert(
    fc.property(anyRules, anyKinds, anyBankrolls, fc.nat(), (rules, kinds, money, seed) => {
      const random = seededRandom(seed);
      let state = tableOf(kinds, 0, money, newTable(rules, 0, random));
      const expected = bankrolls(state);
      for (let moves = 0; moves < 200; moves++) {
        const command =
          random(4) === 0 ? { type: 'setBet', amount: 5_00 } : { type: ['deal', ...ACTIONS][random(8)] };
        const next = step(state, command, LIMITS, random, greedy);
        if (next.refusal) continue;
        state = next.state;
        if (next.events.some(({ type }) => type === 'settled')) {
          for (const player of expected.keys()) expected[player] += roundNet(state.round, player);
          state = { ...state, firstSeat: (state.firstSeat + 1) % kinds.length };
        }
        expect([isSound(state), expected.map((_, player) => moneyHeld(state, player))]).toEqual([
          true,
          expected,
        ]);
      }
    }),
    { numRuns: 60 },
  );
});
