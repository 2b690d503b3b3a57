import { Connection } from './connection';
import { Documents } from './documents';
import { Entries } from './entries';

/** The record, for the length of one transaction. */
export interface Database {
  entries: Entries;
  documents: Documents;
}

/** Changes to documents are forgotten. */
export const readDatabase = <T>(path: string, work: (database: Database) => T): T =>
  Connection.transact(path, 'read', (connection) =>
    work({ entries: new Entries(connection), documents: new Documents(connection) }),
  );

/** Entries and totals change together or not at all. */
export const writeDatabase = <T>(path: string, work: (database: Database) => T): T =>
  Connection.transact(path, 'write', (connection) => {
    const documents = new Documents(connection);
    const result = work({ entries: new Entries(connection), documents });
    documents.save();
    return result;
  });
