import { valueOf } from '../../shared/game/cards';
import type { Play } from '../../shared/game/play';
import type { Rules } from '../../shared/game/rules';
import { indicesAt, knownPlay, NONE_KNOWN, type KnownIndices } from '../../shared/maths/indices';
import type { LabSetUp } from '../../shared/maths/lab';
import { CHART_UP_CARDS, chartRowOf, rowKey, type ChartRowId } from '../../shared/maths/odds';
import { bestPlay } from '../odds/best-play';
import { columnOf } from '../odds/chart';
import { cellIn, countTable, insuresAt, valuesAt } from '../odds/count-table';
import { allowedPlays, cardOf, handStates, ROW, type HandStates } from './hand-states';

const CODES: Play[] = ['stand', 'hit', 'double', 'split', 'surrender'];
export const HIT = 1;
export const DOUBLE = 2;
export const SPLIT = 3;
export const SURRENDER = 4;

/** One way to play for each count, from `lowest` up. A count beyond them plays as the nearest. */
export interface Playbook {
  lowest: number;
  /** By count: 1 to insure. */
  insures: Uint8Array;
  /** By state, up card and count. */
  plays: Uint8Array;
}

/** All that is slow to work out before a run. It is plain data, so a thread can be sent it. */
export interface Strategy {
  hands: HandStates;
  player: Playbook;
  others: Playbook;
}

/** For a row of the chart and the plays that are allowed, the one to make at each count of a playbook. */
type Column = (row: ChartRowId, allowed: Play[]) => Play[];

export function playbookOf(
  rules: Rules,
  { samples }: HandStates,
  { lowest, insures }: Omit<Playbook, 'plays'>,
  columnAt: (up: number) => Column,
  upCards: readonly number[] = CHART_UP_CARDS,
): Playbook {
  const plays = new Uint8Array(samples.length * ROW * insures.length);
  // Of all up cards, only an ace can change what is allowed.
  const [againstAce, againstOthers] = [0, 1].map((rank) =>
    samples.map((sample) => {
      const allowed = allowedPlays(rules, sample, cardOf(rank));
      const row = chartRowOf(rules, sample.cards.map(valueOf), allowed.includes('split'));
      return { allowed, row, key: [rowKey(row), allowed].join() };
    }),
  );
  for (const up of upCards) {
    const [column, known] = [columnAt(up), new Map<string, Play[]>()];
    const ranks = up === 10 ? [9, 10, 11, 12] : [up - 1];
    (up === 1 ? againstAce : againstOthers)?.forEach(({ allowed, row, key }, state) => {
      if (allowed.length === 0) return;
      const steps = known.get(key) ?? column(row, allowed);
      known.set(key, steps);
      steps.forEach((play, step) => {
        const code = CODES.indexOf(play);
        for (const rank of ranks) plays[(state * ROW + rank) * insures.length + step] = code;
      });
    });
  }
  return { lowest, insures, plays };
}

const countsFrom = (lowest: number, highest: number): number[] =>
  Array.from({ length: highest - lowest + 1 }, (_, step) => lowest + step);

/** For one up card. A row is asked for with each set of plays that it may allow. */
function remembered<Cell>(cellOf: (row: ChartRowId) => Cell): (row: ChartRowId) => Cell {
  const cells = new Map<string, Cell>();
  return (row) => {
    const cell = cells.get(rowKey(row)) ?? cellOf(row);
    cells.set(rowKey(row), cell);
    return cell;
  };
}

/** The others play by the chart, and so does the stand-in for a player who sits out. */
export const needsChart = ({ others, bets }: LabSetUp): boolean =>
  others > 0 || bets.some(([, bet]) => bet === 0);

/** Plays are valued under the rules `valuedBy`, and only against `upCards`. All other cells are left at 0. */
export function strategyOf(
  setUp: LabSetUp,
  upCards: readonly number[] = CHART_UP_CARDS,
  valuedBy: Rules = setUp.rules,
): Strategy {
  const { rules, tags, play, reckoning, known } = setUp;
  const hands = handStates(rules);

  function byChartAnd(learnt: KnownIndices): Playbook {
    const insurance = rules.insurance ? learnt.insurance : null;
    const ats = [...learnt.indices.map(({ at }) => at), ...(insurance === null ? [] : [insurance])];
    const counts = ats.length > 0 ? countsFrom(Math.min(...ats) - 1, Math.max(...ats)) : [0];
    const insures = Uint8Array.from(counts, (count) => Number(insurance !== null && count >= insurance));
    const columnAt = (up: number): Column => {
      const cellOf = remembered(columnOf(valuedBy, up));
      return (row, allowed) => {
        const [ofCell, byChart] = [indicesAt(learnt, row, up), bestPlay(cellOf(row).values, allowed)];
        return counts.map((count) => knownPlay(ofCell, byChart, allowed, count));
      };
    };
    return playbookOf(rules, hands, { lowest: counts[0] ?? 0, insures }, columnAt, upCards);
  }

  function byEveryIndex(): Playbook {
    const table = countTable(valuedBy, tags, upCards, reckoning);
    const counts = countsFrom(table.steps[0]?.count ?? 0, table.steps.at(-1)?.count ?? 0);
    const insures = Uint8Array.from(counts, (count) => Number(rules.insurance && insuresAt(table, count)));
    const columnAt = (up: number): Column => {
      const valuesOf = remembered((row) =>
        counts.map((count) => valuesAt(table, cellIn(table, row, up), count)),
      );
      return (row, allowed) => valuesOf(row).map((values) => bestPlay(values, allowed));
    };
    return playbookOf(rules, hands, { lowest: counts[0] ?? 0, insures }, columnAt, upCards);
  }

  const player = play === 'chart' ? byChartAnd(NONE_KNOWN) : known ? byChartAnd(known) : byEveryIndex();
  return { hands, player, others: play === 'indices' && needsChart(setUp) ? byChartAnd(NONE_KNOWN) : player };
}

/** Adds to a strategy the plays of one for other up cards. */
export function addStrategy(whole: Strategy, part: Strategy): Strategy {
  for (const who of ['player', 'others'] as const) {
    const [to, from] = [whole[who].plays, part[who].plays];
    for (let at = 0; at < to.length; at++) to[at] ||= from[at] as number;
  }
  return whole;
}
