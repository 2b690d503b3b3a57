// The only file that touches SQLite. A connection lasts for one transaction, so that between two of them
// the record is one whole file, which can be copied or replaced.
import { accessSync, constants, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { DatabaseSync, type StatementSync } from 'node:sqlite';
import { diskError } from '../storage/disk-errors';
import { FORMAT, upgradeSql } from '../storage/formats/chain';
import { keepCopy } from '../storage/keeping';
import { DamagedRecord, NewerRecord } from './faults';
import { setStaleJournalAside } from './stale-journal';

/** How long another program may hold the file before that counts as a fault. */
const BUSY_MS = 1000;

/** By SQLite's primary result code. */
const DISK_ERRORS: Partial<Record<number, string>> = {
  3: 'EACCES',
  5: 'EBUSY',
  8: 'EACCES',
  10: 'EIO',
  13: 'ENOSPC',
  14: 'EACCES',
};
const DAMAGE = [11, 26];

export type Value = string | number | null;

/** 0 for an error that is not SQLite's. */
const resultCode = (error: unknown): number =>
  error instanceof Error && 'errcode' in error ? Number(error.errcode) & 0xff : 0;

function failsIntegrityCheck(sqlite: DatabaseSync): boolean {
  try {
    return sqlite.prepare('PRAGMA integrity_check(1)').get()?.integrity_check !== 'ok';
  } catch (error) {
    return !DISK_ERRORS[resultCode(error)];
  }
}

function plainError(error: unknown, path: string, sqlite: DatabaseSync | undefined): unknown {
  const result = resultCode(error);
  const code = DISK_ERRORS[result];
  if (code) return diskError(code);
  // Damage can also look like a mistake in the game's own SQL, for which a sound file must not be set aside.
  const damaged = DAMAGE.includes(result) || (result !== 0 && sqlite && failsIntegrityCheck(sqlite));
  return damaged ? new DamagedRecord(path) : error;
}

const tablesIn = (sqlite: DatabaseSync): unknown[] =>
  sqlite
    .prepare("SELECT sql FROM sqlite_schema WHERE type = 'table'")
    .all()
    .map(({ sql }) => sql);

function tablesOfNewDatabase(): unknown[] {
  const sqlite = new DatabaseSync(':memory:');
  sqlite.exec(upgradeSql(1));
  const tables = tablesIn(sqlite);
  sqlite.close();
  return tables;
}

const TABLES = tablesOfNewDatabase();

export class Connection {
  private readonly statements = new Map<string, StatementSync>();
  private writing = false;

  private constructor(
    private readonly sqlite: DatabaseSync,
    readonly path: string,
  ) {}

  /** All of `work` happens, or none of it. With no file, a reader sees an empty record and a writer makes one. */
  static transact<T>(path: string, purpose: 'read' | 'write', work: (connection: Connection) => T): T {
    setStaleJournalAside(path);
    const file = statSync(path, { throwIfNoEntry: false });
    if (file?.isDirectory()) throw diskError('EISDIR');
    // This names the cause, where SQLite would only say that it cannot open the file.
    if (!file && purpose === 'write') accessSync(dirname(path), constants.W_OK);
    let sqlite: DatabaseSync | undefined;
    try {
      sqlite = new DatabaseSync(purpose === 'read' && !file?.size ? ':memory:' : path, { timeout: BUSY_MS });
      // Entries leave the saved game once they are committed, so a commit must outlast a power cut.
      sqlite.exec('PRAGMA synchronous = EXTRA; BEGIN');
      const connection = new Connection(sqlite, path);
      connection.prepareTables();
      const result = work(connection);
      sqlite.exec('COMMIT');
      return result;
    } catch (error) {
      throw plainError(error, path, sqlite);
    } finally {
      sqlite?.close();
    }
  }

  rows<Row>(sql: string, ...values: Value[]): Row[] {
    return this.statement(sql).all(...values) as Row[];
  }

  /** Gives the id of the row that it inserted, if any. */
  change(sql: string, ...values: Value[]): number {
    this.beginWriting();
    return Number(this.statement(sql).run(...values).lastInsertRowid);
  }

  private statement(sql: string): StatementSync {
    const statement = this.statements.get(sql) ?? this.sqlite.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }

  /** The version is in the first page, which `setStaleJournalAside` needs at the head of the journal. */
  private beginWriting(): void {
    if (!this.writing) this.sqlite.exec(`PRAGMA user_version = ${FORMAT}`);
    this.writing = true;
  }

  private prepareTables(): void {
    const format = this.rows<{ user_version: number }>('PRAGMA user_version')[0]?.user_version ?? 0;
    if (format > FORMAT) throw new NewerRecord();
    const isNew = format === 0 && tablesIn(this.sqlite).length === 0;
    if (isNew || (format > 1 && format < FORMAT)) {
      if (!isNew) keepCopy(this.path, this.path.replace(/sqlite$/, `format-${format}.sqlite`));
      this.beginWriting();
      this.sqlite.exec(upgradeSql(isNew ? 1 : format));
    }
    const tables = tablesIn(this.sqlite);
    if (!TABLES.every((table) => tables.includes(table))) throw new DamagedRecord(this.path);
  }
}
