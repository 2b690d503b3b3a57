import { randomInt } from 'node:crypto';
import type { DrillAnswer } from '../../shared/ipc/record';
import type {
  CellMistakes,
  DrillQuestion,
  Filter,
  HistoryPage,
  Replay,
  Statistics,
} from '../../shared/record';
import type { Table } from '../../shared/tables';
import { errorCode } from '../storage/disk-errors';
import { Archive, StaleIndex } from './archive';
import { exportCsv } from './csv';
import type { Progress } from './drill-schedule';
import { drill } from './drills';
import type { RecordFiles } from './files';
import { listed, pageOf } from './listing';
import { replayRound } from './replay';
import { SealedFile } from './sealed-file';
import { tableIn, tallyOn } from './summary';
import { emptyTally, reportOn } from './tally';
import { chartCellsOf } from './weak-spots';

/** A window waits no longer than this for new rounds to be judged. It is told if more are left. */
const CATCH_UP_MS = 100;
const DRILLS_VERSION = 1;

/** An error loses its code on the way out of a thread, so the code travels as a value. */
export type Outcome<T> = { value: T } | { diskError: string } | 'stale';

function attempt<T>(files: RecordFiles, work: (archive: Archive) => T): Outcome<T> {
  try {
    return { value: Archive.use(files, work) };
  } catch (error) {
    if (error instanceof StaleIndex) return 'stale';
    const diskError = errorCode(error);
    if (diskError) return { diskError };
    throw error;
  }
}

const caughtUp = <T>(files: RecordFiles, work: (archive: Archive) => T): Outcome<T> =>
  attempt(files, (archive) => work(archive.catchUp(CATCH_UP_MS)));

/** All the reading of the record. It runs in a worker thread, and keeps nothing between calls. */
export const RECORD_JOBS = {
  catchUp: (files: RecordFiles): Outcome<number> => caughtUp(files, ({ overview }) => overview.progress),

  /** For one local date, or for all time. */
  statistics: (files: RecordFiles, id: string, date: string | null): Outcome<Statistics> =>
    caughtUp(files, ({ summary, overview }) => {
      const table = tableIn(summary, id);
      const tally = table && (date === null ? table.allTime : tallyOn(table, date));
      return { ...overview, ...reportOn(tally ?? emptyTally()) };
    }),

  mistakesByCell: (files: RecordFiles, id: string): Outcome<CellMistakes[]> =>
    caughtUp(files, ({ summary }) => chartCellsOf(tableIn(summary, id)?.weakSpots ?? {})),

  history: (files: RecordFiles, filter: Filter, page: number): Outcome<HistoryPage> =>
    caughtUp(files, (archive) => pageOf(archive, filter, page)),

  replay: (files: RecordFiles, number: number): Outcome<Replay | null> =>
    caughtUp(files, (archive) => {
      if (number < 1 || number > archive.summary.rounds) return null;
      const round = archive.round(number);
      return { round: listed(round), steps: replayRound(round.entry) };
    }),

  drill: (files: RecordFiles, { id, rules }: Table, answer: DrillAnswer | null): Outcome<DrillQuestion> =>
    caughtUp(files, ({ summary }) => {
      const file = new SealedFile<[id: string, Progress][]>(files.drills, DRILLS_VERSION);
      const all = new Map(file.read());
      const progress = all.get(id) ?? { answered: 0, standings: {} };
      const spots = tableIn(summary, id)?.weakSpots ?? {};
      const question = drill({ rules, spots, progress }, answer, (bound) => randomInt(bound));
      if (answer) file.write([...all.set(id, progress)]);
      return question;
    }),

  /** Exports what has been indexed, and leaves the index alone, so that it can have a thread of its own. */
  exportCsv: (files: RecordFiles, path: string): Outcome<null> =>
    attempt(files, (archive) => {
      exportCsv(archive, path);
      return null;
    }),
};
