// What each method makes of a decision.
import { valueOf, type Card } from '../../shared/cards';
import {
  allowedIn,
  worth,
  type Appraisal,
  type Appraisals,
  type Method,
  type Standard,
} from '../../shared/coach';
import { countOfShoe, isBalanced, type Tags } from '../../shared/counting';
import { chartRowOf, TIE } from '../../shared/odds';
import { PLAYS, type Action } from '../../shared/play';
import type { Rules } from '../../shared/rules';
import { chartPlay } from '../odds/chart-play';
import { cellIn, countTable, tensAtCount, valuesAt, type CountTable } from '../odds/count-table';
import { insuranceAppraisal, playsAppraisal, type Choice } from './appraise';

type Hand = Omit<Choice, 'unseen'>;

const noWorseThan = (appraisal: Appraisal, action: Action): Action[] =>
  allowedIn(appraisal).filter((each) => worth(appraisal, each) >= worth(appraisal, action) - TIE);

/** `least` is the poorest action that passes. */
const standardOf = (appraisal: Appraisal, least = appraisal.best): Standard => ({
  ...appraisal,
  right: noWorseThan(appraisal, least),
  ruling: null,
});

/** The chart's play is right, and so is one that does better with these very cards off a full shoe. */
export function chartStandard(rules: Rules, up: Card, { cards }: Hand, full: Appraisal): Standard {
  const plays = PLAYS.filter((play) => play in full.values);
  return standardOf(full, plays.length > 1 ? chartPlay(rules, cards, up, plays) : full.best);
}

/** Before there were methods: a full shoe's best, or any play that did as well in the real shoe. */
export const lenientStandard = ({ full, current }: Appraisals): Standard => ({
  ...full,
  right: noWorseThan(current, full.best),
  ruling: null,
});

/** For one table and system at a time. An up card is worked out when it first comes, so no advice waits for all. */
let known = { key: '', byUp: new Map<number, CountTable>() };

function tableFor(rules: Rules, tags: Tags, up: number): CountTable {
  const key = JSON.stringify([rules, tags]);
  if (known.key !== key) known = { key, byUp: new Map() };
  const table = known.byUp.get(up) ?? countTable(rules, tags, [up]);
  known.byUp.set(up, table);
  return table;
}

/** A hand without an index is played by the chart. So is a long one at a Charlie table, which no row describes. */
export function countStandard(
  rules: Rules,
  tags: Tags,
  up: Card,
  hand: Hand,
  full: Appraisal,
  count: number,
): Standard {
  const allowed = allowedIn(full);
  const byChart = chartStandard(rules, up, hand, full);
  if (allowed.length < 2 || (rules.charlie !== null && hand.cards.length > 2)) return byChart;
  const table = tableFor(rules, tags, valueOf(up));
  const row = chartRowOf(hand.cards.map(valueOf), allowed.includes('split'));
  const appraisalAt = (each: number): Appraisal =>
    allowed.includes('insure')
      ? insuranceAppraisal(1.5 * tensAtCount(table, each) - 0.5)
      : playsAppraisal(valuesAt(table, cellIn(table, row, valueOf(up)), each), allowed);
  const [nearest] = table.steps
    .map(({ count: at }) => ({ below: appraisalAt(at - 1).best, at, above: appraisalAt(at).best }))
    .filter(({ below, above }) => below !== above)
    .sort((a, b) => Math.abs(a.at - 0.5 - count) - Math.abs(b.at - 0.5 - count));
  const { values, best } = appraisalAt(count);
  if (!nearest) return { ...byChart, right: [...new Set([...byChart.right, best])] };
  return {
    ...standardOf({ values: { ...full.values, ...values }, best }),
    ruling: { ...nearest, count, isTrue: isBalanced(tags) },
  };
}

export function standardFor(
  method: Method,
  rules: Rules,
  up: Card,
  choice: Choice,
  { full, current }: Appraisals,
): Standard {
  if (method.name === 'perfect') return standardOf(current);
  if (method.name === 'chart') return chartStandard(rules, up, choice, full);
  return countStandard(rules, method.tags, up, choice, full, countOfShoe(method.tags, choice.unseen));
}
