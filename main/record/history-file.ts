import { appendFileSync, fstatSync, rmSync } from 'node:fs';
import { open } from 'node:fs/promises';
import type { Entry } from './entry';
import { readAt, unlessMissing, withFile, type RecordFiles } from './files';
import { makeLine, parseLine } from './line';
import { NEWLINE } from './read-lines';

/** Room for many lines, so that a good one is found behind a few that are damaged. */
const TAIL_BYTES = 64 * 1024;

export interface Tail {
  /** Of the last good entry, or 0. */
  serial: number;
  /** Whatever follows the last line break. */
  unfinished: Buffer;
}

export function readTail(path: string): Tail {
  const bytes =
    unlessMissing(() =>
      withFile(path, 'r', (file) =>
        readAt(file, Math.max(fstatSync(file).size - TAIL_BYTES, 0), Buffer.alloc(TAIL_BYTES)),
      ),
    ) ?? Buffer.alloc(0);
  const lastGood = bytes.toString().split('\n').findLast(parseLine);
  return {
    serial: parseLine(lastGood ?? '')?.serial ?? 0,
    unfinished: bytes.subarray(bytes.lastIndexOf(NEWLINE) + 1),
  };
}

/**
 * Adds entries after `tail`. A line that a crash cut short is finished if it was the first of them, and
 * is otherwise closed off. Gives whether that left a torn line behind.
 */
export function appendEntries(path: string, { unfinished }: Tail, entries: readonly Entry[]): boolean {
  const lines = Buffer.from(entries.map(makeLine).join(''));
  if (lines.subarray(0, unfinished.length).equals(unfinished)) {
    if (lines.length > 0) appendFileSync(path, lines.subarray(unfinished.length));
    return false;
  }
  appendFileSync(path, Buffer.concat([Buffer.of(NEWLINE), lines]));
  const fragment = unfinished.toString();
  return fragment.trim() !== '' && !parseLine(fragment);
}

/** Resolves once what was appended would outlast a power cut. */
export async function flushToDisk(path: string): Promise<void> {
  const file = await open(path, 'r+');
  try {
    await file.datasync();
  } finally {
    await file.close();
  }
}

/** The history goes last: while it is there, an erasure that was cut short is begun again. */
export function eraseRecord({ history, ...others }: RecordFiles): void {
  for (const path of [...Object.values(others), history]) rmSync(path, { force: true });
}
