import { failure, success, type Result } from '../../shared/result';
import { diskCause, diskError } from '../storage/disk-errors';
import { ThreadCrashed, type Thread } from '../threads/thread';
import type { RecordFiles } from './files';
import type { Outcome, RECORD_JOBS } from './jobs';

/**
 * New entries are judged in batches and in a lull, so that the thread is seldom there and takes no time from a
 * key. The more there are, the shorter the lull that will do.
 */
const lullFor = (unjudged: number): number => (unjudged >= 1000 ? 0 : unjudged >= 20 ? 1000 : 30_000);

type RecordThread = Pick<Thread<typeof RECORD_JOBS>, 'run'>;
type Job<T> = (thread: RecordThread, files: RecordFiles) => Promise<Outcome<T>>;

/** The main thread's way to the record, which it never reads itself. */
export class RecordReader {
  private readonly thread: RecordThread;
  private unjudged = 0;
  private pause: NodeJS.Timeout | undefined;

  constructor(
    private readonly files: RecordFiles,
    private readonly newThread: () => RecordThread,
  ) {
    this.thread = newThread();
  }

  async ask<T>(job: Job<T>): Promise<Result<T>> {
    try {
      return success(await this.run(job));
    } catch (error) {
      return error instanceof ThreadCrashed
        ? failure({ code: 'recordStopped' })
        : failure({ code: 'recordUnreadable', cause: diskCause(error) });
    }
  }

  noteAppended(count: number): void {
    clearTimeout(this.pause);
    this.unjudged += count;
    const judge = (): void => {
      this.unjudged = 0;
      // A window that needs the record meets the same fault, and tells the player.
      this.catchUp().catch((error: unknown) => console.warn('The record was not brought up to date.', error));
    };
    this.pause = setTimeout(judge, lullFor(this.unjudged)).unref();
  }

  /** In a thread of its own, since a long history takes a while. Throws what the disk refuses. */
  async exportCsv(path: string): Promise<void> {
    await this.run(async (_, files) => {
      await this.catchUp();
      return this.newThread().run('exportCsv', files, path);
    });
  }

  /** In short spells, between which a window can be answered. */
  private async catchUp(): Promise<void> {
    while ((await this.run((thread, files) => thread.run('catchUp', files))) < 1);
  }

  /** A job that finds the index stale has thrown it away, and a crashed thread is replaced, so both get a second try. */
  private async run<T>(job: Job<T>): Promise<T> {
    const first = await job(this.thread, this.files).catch((error: unknown) => {
      if (error instanceof ThreadCrashed) return null;
      throw error;
    });
    const outcome = first === null || first === 'stale' ? await job(this.thread, this.files) : first;
    if (outcome === 'stale') throw diskError('EIO');
    if ('diskError' in outcome) throw diskError(outcome.diskError);
    return outcome.value;
  }
}
