import { expect, test } from 'vitest';
import { BUILT_IN_TABLES } from '../../shared/game/tables';
import { step } from './engine';
import { scenarios } from './fixtures/scenarios.json';
import { bankrollOf } from './funds';
import { seededRandom } from './seeded';
import { dealt } from './testing';

test.each(scenarios)('$table: $name', ({ table, bankroll, bet, cards, actions, net }) => {
  const { rules, purse } = BUILT_IN_TABLES.find(({ id }) => id === table);
  let { state } = dealt(rules, cards, bet * 100, bankroll * 100);
  for (const action of actions) {
    const before = structuredClone(state);
    const outcome = step(state, { type: action.replace('!', '') }, purse, seededRandom(3));
    expect('refusal' in outcome, action).toBe(action.startsWith('!'));
    expect(state).toEqual(before);
    state = outcome.state ?? state;
  }
  expect(state.round.phase).toBe('over');
  expect(bankrollOf(state)).toBe((bankroll + net) * 100);
  expect(state.round.drawn.map(([rank]) => rank).join(' ')).toBe(cards);
});
