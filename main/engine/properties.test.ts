import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { CHIPS } from '../../shared/game/money';
import { MOVES } from '../../shared/game/play';
import { BLINDFOLD } from '../../shared/game/tables';
import { ownHands } from '../../shared/game/view';
import { sum } from '../../shared/maths/sum';
import { anyCommand, anyRules, anySeating } from './arbitraries';
import { newTable, step } from './engine';
import { bankrollOf, moneyHeld } from './funds';
import { allowedActions } from './legality';
import { seededRandom } from './seeded';
import { isSound } from './soundness';
import { stackShoe } from './stacking';
import { openRound, TableStateSchema } from './state';
import { greedy, run } from './testing';
import { viewOf } from './view';

const { purse } = BLINDFOLD;
const options = { seed: 1994, numRuns: 150 };

/** Calls `check` with each state, command and outcome of many random games. */
function overRandomGames(check) {
  let settled = 0;
  const commands = fc.array(anyCommand, { minLength: 90, maxLength: 150 });
  fc.assert(
    fc.property(anyRules, fc.integer(), fc.nat(300_00), commands, (rules, seed, bankroll, commands) => {
      const random = seededRandom(seed);
      let state = newTable(rules, bankroll, random);
      for (const command of commands) {
        const saved = JSON.stringify(state);
        const outcome = step(state, command, purse, random, greedy);
        check({ state, saved, command, outcome });
        if (outcome.events?.some(({ type }) => type === 'settled')) settled++;
        state = outcome.state ?? state;
      }
    }),
    options,
  );
  expect(settled).toBeGreaterThan(500);
}

test('money changes hands only by the results shown and by gifts', () =>
  overRandomGames(({ state, outcome: { state: after, events } }) => {
    if (!after) return;
    const view = viewOf(after, purse);
    const results = [...ownHands(view).map(({ result }) => result?.net), view.insurance?.net ?? 0];
    const won = events.some(({ type }) => type === 'settled') ? sum(results) : 0;
    const gifts = sum(events.filter(({ type }) => type === 'gift').map(({ amount }) => amount));
    const lost = view.phase === 'playing' ? sum(results.filter((net) => net < 0)) : 0;
    expect(view.bankroll + view.bet).toBe(moneyHeld(state) + won + gifts + lost);
    expect(Number.isInteger(view.bankroll) && view.bankroll >= 0).toBe(true);
  }));

test('every card is somewhere, and every state can be saved', () =>
  overRandomGames(({ outcome: { state } }) => {
    if (state) expect(isSound(state) && v.is(TableStateSchema, state)).toBe(true);
  }));

test('no command, refused or not, alters the state that it was given', () =>
  overRandomGames(({ state, saved }) => expect(JSON.stringify(state) === saved).toBe(true)));

test('the view foretells each refusal', () =>
  overRandomGames(({ state, command, outcome }) => {
    const { refusals, chipRefusals } = viewOf(state, purse);
    if (MOVES.includes(command.type)) expect(refusals[command.type]).toEqual(outcome.refusal ?? null);
    if (command.type === 'addChip') expect(chipRefusals[command.amount]).toEqual(outcome.refusal ?? null);
  }));

test('neither the view nor the events depend on the hole card or the order of the shoe', () =>
  overRandomGames(({ outcome: { state, events } }) => {
    if (!state || !openRound(state)) return;
    const [up, hole] = state.round.dealer;
    // After a peek the player knows that there is no blackjack, so the stand-in must not make one.
    const other = state.shoe.cards.find((card) => card !== hole && /^[2-9]/.test(card));
    if (!other) return;
    const shoe = {
      ...state.shoe,
      cards: state.shoe.cards.with(state.shoe.cards.indexOf(other), hole).reverse(),
    };
    const swapped = { ...state, shoe, round: { ...state.round, dealer: [up, other] } };
    expect(viewOf(swapped, purse)).toEqual(viewOf(state, purse));
    expect(events.filter((event) => event.hand === 'dealer' && event.index > 0)).toEqual([]);
  }));

test('every round ends, whichever legal actions are chosen and however often the shoe runs dry', () => {
  let refills = 0;
  fc.assert(
    fc.property(anyRules, anySeating, fc.integer(), fc.boolean(), (rules, seating, seed, tight) => {
      const random = seededRandom(seed);
      let state = newTable(tight ? { ...rules, decks: 1, reshuffleAt: 0.9 } : rules, 1e8, random, seating);
      for (let round = 0; round < 15; round++) {
        ({ state } = run(state, { type: 'setBet', amount: CHIPS[0] }, { type: 'deal' }));
        for (let moves = 0; openRound(state); moves++) {
          const allowed = allowedActions(state);
          expect(allowed.length > 0 && moves < 90).toBe(true);
          const next = run(state, {
            type: allowed.includes('split') ? 'split' : allowed[random(allowed.length)],
          });
          refills += next.events.filter(({ discardsOnly }) => discardsOnly).length;
          ({ state } = next);
          expect(isSound(state)).toBe(true);
        }
      }
      expect(isSound(state)).toBe(true);
    }),
    options,
  );
  expect(refills).toBeGreaterThan(10);
});

test('one deck serves five seats that split all they can, even when every card is on the table', () => {
  const rules = { ...BLINDFOLD.rules, charlie: null, reshuffleAt: 0.9 };
  let gathered = 0;
  fc.assert(
    fc.property(
      fc.integer(),
      fc.shuffledSubarray([...'A23456789'], { minLength: 5, maxLength: 5 }),
      fc.constantFrom(1, 2, 3),
      (seed, pairs, spots) => {
        const random = seededRandom(seed);
        const table = newTable(rules, 1000_00, random, { spots, others: 5 - spots });
        const { value: shoe } = stackShoe(
          table.shoe,
          [...pairs, 'K', ...pairs, 'Q', pairs[0], pairs[0], pairs[1], pairs[1]].join(' '),
          random,
        );
        let { state } = run({ ...table, shoe }, { type: 'setBet', amount: 10_00 }, { type: 'deal' });
        while (openRound(state)) {
          expect(isSound(state) && v.is(TableStateSchema, state)).toBe(true);
          ({ state } = run(state, {
            type: ['split', 'hit'].find((play) => allowedActions(state).includes(play)),
          }));
        }
        gathered += Number(state.round.drawn.length > 52);
        expect([isSound(state), bankrollOf(state)]).toEqual([true, 1000_00 + viewOf(state, purse).net]);
      },
    ),
    options,
  );
  expect(gathered).toBeGreaterThan(1);
});
