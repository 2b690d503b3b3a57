import type { Completeness, Overview } from '../../shared/career/record';
import type { Entry } from '../storage/entry';
import type { Database } from './database';
import { tallyName, type Documents, type TableSummary } from './documents';
import type { DrillProgress } from './drill-schedule';
import { judgeRound } from './judging';
import { addSwing, tallyRound, tallyStart, type Judgement } from './tally';
import { noteMistakes } from './weak-spots';

export const summaryOf = (documents: Documents, id: string): TableSummary | undefined =>
  documents.get('summary').tables.find((table) => table.id === id);

function addTable(documents: Documents, id: string): TableSummary {
  const table: TableSummary = { id, name: id, currency: 'USD', rounds: 0, money: 0 };
  documents.get('summary').tables.push(table);
  return table;
}

function addToTotals(documents: Documents, entry: Entry, judgement: Judgement | null): void {
  const table = summaryOf(documents, entry.table) ?? addTable(documents, entry.table);
  const date = entry.time.slice(0, 10);
  const tallies = [null, date].map((period) => documents.get('tally', tallyName(table.id, period)));
  table.money = entry.type === 'gift' ? table.money + entry.amount : entry.money;
  if (entry.type === 'start') tallies.forEach(tallyStart);
  if (entry.type === 'gift') for (const { figures } of tallies) figures.gifts += entry.amount;
  if (entry.type !== 'round' || !judgement) return;

  for (const tally of tallies) tallyRound(tally, entry, judgement);
  for (const period of [null, date])
    addSwing(documents.get('swings', tallyName(table.id, period)), entry, judgement);
  for (const period of judgement.gains ? [null, date] : []) {
    const gains = documents.get('gains', tallyName(table.id, period));
    gains.betting += judgement.gains?.betting ?? 0;
    gains.deviating += judgement.gains?.deviating ?? 0;
  }
  noteMistakes(documents.get('weakSpots', table.id), entry, judgement.costs);
  table.name = entry.tableName;
  table.currency = entry.currency;
  table.rounds++;
  const { months } = documents.get('summary');
  if (!months.includes(date.slice(0, 7))) months.push(date.slice(0, 7));
}

/** The entry must be new to the record. A round is judged, unless it brings its judgement from another. */
export function addEntry(
  { entries, documents }: Database,
  entry: Entry,
  judged: Judgement | null = null,
): void {
  const judgement = entry.type === 'round' ? (judged ?? judgeRound(documents.get('edges'), entry)) : null;
  entries.add(entry, judgement);
  addToTotals(documents, entry, judgement);
}

/** Takes in progress from another record, at each table where it is the further. */
export function adoptDrills(documents: Documents, drills: (readonly [table: string, DrillProgress])[]): void {
  for (const [table, progress] of drills) {
    const present = documents.get('drills', table);
    if (progress.answered > present.answered) Object.assign(present, progress);
  }
}

export function overviewOf(documents: Documents): Omit<Overview, keyof Completeness> {
  const { tables, months } = documents.get('summary');
  return {
    skipped: documents.get('import').skipped,
    tables: tables
      .filter(({ rounds }) => rounds > 0)
      .map(({ id, name, currency }) => ({ id, name, currency })),
    months: months.toSorted().reverse(),
  };
}
