import { randomInt } from 'node:crypto';
import type {
  CellMistakes,
  Completeness,
  DrillQuestion,
  Filter,
  HistoryPage,
  Replay,
  Statistics,
} from '../../shared/career/record';
import type { Skill, Training } from '../../shared/career/training';
import type { Rules } from '../../shared/game/rules';
import type { Table } from '../../shared/game/tables';
import type { DrillAnswer } from '../../shared/ipc/record';
import type { Counter, Method } from '../../shared/maths/coach';
import type { PlannedRound } from '../../shared/maths/habits';
import type { StartEntry } from '../storage/entry';
import { clearRecord, undoClear } from './clearing';
import { readDatabase, writeDatabase } from './database';
import { tallyName } from './documents';
import { drill } from './drills';
import { exportCsv } from './exporting';
import { databasePath } from './files';
import { plannedRounds } from './habits';
import { importSome } from './importing';
import { joinBatch, type Batch } from './joining';
import { swingsOf } from './latest-rounds';
import { listed, pageOf } from './listing';
import { job } from './outcomes';
import { replayRound } from './replay';
import { salvage } from './salvage';
import { reportOn } from './tally';
import { overviewOf } from './totals';
import { noteTraining, trainingIn } from './training';
import { chartCellsOf } from './weak-spots';

/** All that is done with the record. It runs in a worker thread, and holds nothing open between calls. */
export const RECORD_JOBS = {
  add: job((folder, batch: Batch, firstStart: StartEntry['why'] | null) =>
    writeDatabase(databasePath(folder), (database) => joinBatch(database, batch, firstStart)),
  ),
  importSome: job(importSome),
  exportCsv: job(exportCsv),
  clear: job(clearRecord),
  undoClear: job(undoClear),
  /** This one is given the damaged file, not the folder. */
  salvage: job(salvage),

  /** For one local date, or for all time. */
  statistics: job((folder, table: string, date: string | null): Omit<Statistics, keyof Completeness> =>
    readDatabase(databasePath(folder), ({ documents, entries }) => ({
      ...overviewOf(documents),
      ...reportOn(
        documents.get('tally', tallyName(table, date)),
        documents.get('gains', tallyName(table, date)),
        swingsOf({ documents, entries }, table, date),
      ),
    })),
  ),

  mistakesByCell: job((folder, table: string): CellMistakes[] =>
    readDatabase(databasePath(folder), ({ documents }) => chartCellsOf(documents.get('weakSpots', table))),
  ),

  plannedRounds: job((folder, table: string, rules: Rules, counter: Counter): PlannedRound[] =>
    readDatabase(databasePath(folder), ({ entries }) => plannedRounds(entries, table, rules, counter)),
  ),

  history: job((folder, filter: Filter, page: number): Omit<HistoryPage, keyof Completeness> =>
    readDatabase(databasePath(folder), ({ entries, documents }) => ({
      ...overviewOf(documents),
      ...pageOf(entries, filter, page),
    })),
  ),

  replay: job((folder, number: number): Replay | null => {
    const [round] = readDatabase(databasePath(folder), ({ entries }) =>
      number >= 1 && number <= entries.roundCount ? entries.rounds(number, number) : [],
    );
    return round ? { round: listed(round), steps: replayRound(round.entry) } : null;
  }),

  drill: job((folder, { id, rules }: Table, method: Method, answer: DrillAnswer | null): DrillQuestion =>
    (answer ? writeDatabase : readDatabase)(databasePath(folder), ({ documents }) => {
      const [spots, progress] = [documents.get('weakSpots', id), documents.get('drills', id)];
      return drill({ rules, method, spots, progress }, answer ? [answer] : [], (bound) => randomInt(bound));
    }),
  ),

  /** The question that would follow these answers, which are not kept. */
  practiceDrill: job((folder, { id, rules }: Table, method: Method, answers: DrillAnswer[]): DrillQuestion =>
    readDatabase(databasePath(folder), ({ documents }) => {
      const [spots, progress] = [
        documents.get('weakSpots', id),
        structuredClone(documents.get('drills', id)),
      ];
      return drill({ rules, method, spots, progress }, answers, (bound) => randomInt(bound));
    }),
  ),

  noteTraining: job((folder, skill: Skill, right: boolean, date: string): null =>
    writeDatabase(databasePath(folder), ({ documents }) => {
      noteTraining(documents, skill, right, date);
      return null;
    }),
  ),

  training: job((folder): Training =>
    readDatabase(databasePath(folder), ({ documents }) => trainingIn(documents)),
  ),
};
