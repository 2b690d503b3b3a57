import { totalOf } from '../../shared/game/cards';
import type { Cents } from '../../shared/game/money';
import type { Command } from '../../shared/game/play';
import type { Rules } from '../../shared/game/rules';
import { VEGAS } from '../../shared/game/tables';
import { newTable, step } from './engine';
import { seededRandom } from './seeded';
import { stackShoe } from './stacking';
import type { Policy, Step, TableState } from './state';

/** Other players who use up as many cards as they can. */
export const greedy: Policy = (_rules, cards, _up, allowed) =>
  allowed.includes('split')
    ? 'split'
    : allowed.includes('hit') && totalOf(cards).points < 19
      ? 'hit'
      : 'stand';

export function stackedTable(rules: Rules, cards: string, bankroll: Cents = 100_00): TableState {
  const random = seededRandom(1);
  const state = newTable(rules, bankroll, random);
  const shoe = stackShoe(state.shoe, cards, random);
  if (!shoe.ok) throw new Error(`${shoe.problem.code}: ${shoe.problem.typed}`);
  return { ...state, shoe: shoe.value };
}

/** Runs commands that must all be legal, and gives the last step. */
export function run(state: TableState, ...commands: Command[]): Step {
  let last: Step = { state, events: [] };
  for (const command of commands) {
    const next = step(last.state, command, VEGAS.purse, seededRandom(2), greedy);
    if ('refusal' in next) throw new Error(`${command.type} was refused: ${next.refusal.code}`);
    last = next;
  }
  return last;
}

export const dealt = (rules: Rules, cards: string, bet: Cents = 10_00, bankroll?: Cents): Step =>
  run(stackedTable(rules, cards, bankroll), { type: 'setBet', amount: bet }, { type: 'deal' });
