import { existsSync, rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Problem } from '../../shared/problems';
import { failure, success, type Result } from '../../shared/result';
import { diskError } from '../storage/disk-errors';
import type { News } from '../storage/entry';
import type { SavedGame } from '../storage/format';
import { Turns } from '../threads/turns';
import { Courier, type Job, type Listeners, type RecordThread, type Setback } from './courier';
import { clearedPath, journalPath } from './files';
import { Outbox, type GameVault } from './outbox';

/** Entries go to the record in a lull, so that the thread takes no time from a key, but never wait long for one. */
const LULL_MS = 150;
const LONGEST_WAIT_MS = 1000;
const RETRY_MS = 3000;
/** Whatever is still undelivered then is safe in the saved game. */
const LONGEST_QUIT_MS = 20_000;

export interface Surroundings extends Listeners {
  vault: GameVault;
  folder: string;
  thread: RecordThread;
  /** The local time, with its offset. */
  now: () => string;
  /** `canUndoClear` has changed. */
  undoChanged: () => void;
}

const PROBLEMS = { newer: 'recordIsNewer', damaged: 'recordDamaged', stopped: 'recordStopped' } as const;

const problemOf = (setback: Setback, onDisk: 'recordUnreadable' | 'recordNotChanged'): Problem =>
  setback.code === 'disk' ? { code: onDisk, cause: setback.cause } : { code: PROBLEMS[setback.code] };

/** The record as the rest of the main thread knows it. It decides when each piece of work is done. */
export class Recorder {
  canUndoClear: boolean;
  private readonly outbox: Outbox;
  private readonly courier: Courier;
  private readonly writes = new Turns();
  /** An export, a clearing and an undoing each need the record to stay the same one throughout. */
  private readonly commands = new Turns();
  private stage: 'loading' | 'launching' | 'running' | 'closing' = 'loading';
  private timer: NodeJS.Timeout | undefined;
  private waitingSince: number | undefined;

  constructor(private readonly around: Surroundings) {
    const { vault, folder, thread, now } = around;
    this.outbox = new Outbox(vault, now);
    this.courier = new Courier(folder, thread, this.outbox, around);
    this.canUndoClear = existsSync(clearedPath(folder));
    if (this.canUndoClear) this.courier.expectOtherRecord('cleared');
    else if (!vault.opened.game.outbox) this.courier.expectOtherRecord('opened');
  }

  get unsaved(): boolean {
    return this.outbox.unsaved;
  }

  get backlog(): number | null {
    return this.outbox.backlog;
  }

  get importing(): number | null {
    return this.courier.importing;
  }

  /** Called once the table is up, so that the record takes no time from the launch. */
  start(): void {
    if (this.stage !== 'loading') return;
    this.stage = 'launching';
    this.plan();
  }

  save(game: SavedGame, news: readonly News[]): void {
    this.outbox.save(game, news);
    if (news.length > 0) this.noteUse();
    if (this.flowing) this.plan();
  }

  /** The answer counts every round played, unless the record cannot be written or is being imported. */
  async ask<T>(job: Job<T>): Promise<Result<T>> {
    this.noteUse();
    if (this.flowing) await this.deliver();
    let outcome = await this.courier.run(job);
    if (!outcome.ok && outcome.problem.code === 'damaged') {
      await this.deliver();
      outcome = await this.courier.run(job);
    }
    return outcome.ok ? outcome : failure(problemOf(outcome.problem, 'recordUnreadable'));
  }

  /** The same, for an answer that says how complete it is. */
  async survey<T>(job: Job<T>): Promise<Result<T & { progress: number }>> {
    let progress = 1;
    const answer = await this.ask((thread, folder) => {
      if (this.courier.isImportOwed && !this.locked) progress = this.importing ?? 0;
      return job(thread, folder);
    });
    return answer.ok ? success({ ...answer.value, progress }) : answer;
  }

  /** Waits for any import, and gives how many rounds the file lacks. Throws what the disk refuses. */
  exportCsv(path: string): Promise<Result<number>> {
    return this.commands.take(async () => {
      this.noteUse();
      do {
        await this.deliver();
        if (this.courier.isImportOwed && this.stage === 'closing') throw diskError('ECANCELED');
      } while (this.courier.isImportOwed && !this.stuck);
      const outcome = await this.courier.run((thread, folder) =>
        thread.run('exportCsv', folder, path, this.outbox.entries),
      );
      if (outcome.ok) return outcome;
      if (outcome.problem.code === 'disk') throw diskError(outcome.problem.cause);
      this.plan();
      return failure(problemOf(outcome.problem, 'recordUnreadable'));
    });
  }

  clear(): Promise<Result<null>> {
    return this.replaceRecord('clear');
  }

  undoClear(): Promise<Result<null>> {
    return this.replaceRecord('undoClear');
  }

  /** Writes what is owed, and ends the chance to undo Clear Record. An import goes on at the next launch. */
  async close(): Promise<void> {
    this.stage = 'closing';
    clearTimeout(this.timer);
    this.outbox.flush();
    const finished = this.commands.take(() =>
      this.writes.take(async () => {
        if (this.outbox.entries.length > 0 && this.importing === null) await this.courier.deliver();
        this.outbox.flush();
        const cleared = clearedPath(this.around.folder);
        if (this.canUndoClear && !this.unsaved)
          for (const path of [cleared, journalPath(cleared)]) rmSync(path, { force: true });
      }),
    );
    await Promise.race([finished, sleep(LONGEST_QUIT_MS, undefined, { ref: false })]);
  }

  private get locked(): boolean {
    return this.around.vault.opened.origin === 'locked';
  }

  private get stuck(): boolean {
    return this.unsaved || this.courier.setback !== null;
  }

  /** Otherwise an import or a retry has its own timer, which play must not put off. */
  private get flowing(): boolean {
    return this.importing === null && this.courier.setback === null;
  }

  private noteUse(): void {
    if (this.stage === 'launching') this.stage = 'running';
  }

  private noteClearedFile(): void {
    const before = this.canUndoClear;
    this.canUndoClear = existsSync(clearedPath(this.around.folder));
    if (this.canUndoClear !== before) this.around.undoChanged();
  }

  private plan(): void {
    clearTimeout(this.timer);
    if (this.stage === 'loading' || this.stage === 'closing' || this.locked || !this.courier.hasWork) return;
    this.timer = setTimeout(() => void this.deliver(), this.delay()).unref();
  }

  private delay(): number {
    if (this.stuck) return RETRY_MS;
    if (this.importing !== null) return 0;
    this.waitingSince ??= performance.now();
    return Math.max(Math.min(LULL_MS, this.waitingSince + LONGEST_WAIT_MS - performance.now()), 0);
  }

  private deliver(): Promise<void> {
    return this.writes.take(async () => {
      this.waitingSince = undefined;
      await this.courier.deliver();
      // After the check at launch, nothing may need the thread for a long time.
      if (this.stage === 'launching' && !this.courier.hasWork) this.around.thread.rest();
      this.plan();
    });
  }

  private replaceRecord(job: 'clear' | 'undoClear'): Promise<Result<null>> {
    this.noteUse();
    return this.commands.take(() =>
      this.writes.take(async () => {
        const problem = await this.replaceNow(job);
        this.plan();
        return problem ? failure(problem) : success(null);
      }),
    );
  }

  private async replaceNow(job: 'clear' | 'undoClear'): Promise<Problem | null> {
    const { courier, outbox } = this;
    if (job === 'undoClear' && !this.canUndoClear) return { code: 'nothingCleared' };
    await courier.deliver();
    // An entry that stayed in the saved game would be added again to a cleared record.
    outbox.flush();
    if (this.unsaved) return { code: 'gameUnsaved' };
    if (courier.setback) return problemOf(courier.setback, 'recordNotChanged');
    if (courier.isImportOwed) return { code: 'recordImporting' };
    const outcome = await courier.run((thread, folder) => thread.run(job, folder));
    this.noteClearedFile();
    if (!outcome.ok) return problemOf(outcome.problem, 'recordNotChanged');
    courier.expectOtherRecord('cleared');
    await courier.deliver();
    this.around.changed();
    return null;
  }
}
