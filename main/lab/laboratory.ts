import { availableParallelism } from 'node:os';
import type { TripsWanted } from '../../shared/ipc/lab';
import type { LabReport, LabSetUp, TripOdds } from '../../shared/maths/lab';
import { Thread } from '../threads/thread';
import type { LabThread } from './jobs';
import { rehearse, strategyFor } from './preparation';
import { isSure, reportOf } from './report';
import { blocksIn } from './simulator';
import { addTally, emptyTotals, furthestCount, type RunTotals } from './tally';

const PROGRESS_MS = 250;

export interface LabOptions {
  /** The built `lab-worker.cjs`. */
  workerFile: string;
  /** Left out, one for every core. */
  threads?: number;
  signal?: AbortSignal;
  onProgress?: (report: LabReport) => void;
}

/** Simulates on worker threads. Once aborted it gives the figures so far, or null if there are none yet. */
export async function runLab(setUp: LabSetUp, options: LabOptions): Promise<LabReport | null> {
  const { workerFile, threads = availableParallelism(), signal, onProgress } = options;
  if (signal?.aborted) return null;
  const blocks = blocksIn(setUp);
  const crew = Array.from({ length: Math.min(threads, blocks) }, (): LabThread => new Thread(workerFile));
  const total = emptyTotals(furthestCount(setUp));
  const early = new Map<number, RunTotals>();
  let [given, added, toldAt, over] = [0, 0, -Infinity, false];
  let firstFigures: LabReport | null = null;

  /** Blocks are added in their order, so that rounding does not depend on which came first. */
  function take(block: number, tally: RunTotals): void {
    if (over) return;
    early.set(block, tally);
    // Nothing new can be told until the blocks before it are in.
    if (block !== added) return;
    for (let next; !over && (next = early.get(added)); early.delete(added++)) {
      addTally(total, next);
      over = setUp.untilSure === true && isSure(total);
    }
    if (over || !onProgress || added === blocks || performance.now() - toldAt < PROGRESS_MS) return;
    toldAt = performance.now();
    onProgress(reportOf(total, setUp));
  }

  async function feed(thread: LabThread): Promise<void> {
    while (!over && given < blocks) {
      const block = given++;
      take(block, await thread.run('playBlock', block));
    }
    thread.rest();
  }

  async function showFirstFigures(): Promise<void> {
    const tally = await rehearse(setUp, crew);
    if (over) return;
    firstFigures = reportOf(tally, setUp);
    onProgress?.(firstFigures);
  }

  async function work(): Promise<void> {
    if (onProgress) await showFirstFigures();
    const strategy = over ? null : await strategyFor(setUp, crew);
    if (over || !strategy) return;
    // V8 builds a simulator's tables into its code only if it is the thread's first, so the rehearsal's must go.
    if (firstFigures) crew[0]?.rest();
    // Each thread has a second block waiting, so it never idles.
    await Promise.all([
      ...crew.map((thread) => thread.run('begin', setUp, strategy)),
      ...crew.map(feed),
      ...crew.map(feed),
    ]);
  }

  let stop = (): void => undefined;
  try {
    await new Promise<void>((resolve, reject) => {
      stop = resolve;
      signal?.addEventListener('abort', stop);
      work()
        .finally(() => crew.forEach((thread) => thread.rest()))
        .then(resolve, reject);
    });
  } finally {
    over = true;
    signal?.removeEventListener('abort', stop);
  }
  return added === 0 ? firstFigures : reportOf(total, setUp);
}

/** Null once it is aborted. */
export async function runTrips(
  { setUp, terms, bounds }: TripsWanted,
  workerFile: string,
  signal: AbortSignal,
): Promise<TripOdds | null> {
  const thread: LabThread = new Thread(workerFile);
  signal.addEventListener('abort', () => thread.abandon());
  try {
    const strategy = await strategyFor(setUp, [thread]);
    return signal.aborted ? null : await thread.run('simulateTrips', setUp, strategy, terms, bounds);
  } catch (error) {
    if (signal.aborted) return null;
    throw error;
  } finally {
    thread.rest();
  }
}
