// SQLite rolls a crash's journal back into whatever file has the database's name. If the player has put
// another history there since, that would ruin it. The offsets are from sqlite.org/fileformat.html.
import { existsSync, readSync } from 'node:fs';
import { keepAs } from '../storage/keeping';
import { withFile } from '../storage/with-file';
import { journalPath } from './files';

const JOURNAL = { pagesBefore: 16, sectorSize: 20, pageNumberBytes: 4 };
/** In the database's first page. Each write adds one. */
const CHANGE_COUNTER = 24;

function numberAt(path: string, position: number): number {
  const bytes = Buffer.alloc(4);
  withFile(path, 'r', (file) => readSync(file, bytes, 0, bytes.length, position));
  return bytes.readUInt32BE();
}

/** `Connection` begins each write with the first page, so the journal does too. */
function changesBefore(journal: string): number {
  if (numberAt(journal, JOURNAL.pagesBefore) === 0) return 0;
  const firstPage = numberAt(journal, JOURNAL.sectorSize) + JOURNAL.pageNumberBytes;
  return numberAt(journal, firstPage + CHANGE_COUNTER);
}

export function setStaleJournalAside(database: string): void {
  const journal = journalPath(database);
  // One that starts with zeros was never finished, and SQLite ignores it.
  if (!existsSync(journal) || !existsSync(database) || numberAt(journal, 0) === 0) return;
  const changesSince = numberAt(database, CHANGE_COUNTER) - changesBefore(journal);
  if (changesSince !== 0 && changesSince !== 1) keepAs(journal, `${journal}.stale`);
}
