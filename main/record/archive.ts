import { closeSync, constants, fstatSync, openSync, rmSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import type { Overview } from '../../shared/record';
import type { RoundEntry } from './entry';
import { readAt, unlessMissing, withFile, type RecordFiles } from './files';
import { dayNumber, readRow, ROW_BYTES, scanBackwards, writeRows, type Row } from './index-rows';
import { parseLine } from './line';
import { readLines } from './read-lines';
import { SealedFile } from './sealed-file';
import { addLine, emptySummary, type Summary } from './summary';

const SUMMARY_VERSION = 1;
const FINGERPRINT_BYTES = 1024 * 1024;
/** More than ordinary play leaves unjudged, so that only a rebuild ever shows as unfinished. */
const SHORT_BACKLOG_BYTES = 32 * 1024;

/** The index does not match the history, which has been damaged or edited since it was made. */
export class StaleIndex extends Error {}

export interface IndexedRound {
  /** From 1. */
  number: number;
  row: Row;
  entry: RoundEntry;
}

/** The history as it can be read: through its index and its summary, which this keeps up to date. */
export class Archive {
  readonly summary: Summary;
  private readonly summaryFile: SealedFile<Summary>;
  private progress = 1;

  /** `history` is null where there is none yet. */
  private constructor(
    files: RecordFiles,
    private readonly history: number | null,
    private readonly index: number,
  ) {
    this.summaryFile = new SealedFile(files.summary, SUMMARY_VERSION);
    const stored = this.summaryFile.read();
    const fits =
      stored?.fingerprint === this.fingerprint(stored?.bytes ?? 0) &&
      fstatSync(index).size >= stored.rounds * ROW_BYTES;
    this.summary = fits ? stored : emptySummary();
  }

  static use<T>(files: RecordFiles, work: (archive: Archive) => T): T {
    const history = unlessMissing(() => openSync(files.history, 'r'));
    try {
      return withFile(files.index, constants.O_RDWR | constants.O_CREAT, (index) =>
        work(new Archive(files, history, index)),
      );
    } catch (error) {
      if (error instanceof StaleIndex) rmSync(files.summary, { force: true });
      throw error;
    } finally {
      if (history !== null) closeSync(history);
    }
  }

  get overview(): Overview {
    const { skipped, tables, months } = this.summary;
    return {
      progress: this.progress,
      skipped,
      tables: tables
        .filter(({ allTime }) => allTime.figures.rounds > 0)
        .map(({ id, name, currency }) => ({ id, name, currency })),
      months: months.toSorted().reverse(),
    };
  }

  /** Judges and indexes the lines that are new, stopping after about `ms` if many are left. */
  catchUp(ms: number): this {
    const { summary, history } = this;
    if (history === null) return this;
    const deadline = performance.now() + ms;
    const { bytes, rounds } = summary;
    const { size } = fstatSync(history);
    const rows: Row[] = [];
    for (const line of readLines(history, bytes)) {
      const row = addLine(summary, line);
      if (row) rows.push(row);
      if (performance.now() < deadline || size - summary.bytes < SHORT_BACKLOG_BYTES) continue;
      this.progress = summary.bytes / size;
      break;
    }
    if (summary.bytes === bytes) return this;
    // The summary goes last. Rows beyond its count are written over next time.
    writeRows(this.index, rounds, rows);
    summary.fingerprint = this.fingerprint(summary.bytes);
    this.summaryFile.write(summary);
    return this;
  }

  /** From the latest round to the first. */
  scan(visit: (row: Row, number: number) => void): void {
    scanBackwards(this.index, this.summary.rounds, (row, place) => visit(row, place + 1));
  }

  round(number: number): IndexedRound {
    const row = readRow(this.index, number - 1);
    const inRange = Number.isInteger(row.offset) && row.offset >= 0 && row.length <= FINGERPRINT_BYTES;
    const entry = inRange ? parseLine(this.read(row.offset, row.length).toString()) : null;
    if (entry?.type !== 'round' || dayNumber(entry.time) !== row.day) throw new StaleIndex();
    return { number, row, entry };
  }

  private read(offset: number, length: number): Buffer {
    return this.history === null ? Buffer.alloc(0) : readAt(this.history, offset, Buffer.allocUnsafe(length));
  }

  private fingerprint(bytes: number): number {
    const length = Math.min(bytes, FINGERPRINT_BYTES);
    return crc32(this.read(bytes - length, length));
  }
}
