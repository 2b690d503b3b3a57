import { writeSync } from 'node:fs';
import { ROUND_RESULTS, type RoundResult } from '../../shared/record';
import { readAt } from './files';

export const ROW_BYTES = 32;
const ROWS_AT_ONCE = 8192;

/** What the index holds of a round: where its line is, what it is filtered by, and how it was judged. */
export interface Row {
  offset: number;
  length: number;
  /** YYYYMMDD. */
  day: number;
  /** Its table's place in the summary. */
  table: number;
  result: RoundResult;
  mistakes: number;
  /** Of the mistakes, in cents and fractions of a cent. */
  cost: number;
}

export const dayNumber = (date: string): number => Number(date.slice(0, 10).replaceAll('-', ''));

const viewOf = (bytes: Buffer): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

export function writeRows(file: number, first: number, rows: readonly Row[]): void {
  const bytes = Buffer.alloc(rows.length * ROW_BYTES);
  const view = viewOf(bytes);
  for (const [index, row] of rows.entries()) {
    const at = index * ROW_BYTES;
    view.setFloat64(at, row.offset);
    view.setFloat64(at + 8, row.cost);
    view.setUint32(at + 16, row.length);
    view.setUint32(at + 20, row.day);
    view.setUint32(at + 24, row.table);
    view.setUint16(at + 28, row.mistakes);
    view.setUint16(at + 30, ROUND_RESULTS.indexOf(row.result));
  }
  for (let done = 0; done < bytes.length;)
    done += writeSync(file, bytes, done, bytes.length - done, first * ROW_BYTES + done);
}

const rowAt = (view: DataView, at: number): Row => ({
  offset: view.getFloat64(at),
  cost: view.getFloat64(at + 8),
  length: view.getUint32(at + 16),
  day: view.getUint32(at + 20),
  table: view.getUint32(at + 24),
  mistakes: view.getUint16(at + 28),
  result: ROUND_RESULTS[view.getUint16(at + 30)] ?? 'pushed',
});

export const readRow = (file: number, place: number): Row =>
  rowAt(viewOf(readAt(file, place * ROW_BYTES, Buffer.alloc(ROW_BYTES))), 0);

/** Visits the first `count` rows from the last to the first, in fixed memory. */
export function scanBackwards(file: number, count: number, visit: (row: Row, place: number) => void): void {
  const buffer = Buffer.allocUnsafe(ROWS_AT_ONCE * ROW_BYTES);
  for (let end = count; end > 0; end -= ROWS_AT_ONCE) {
    const start = Math.max(end - ROWS_AT_ONCE, 0);
    const view = viewOf(readAt(file, start * ROW_BYTES, buffer));
    for (let place = end - 1; place >= start; place--) visit(rowAt(view, (place - start) * ROW_BYTES), place);
  }
}
