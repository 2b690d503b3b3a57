// What each method makes of a decision.
import { valueOf, type Card } from '../../shared/game/cards';
import { PLAYS, type Action } from '../../shared/game/play';
import type { Rules } from '../../shared/game/rules';
import {
  allowedIn,
  worth,
  type Appraisal,
  type Appraisals,
  type ChartReading,
  type Counter,
  type Method,
  type Standard,
} from '../../shared/maths/coach';
import { EXACTLY, fairCountsOfShoe, isBalanced } from '../../shared/maths/counting';
import { indicesAt, knownPlay } from '../../shared/maths/indices';
import { chartRowOf, TIE } from '../../shared/maths/odds';
import { bestPlay } from '../odds/best-play';
import { chartPlay } from '../odds/chart-play';
import { cellIn, countTable, insuranceAt, valuesAt, type CountTable } from '../odds/count-table';
import { insuranceAppraisal, playsAppraisal, type PendingDecision } from './appraise';

type Hand = Omit<PendingDecision, 'unseen'>;

const noWorseThan = (appraisal: Appraisal, action: Action): Action[] =>
  allowedIn(appraisal).filter((each) => worth(appraisal, each) >= worth(appraisal, action) - TIE);

/** A standard, less what the chart has to say. */
type Finding = Omit<Standard, 'chart'>;

/** `least` is the poorest action that passes. */
const findingOf = (appraisal: Appraisal, least = appraisal.best): Finding => ({
  ...appraisal,
  right: noWorseThan(appraisal, least),
  ruling: null,
});

function readChart(rules: Rules, up: Card, { cards }: Hand, full: Appraisal): ChartReading | null {
  const plays = PLAYS.filter((play) => play in full.values);
  if (plays.length < 2) return null;
  const row = chartRowOf(rules, cards.map(valueOf), plays.includes('split'));
  return { row, play: chartPlay(rules, cards, up, plays), overruledBy: null };
}

/** Sets the chart beside a finding, with the reason if they differ, so that the coach can always give it. */
function besideChart(finding: Finding, chart: ChartReading | null, full: Appraisal): Standard {
  if (!chart || chart.play === finding.best) return { ...finding, chart };
  const overruledBy = finding.ruling ? 'count' : finding.best === full.best ? 'cards' : 'shoe';
  return { ...finding, chart: { ...chart, overruledBy } };
}

/** The chart's play is right, and so is one that does better with these very cards off a full shoe. */
export function chartStandard(rules: Rules, up: Card, hand: Hand, full: Appraisal): Standard {
  const chart = readChart(rules, up, hand, full);
  return besideChart(findingOf(full, chart?.play), chart, full);
}

/** Before there were methods: a full shoe's best, or any play that did as well in the real shoe. */
export const lenientFinding = ({ full, current }: Appraisals): Finding => ({
  ...full,
  right: noWorseThan(current, full.best),
  ruling: null,
});

/** For one table and system at a time. An up card is worked out when it first comes, so no advice waits for all. */
let known = { key: '', byUp: new Map<number, CountTable>() };

function tableFor(rules: Rules, { tags, reckoning = EXACTLY }: Counter, up: number): CountTable {
  const key = JSON.stringify([rules, tags, reckoning]);
  if (known.key !== key) known = { key, byUp: new Map() };
  const table = known.byUp.get(up) ?? countTable(rules, tags, [up], reckoning);
  known.byUp.set(up, table);
  return table;
}

/** What each allowed action is worth at a count, and as `best` the one that the player's indices give there. */
export function planAt(
  rules: Rules,
  counter: Counter,
  up: Card,
  cards: readonly Card[],
  allowed: readonly Action[],
): (count: number) => Appraisal {
  const table = tableFor(rules, counter, valueOf(up));
  const { known: learnt } = counter;
  if (allowed.includes('insure'))
    return (count) => ({
      ...insuranceAppraisal(insuranceAt(table, count)),
      ...(learnt && { best: count >= (learnt.insurance ?? Infinity) ? 'insure' : 'decline' }),
    });
  const row = chartRowOf(rules, cards.map(valueOf), allowed.includes('split'));
  const cell = cellIn(table, row, valueOf(up));
  const [ofCell, byChart] = [
    learnt && indicesAt(learnt, row, valueOf(up)),
    bestPlay(cell.fresh.values, allowed),
  ];
  return (count) => ({
    ...playsAppraisal(valuesAt(table, cell, count), allowed),
    ...(ofCell && { best: knownPlay(ofCell, byChart, allowed, count) }),
  });
}

/** A hand without an index is played by the chart. After the count come any others that are as fair. */
export function countStandard(
  rules: Rules,
  counter: Counter,
  up: Card,
  hand: Hand,
  full: Appraisal,
  [count = 0, ...alsoFair]: number[],
): Standard {
  const allowed = allowedIn(full);
  const byChart = chartStandard(rules, up, hand, full);
  if (allowed.length < 2) return byChart;
  const appraisalAt = planAt(rules, counter, up, hand.cards, allowed);
  const counts = counter.known
    ? [counter.known.insurance ?? 0, ...counter.known.indices.map(({ at }) => at)]
    : tableFor(rules, counter, valueOf(up)).steps.map((step) => step.count);
  const [nearest] = [...new Set(counts)]
    .map((at) => ({ below: appraisalAt(at - 1).best, at, above: appraisalAt(at).best }))
    .filter(({ below, above }) => below !== above)
    .sort((a, b) => Math.abs(a.at - 0.5 - count) - Math.abs(b.at - 0.5 - count));
  const here = appraisalAt(count);
  // Nobody is marked down for knowing more than their plan does.
  const fair = [...noWorseThan(here, here.best), ...alsoFair.map((each) => appraisalAt(each).best)];
  if (!nearest) return { ...byChart, right: [...new Set([...byChart.right, ...fair])] };
  const finding = { values: { ...full.values, ...here.values }, best: here.best, right: [...new Set(fair)] };
  const ruling = { ...nearest, count, isTrue: isBalanced(counter.tags) };
  return besideChart({ ...finding, ruling }, readChart(rules, up, hand, full), full);
}

/** Without a method, it judges as the game did before there were any. */
export function standardFor(
  method: Method | null,
  rules: Rules,
  up: Card,
  choice: PendingDecision,
  { full, current }: Appraisals,
): Standard {
  if (!method || method.name === 'perfect') {
    const finding = method ? findingOf(current) : lenientFinding({ full, current });
    return besideChart(finding, readChart(rules, up, choice, full), full);
  }
  if (method.name === 'chart') return chartStandard(rules, up, choice, full);
  const { tags, reckoning } = method;
  return countStandard(rules, method, up, choice, full, fairCountsOfShoe(tags, choice.unseen, reckoning));
}
