// Plays a counter's long run through the real engine by each method, and checks that luck comes to nothing.
import { expectationOf } from '../../main/coach/expectation';
import { playBy } from '../../main/coach/testing';
import { newTable, step } from '../../main/engine/engine';
import { ownersPart } from '../../main/engine/owners-part';
import { seededRandom } from '../../main/engine/seeded';
import { roundNet } from '../../main/engine/settlement';
import { shuffled, unseenCounts } from '../../main/engine/shoe';
import { openRound, type TableState } from '../../main/engine/state';
import { analyseRound } from '../../main/odds/analyser';
import { chartPlay } from '../../main/odds/chart-play';
import type { Command } from '../../shared/game/play';
import { USUAL_RULES, VEGAS } from '../../shared/game/tables';
import { METHODS, type Method } from '../../shared/maths/coach';
import { countOfShoe, SYSTEMS } from '../../shared/maths/counting';
import { betAt } from '../../shared/maths/ramp';
import { sum } from '../../shared/maths/sum';

const RULES = { ...USUAL_RULES, decks: 1 };
const RAMP = [
  [1, 1],
  [2, 4],
  [4, 8],
] as const;
const SHOES = 800;
/** Valuing a shoe takes far longer than playing a round, so each is dealt again in this many orders. */
const ORDERS = 50;
const MOST_ERRORS = 4;

function run(method: Method): Record<string, number> {
  const random = seededRandom(1994);
  const after = (state: TableState, command: Command): TableState => {
    const next = step(state, command, VEGAS.purse, random, chartPlay);
    if ('refusal' in next) throw new Error(next.refusal.code);
    return next.state;
  };

  const totals = { net: 0, deviating: 0, luck: 0, squares: 0 };
  let table = newTable(RULES, 1e12, random, { spots: 1, others: 1 });
  for (let shoes = 0; shoes < SHOES; shoes++) {
    const [start, unseen] = [table, unseenCounts(table)];
    const [shoeEdge, amount] = [
      analyseRound(RULES, unseen),
      100 * betAt(RAMP, countOfShoe(method.tags, unseen)),
    ];
    for (let order = 0; order < ORDERS; order++) {
      table = { ...start, shoe: { ...start.shoe, cards: shuffled(start.shoe.cards, random) } };
      table = after(after(table, { type: 'setBet', amount }), { type: 'deal' });
      while (openRound(table)) table = after(table, { type: playBy(method, table) });
      if (!table.round) throw new Error('No round was played.');
      const { edge, costs, deviating } = expectationOf(ownersPart(table.round), method, unseen, shoeEdge);
      const luck = roundNet(table.round) - edge + sum(costs);
      totals.net += roundNet(table.round);

      totals.deviating += deviating;
      totals.luck += luck;
      totals.squares += luck * luck;
    }
  }
  const { squares, ...parts } = totals;
  const perRound = (cents: number): number => Number((cents / (SHOES * ORDERS)).toFixed(2));
  return Object.fromEntries(
    Object.entries({ ...parts, error: Math.sqrt(squares) }).map(([name, cents]) => [name, perRound(cents)]),
  );
}

const results = Object.fromEntries(METHODS.map((name) => [name, run({ name, tags: SYSTEMS['hi-lo'] })]));
console.log(
  `Cents a round, over ${SHOES * ORDERS} rounds at one deck with a $1 to $8 ramp and one other player:`,
);
console.table(results);
if (Object.values(results).some(({ luck = NaN, error = 0 }) => !(Math.abs(luck) < MOST_ERRORS * error))) {
  console.error(`Luck is more than ${MOST_ERRORS} standard errors from nothing.`);
  process.exitCode = 1;
}
