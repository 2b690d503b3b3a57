import type { Currency } from '../../shared/money';
import { resultOf, type Overview } from '../../shared/record';
import { sum } from '../engine/state';
import type { Entry } from './entry';
import { dayNumber, type Row } from './index-rows';
import { judgeRound, type Edges } from './judging';
import { parseLine } from './line';
import type { Line } from './read-lines';
import { emptyTally, tallyRound, tallyStart, type Tally } from './tally';
import { noteMistakes, type WeakSpots } from './weak-spots';

/** More than one, because a date comes round again when the player travels west. */
const DAYS_KEPT = 2;
const SKIPPED_LINES_NAMED = 5;

export interface TableSummary {
  id: string;
  name: string;
  currency: Currency;
  allTime: Tally;
  days: { date: string; tally: Tally }[];
  weakSpots: WeakSpots;
}

/** All that has been learnt from the first `bytes` of the history. Its size does not depend on theirs. */
export interface Summary {
  bytes: number;
  /** A checksum of the end of those bytes, which shows whether they are still the same ones. */
  fingerprint: number;
  lines: number;
  rounds: number;
  skipped: Overview['skipped'];
  months: string[];
  edges: Edges;
  tables: TableSummary[];
}

export const emptySummary = (): Summary => ({
  bytes: 0,
  fingerprint: 0,
  lines: 0,
  rounds: 0,
  skipped: { count: 0, lines: [] },
  months: [],
  edges: {},
  tables: [],
});

export const tableIn = (summary: Summary, id: string): TableSummary | undefined =>
  summary.tables.find((table) => table.id === id);

export const tallyOn = (table: TableSummary, date: string): Tally | undefined =>
  table.days.find((day) => day.date === date)?.tally;

function addTable(summary: Summary, id: string): TableSummary {
  const table: TableSummary = {
    id,
    name: id,
    currency: 'USD',
    allTime: emptyTally(),
    days: [],
    weakSpots: {},
  };
  summary.tables.push(table);
  return table;
}

function addDay(table: TableSummary, date: string): Tally {
  const tally = emptyTally();
  table.days = [...table.days, { date, tally }].slice(-DAYS_KEPT);
  return tally;
}

function addEntry(summary: Summary, entry: Entry, { offset, length }: Line): Row | null {
  if (entry.type === 'cleared') return null;
  const table = tableIn(summary, entry.table) ?? addTable(summary, entry.table);
  const date = entry.time.slice(0, 10);
  const tallies = [table.allTime, tallyOn(table, date) ?? addDay(table, date)];
  if (entry.type === 'start') tallies.forEach(tallyStart);
  if (entry.type === 'gift') for (const { figures } of tallies) figures.gifts += entry.amount;
  if (entry.type !== 'round') return null;

  const judgement = judgeRound(summary.edges, entry);
  for (const tally of tallies) tallyRound(tally, entry, judgement);
  noteMistakes(table.weakSpots, entry, judgement.costs);
  table.name = entry.tableName;
  table.currency = entry.currency;
  summary.rounds++;
  if (!summary.months.includes(date.slice(0, 7))) summary.months.push(date.slice(0, 7));
  return {
    offset,
    length,
    day: dayNumber(date),
    table: summary.tables.indexOf(table),
    result: resultOf(entry.net),
    mistakes: judgement.costs.filter((cost) => cost > 0).length,
    cost: sum(judgement.costs),
  };
}

/** Takes in the next line of the history. For a round, it gives the row for the index. */
export function addLine(summary: Summary, line: Line): Row | null {
  summary.bytes += line.length;
  summary.lines++;
  const entry = parseLine(line.text);
  if (entry) return addEntry(summary, entry, line);
  if (line.text.trim() !== '' && summary.skipped.count++ < SKIPPED_LINES_NAMED)
    summary.skipped.lines.push(summary.lines);
  return null;
}
