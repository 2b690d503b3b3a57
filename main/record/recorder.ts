import type { Notice } from '../../shared/notices';
import { failure, success, type Result } from '../../shared/result';
import { diskCause } from '../storage/disk-errors';
import type { SavedGame } from '../storage/format';
import type { Opened } from '../storage/recovery';
import type { Entry, News, Outbox, StartEntry } from './entry';
import type { RecordFiles } from './files';
import { appendEntries, eraseRecord, flushToDisk, readTail, type Tail } from './history-file';
import { startOf } from './news';

/** Keeps the saved game far below its size limit while the record cannot be written. */
export const OUTBOX_LIMIT = 500;

export interface Surroundings {
  vault: { readonly opened: Opened; readonly unsaved: boolean; save: (game: SavedGame) => void };
  files: RecordFiles;
  /** The local time, with its offset. */
  now: () => string;
  tell: (notice: Notice) => void;
  appended: (count: number) => void;
}

/**
 * Stands between the game and the vault. News is saved in the same write as the money that it moved,
 * and is then copied to the history, so a kill at any moment neither loses nor doubles it.
 */
export class Recorder {
  private game: SavedGame;
  private outbox: Outbox;
  /** Null until it has been read, and after a failed write. */
  private tail: Tail | null = null;
  private failing = false;
  private owesNewStart: boolean;

  constructor(private readonly around: Surroundings) {
    const { game, origin } = around.vault.opened;
    this.game = game;
    this.outbox = game.outbox ?? { serial: 0, entries: [] };
    this.owesNewStart = origin === 'recovered' || !game.outbox;
    if (origin !== 'locked') this.deliver();
  }

  get unsaved(): boolean {
    return this.around.vault.unsaved;
  }

  save(game: SavedGame, news: readonly News[] = []): void {
    this.game = game;
    this.post(news);
    if (!this.unsaved && this.outbox.entries.length > 0) this.deliver();
  }

  clear(): Result<null> {
    if (this.unsaved) return failure({ code: 'gameUnsaved' });
    this.outbox = { ...this.outbox, entries: [] };
    this.save(this.game, [{ type: 'cleared' }, ...this.starts('cleared')]);
    return this.failing || this.around.vault.unsaved
      ? failure({ code: 'recordNotChanged', cause: 'EIO' })
      : success(null);
  }

  private starts(why: StartEntry['why']): News[] {
    return Object.entries(this.game.tables).map(([table, state]) => startOf(table, state, why));
  }

  private post(news: readonly News[]): void {
    const { serial, entries } = this.outbox;
    const time = this.around.now();
    const added = news.map((each, index): Entry => ({ serial: serial + index + 1, time, ...each }));
    this.outbox = { serial: serial + news.length, entries: [...entries, ...added].slice(-OUTBOX_LIMIT) };
    this.around.vault.save({ ...this.game, outbox: this.outbox });
  }

  private deliver(): void {
    try {
      this.append(this.tail ?? this.reconcile());
    } catch (error) {
      this.tail = null;
      if (this.failing) return;
      this.failing = true;
      return this.around.tell({ code: 'cannotRecord', cause: diskCause(error) });
    }
    if (this.failing) this.around.tell({ code: 'recordingAgain' });
    this.failing = false;
  }

  /** Makes a new start unless the history and the outbox join up. */
  private reconcile(): Tail {
    const tail = readTail(this.around.files.history);
    const { serial, entries } = this.outbox;
    const ahead = tail.serial > serial;
    const behind = tail.serial < serial - entries.length && !entries.some(({ type }) => type === 'cleared');
    if (ahead) this.outbox = { serial: tail.serial, entries: [] };
    if (behind) this.around.tell({ code: 'historyBehind' });
    const starts = this.owesNewStart || ahead || behind ? this.starts('recovered') : [];
    this.owesNewStart = false;
    if (starts.length > 0) this.post(starts);
    return tail;
  }

  private append(tail: Tail): void {
    const { files, vault, tell, appended } = this.around;
    // The history must never get ahead of the saved game, or a round could be played twice.
    if (vault.unsaved) return;
    const owed = this.outbox.entries.filter((entry) => entry.serial > tail.serial);
    const clearing = owed.findLastIndex(({ type }) => type === 'cleared');
    if (clearing >= 0) eraseRecord(files);
    const after = clearing >= 0 ? readTail(files.history) : tail;
    const entries = owed.slice(Math.max(clearing, 0));
    if (appendEntries(files.history, after, entries)) tell({ code: 'historyTorn' });
    const { serial } = this.outbox;
    this.tail = { serial, unfinished: Buffer.alloc(0) };
    if (entries.length === 0) return;
    void this.acknowledge(serial);
    appended(entries.length);
  }

  /** The shorter outbox goes out with the next save, which spares a write. */
  private async acknowledge(serial: number): Promise<void> {
    try {
      await flushToDisk(this.around.files.history);
    } catch {
      // The entries stay in the outbox until a later flush covers them.
      return;
    }
    this.outbox = { ...this.outbox, entries: this.outbox.entries.filter((entry) => entry.serial > serial) };
  }
}
