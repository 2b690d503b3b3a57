import type { Counts } from '../../shared/game/cards';
import type { Play } from '../../shared/game/play';
import type { Rules } from '../../shared/game/rules';
import { EXACTLY, isBalanced, type Tags } from '../../shared/maths/counting';
import { CHART_UP_CARDS, rowKey, type ChartRowId, type PlayValues } from '../../shared/maths/odds';
import { sum } from '../../shared/maths/sum';
import { insurancePays } from '../engine/payouts';
import { bestPlay, mapValues } from './best-play';
import { averageValues, byRow, chartRows, dealsByRow } from './chart';
import { chanceOfDrawing, countOf, fullShoe, minus, without } from './counts';
import { twoCardDeals, withOneMore, type Deal } from './deals';
import { handOf, VALUES } from './hands';
import { averageShoe, countSteps, leanOf, openingCounts, scaleOf, type CountStep } from './lean';
import { playValues } from './plays';
import { Solver } from './solver';

/** The Hi-Lo true counts at which shoes are analysed. Values between two are all but straight. */
const KNOTS = [-12, -8, -4, 0, 4, 8, 12];

interface Knot {
  lean: number;
  values: PlayValues;
  /** How often the cell comes in such a shoe, beside a full one. */
  often: number;
}

export interface CountCell {
  row: ChartRowId;
  up: number;
  /** How often a round brings it with two cards, and with three. A row of longer hands has neither. */
  dealt: number;
  drawn: number;
  knots: Knot[];
  /** Off a full shoe, as the chart has it. */
  fresh: Omit<Knot, 'often'>;
}

/** What each play in each cell of the chart is worth at each count. It is plain data, so a thread can be sent it. */
export interface CountTable {
  steps: CountStep[];
  cells: Record<string, CountCell>;
  /** For an unbalanced system, the counts that are played by the chart because every shoe starts there. */
  opening: [low: number, high: number] | null;
  /** For each step, the share of tens behind an ace. */
  tens: number[];
}

const keyOf = (row: ChartRowId, up: number): string => `${rowKey(row)} ${up}`;

const chanceOfAny = (deals: readonly Deal[]): number => deals.reduce((sum, { chance }) => sum + chance, 0);

/** How many of each card these hands hold on average. They are of one length, so it leaves their average lean. */
function averageHand(deals: readonly Deal[]): Counts {
  const [counts, total] = [VALUES.map(() => 0), chanceOfAny(deals)];
  for (const { cards, chance } of deals)
    for (const card of cards) counts[card - 1] = countOf(counts, card) + chance / total;
  return counts;
}

/** Hands of three cards share a row's choice between hit and stand, so they have their say in it. */
function withLongerHands(first: PlayValues, all: PlayValues): PlayValues {
  if (first.hit === null || all.hit === null) return first;
  const [better, lead] = [Math.max(first.stand, first.hit), all.stand - all.hit];
  return { ...first, stand: better + Math.min(lead, 0), hit: better - Math.max(lead, 0) };
}

const halfway = (low: Knot, high: Knot): CountCell['fresh'] => ({
  lean: (low.lean + high.lean) / 2,
  values: mapValues(low.values, (value, play) => (value + (high.values[play] ?? value)) / 2),
});

/** At a Charlie table they have rows of their own. */
function longerHands(rules: Rules, up: number, pool: Counts): Deal[] {
  if (rules.charlie !== null) return [];
  const solver = new Solver(rules, handOf([up]), pool, minus(pool, pool));
  const hit = twoCardDeals(pool).filter(({ cards }) => bestPlay(playValues(solver, cards)) === 'hit');
  return withOneMore(pool, hit).filter(({ chance }) => chance > 0);
}

function columnOf(rules: Rules, tags: Tags, up: number): CountCell[] {
  const pool = without(fullShoe(rules), up);
  const [dealsOf, longer] = [dealsByRow(rules, pool), byRow(rules, longerHands(rules, up, pool))];
  const solvers = KNOTS.map((knot) => {
    const shoe = without(averageShoe(rules, tags, knot * scaleOf(tags)), up);
    return new Solver(rules, handOf([up]), shoe, minus(pool, pool));
  });
  // A peek that finds a blackjack leaves nothing to decide.
  const blackjack = rules.dealerPeeks && (up === 1 || up === 10) ? chanceOfDrawing(pool, [11 - up]) : 0;
  const upChance = chanceOfDrawing(fullShoe(rules), [up]) * (1 - blackjack);
  const fullSolver = solvers[KNOTS.indexOf(0)] as Solver;
  return chartRows(rules).map((row) => {
    const [first, later] = [dealsOf(row), longer(row)];
    const all = [...first, ...later];
    const held = [first, later]
      .filter((deals) => deals.length > 0)
      .map((deals) => ({ chance: chanceOfAny(deals), counts: averageHand(deals) }));
    const knotAt = (solver: Solver): Knot => {
      // The player has counted their own cards too.
      const leans = held.map(({ chance, counts }) => chance * leanOf(tags, minus(solver.pool, counts)));
      const values = averageValues(solver, first);
      const richness = (card: number): number =>
        (countOf(solver.pool, card) + Number(card === up)) / countOf(fullShoe(rules), card);
      const chances = all.map(({ cards, chance }) =>
        cards.reduce((product, card) => product * richness(card), chance),
      );
      return {
        lean: leans.reduce((sum, each) => sum + each) / chanceOfAny(all),
        often: (richness(up) * sum(chances)) / chanceOfAny(all),
        values: later.length > 0 ? withLongerHands(values, averageValues(solver, all)) : values,
      };
    };
    const [low, high] = [knotAt(solvers[0] as Solver), knotAt(solvers.at(-1) as Solver)];
    // Most longer hands are played alike at both ends. They have no index, so the shoes between can be spared.
    const between = row.cards && bestPlay(low.values) === bestPlay(high.values) ? [] : solvers.slice(1, -1);
    const knots = [low, ...between.map(knotAt), high];
    const middle = knots[KNOTS.indexOf(0)];
    return {
      row,
      up,
      dealt: row.cards ? 0 : upChance * chanceOfAny(first),
      drawn: upChance * chanceOfAny(later),
      knots,
      fresh: middle ? { lean: middle.lean, values: averageValues(fullSolver, first) } : halfway(low, high),
    };
  });
}

function tensAt(rules: Rules, tags: Tags, lean: number): number {
  const [low, high] = [0, 1].map((knot) => {
    const shoe = without(averageShoe(rules, tags, knot), 1);
    return { lean: leanOf(tags, shoe), tens: chanceOfDrawing(shoe, [10]) };
  }) as [{ lean: number; tens: number }, { lean: number; tens: number }];
  return low.tens + ((high.tens - low.tens) * (lean - low.lean)) / (high.lean - low.lean);
}

/** It takes about a tenth of a second for each up card. */
export function countTable(
  rules: Rules,
  tags: Tags,
  upCards: readonly number[] = CHART_UP_CARDS,
  reckoning = EXACTLY,
): CountTable {
  const steps = countSteps(rules, tags, reckoning);
  const cells = upCards.flatMap((up) => columnOf(rules, tags, up));
  return {
    steps,
    cells: Object.fromEntries(cells.map((cell) => [keyOf(cell.row, cell.up), cell])),
    opening: isBalanced(tags) ? null : openingCounts(rules, tags),
    tens: steps.map(({ lean }) => tensAt(rules, tags, lean)),
  };
}

/** A count beyond reach is played as the last one within it. */
function stepOf({ steps }: CountTable, count: number): number {
  // By halving, since lopsided tags have thousands of steps.
  let [low, high] = [0, steps.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if ((steps[middle]?.count ?? Infinity) <= count) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** What insurance wins, per unit of the opening bet. */
export function insuranceAt(table: CountTable, count: number): number {
  const tens = table.tens[stepOf(table, count)] ?? 0;
  return tens * insurancePays(true) + (1 - tens) * insurancePays(false);
}

export const insuresAt = (table: CountTable, count: number): boolean => insuranceAt(table, count) > 0;

export function cellIn(table: CountTable, row: ChartRowId, up: number): CountCell {
  const cell = table.cells[keyOf(row, up)];
  if (!cell) throw new Error(`The chart has no ${keyOf(row, up)}.`);
  return cell;
}

/** The knots on either side of a lean, and how far it is from the first to the second. */
function knotsAround({ knots }: CountCell, lean: number): [low: Knot, high: Knot, share: number] {
  const passed = knots.slice(1, -1).filter((knot) => knot.lean <= lean).length;
  const [low, high] = knots.slice(passed) as [Knot, Knot];
  return [low, high, (lean - low.lean) / (high.lean - low.lean)];
}

export function oftenAt(cell: CountCell, lean: number): number {
  const [low, high, share] = knotsAround(cell, lean);
  return low.often + share * (high.often - low.often);
}

/**
 * A running count drifts as the shoe is dealt, so the count that a shoe starts at is a poor one on average. The
 * player knows that a fresh shoe is not poor, so no count on its way from there to an even shoe is taken to be.
 */
function isPlayedAsFresh({ opening }: CountTable, count: number, lean: number): boolean {
  if (!opening) return false;
  return count > opening[1] ? lean < 0 : count >= opening[0] || lean > 0;
}

export function valuesAt(table: CountTable, cell: CountCell, count: number): PlayValues {
  const step = table.steps[stepOf(table, count)] ?? { count, lean: 0 };
  if (isPlayedAsFresh(table, step.count, step.lean - cell.fresh.lean)) return cell.fresh.values;
  const [low, high, share] = knotsAround(cell, step.lean);
  return mapValues(low.values, (value, play) => value + share * ((high.values[play] ?? value) - value));
}

/** The play that the indices give, among those allowed. */
export const indexPlay = (
  table: CountTable,
  row: ChartRowId,
  up: number,
  count: number,
  allowed: readonly string[],
): Play => bestPlay(valuesAt(table, cellIn(table, row, up), count), allowed);
