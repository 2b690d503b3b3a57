import { join } from 'node:path';

export const databasePath = (folder: string): string => join(folder, 'history.sqlite');

/** Where Clear Record puts the database, until the player undoes it or quits. */
export const clearedPath = (folder: string): string => join(folder, 'history.cleared.sqlite');

/** SQLite's own name for what lets it roll a write back. It exists only during one, or after a crash in one. */
export const journalPath = (database: string): string => `${database}-journal`;
