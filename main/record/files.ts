import { closeSync, openSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { errorCode } from '../storage/disk-errors';

export type RecordFiles = Record<'history' | 'index' | 'summary' | 'drills', string>;

/** The index and the summary are made from the history, and can be deleted at any time. */
export const recordFiles = (folder: string): RecordFiles => ({
  history: join(folder, 'history.jsonl'),
  index: join(folder, 'history.index'),
  summary: join(folder, 'history.summary'),
  drills: join(folder, 'drills.progress'),
});

export function withFile<T>(path: string, flags: string | number, use: (file: number) => T): T {
  const file = openSync(path, flags);
  try {
    return use(file);
  } finally {
    closeSync(file);
  }
}

/** Gives null where `read` finds no file. */
export function unlessMissing<T>(read: () => T): T | null {
  try {
    return read();
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return null;
    throw error;
  }
}

/** As much of `buffer` as the file fills from `position` on. */
export const readAt = (file: number, position: number, buffer: Buffer): Buffer =>
  buffer.subarray(0, readSync(file, buffer, 0, buffer.length, position));
