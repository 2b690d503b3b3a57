// Brings the first release's files into the database. They are only read until all that they hold is committed,
// and each step commits its place with its entries, so the import can stop anywhere and go on.
import { existsSync, fstatSync } from 'node:fs';
import type { Entry } from '../storage/entry';
import {
  entryOnLine,
  isTornLineOf,
  keepOldRecord,
  oldDrills,
  oldHistoryPath,
} from '../storage/formats/old-record';
import { withFile } from '../storage/with-file';
import { readDatabase, writeDatabase, type Database } from './database';
import { BLANK } from './documents';
import { databasePath } from './files';
import { readLines } from './read-lines';
import { addEntry, adoptDrills } from './totals';

const SKIPPED_LINES_NAMED = 5;

type Stamp = Pick<Entry, 'id' | 'time'>;

interface ImportStep {
  /** The share that is done. At 1 the old files have been put away. */
  progress: number;
  /** The last line was cut short, and the outbox cannot make up for it. */
  torn: boolean;
}

interface ImportReport extends ImportStep {
  /** Given with the last step only. */
  drillsDamaged: boolean;
}

/** Where to go on from. Another file than last time is read from its start. */
function placeIn({ documents }: Database, file: number): ReturnType<typeof BLANK.import> {
  const { size, mtimeMs } = fstatSync(file);
  const source = `${size} ${mtimeMs}`;
  const place = documents.get('import');
  return place.source === source ? place : Object.assign(place, BLANK.import(), { source });
}

function importLines(database: Database, file: number, waiting: Stamp[], ms: number): ImportStep {
  const place = placeIn(database, file);
  const deadline = performance.now() + ms;
  const { size } = fstatSync(file);
  let torn = false;
  for (const { text, end, finished } of readLines(file, place.bytes)) {
    const entry = entryOnLine(text);
    place.bytes = end;
    place.lines++;
    if (entry !== 'damaged') {
      if (entry && !database.entries.has(entry.id)) addEntry(database, entry);
    } else if (finished || !waiting.some((stamp) => isTornLineOf(text, stamp))) {
      if (place.skipped.count++ < SKIPPED_LINES_NAMED) place.skipped.lines.push(place.lines);
      torn = !finished;
    }
    if (end < size && performance.now() >= deadline) return { progress: end / size, torn };
  }
  return { progress: 1, torn };
}

/** Works for about `ms`. `waiting` is the outbox, which may hold the whole of a torn last line. */
export function importSome(folder: string, waiting: Stamp[], ms: number): ImportReport {
  const history = oldHistoryPath(folder);
  const drills = oldDrills(folder);
  const step = writeDatabase(databasePath(folder), (database) => {
    adoptDrills(database.documents, drills ?? []);
    if (!existsSync(history)) return { progress: 1, torn: false };
    return withFile(history, 'r', (file) => importLines(database, file, waiting, ms));
  });
  if (step.progress === 1) keepOldRecord(folder);
  return { ...step, drillsDamaged: step.progress === 1 && !drills };
}

/** The ids of the rounds that an import which cannot go on has yet to add. */
export function roundsNotImported(folder: string): string[] {
  const history = oldHistoryPath(folder);
  if (!existsSync(history)) return [];
  return readDatabase(databasePath(folder), (database) =>
    withFile(history, 'r', (file) => {
      const ids: string[] = [];
      for (const { text } of readLines(file, placeIn(database, file).bytes)) {
        const entry = entryOnLine(text);
        if (entry !== 'damaged' && entry?.type === 'round' && !database.entries.has(entry.id))
          ids.push(entry.id);
      }
      return ids;
    }),
  );
}
