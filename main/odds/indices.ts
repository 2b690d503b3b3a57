import { PLAYS, type Play } from '../../shared/game/play';
import type { Rules } from '../../shared/game/rules';
import type { Tags } from '../../shared/maths/counting';
import { withTopMarked, type Index, type Indices } from '../../shared/maths/indices';
import { CHART_UP_CARDS } from '../../shared/maths/odds';
import { bestPlay } from './best-play';
import { chartRows } from './chart';
import {
  cellIn,
  insuranceAt,
  insuresAt,
  oftenAt,
  valuesAt,
  type CountCell,
  type CountTable,
} from './count-table';
import { chanceOfDrawing } from './counts';
import { averageShoe, scaleOf } from './lean';

/** Without a ramp to go by, an index is ranked with a bet of one unit for each point of a Hi-Lo true count, up to this. */
const SPREAD = 8;

/** What may be open to a hand in this row: everything, and then less after a split or a third card. */
function choicesIn({ row }: CountCell): Play[][] {
  const lacking: Play[][] = [[], ['surrender'], ['surrender', 'double']];
  // Aces and twos keep their row when they cannot be split.
  if (row.kind === 'pair' && row.value <= 2) lacking.push(['surrender', 'double', 'split']);
  return lacking.map((missing) => PLAYS.filter((play) => !missing.includes(play)));
}

function indicesOfCell(table: CountTable, cell: CountCell): Index[] {
  const steps = table.steps.map((step) => ({ ...step, values: valuesAt(table, cell, step.count) }));
  const found = new Map<string, Index>();
  for (const [place, allowed] of choicesIn(cell).entries())
    for (const [index, step] of steps.entries()) {
      const below = bestPlay((steps[index - 1] ?? step).values, allowed);
      const above = bestPlay(step.values, allowed);
      if (below === above) continue;
      // The chart already has the play on the side where a fresh shoe lies.
      const byChart = bestPlay(cell.fresh.values, allowed);
      const gainsAbove = byChart === below || (byChart !== above && step.lean > 0);
      const often = place === 0 ? cell.dealt : place === 2 ? cell.drawn : 0;
      const key = [below, step.count, above].join();
      const before = found.get(key);
      const gains = steps.map(({ lean, values }, at) => {
        const lead = at >= index === gainsAbove ? Math.abs((values[above] ?? 0) - (values[below] ?? 0)) : 0;
        return (before?.gains[at] ?? 0) + often * oftenAt(cell, lean) * lead;
      });
      const fallback = before?.fallback ?? place > 0;
      found.set(key, {
        row: cell.row,
        up: cell.up,
        below,
        at: step.count,
        above,
        fallback,
        top: false,
        gains,
      });
    }
  return [...found.values()];
}

export function indicesOf(table: CountTable, rules: Rules, tags: Tags): Indices {
  const { steps } = table;
  const insures = (count: number): boolean => rules.insurance && insuresAt(table, count);
  const all = {
    insurance: steps.find(({ count }) => insures(count))?.count ?? null,
    insuranceGains: steps.map(({ count, lean }) =>
      insures(count) ? chanceOfDrawing(averageShoe(rules, tags, lean), [1]) * insuranceAt(table, count) : 0,
    ),
    indices: chartRows(rules).flatMap((row) =>
      CHART_UP_CARDS.flatMap((up) => indicesOfCell(table, cellIn(table, row, up))),
    ),
    counts: steps.map(({ count, share }) => ({ count, share })),
  };
  const bets = new Map(
    steps.map(({ count, lean }) => [count, Math.min(Math.max(lean / scaleOf(tags), 1), SPREAD)]),
  );
  return withTopMarked(all, (count) => bets.get(count) ?? 1);
}
