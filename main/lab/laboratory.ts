import { availableParallelism } from 'node:os';
import type { LabReport, LabSetUp } from '../../shared/lab';
import { Thread } from '../threads/thread';
import type { LabJobs } from './jobs';
import { reportOf } from './report';
import { blocksIn } from './simulator';
import type { Strategy } from './strategy';
import { addTally, emptyTally, reachOf, type Tally } from './tally';

const PROGRESS_MS = 250;

export interface LabOptions {
  /** The built `lab-worker.cjs`. */
  workerFile: string;
  /** Left out, one for every core. */
  threads?: number;
  signal?: AbortSignal;
  onProgress?: (report: LabReport) => void;
}

/** A run often differs from the last only in its bets, so the strategy is kept. */
let known: { question: string; strategy: Strategy } | undefined;

async function strategyFor(setUp: LabSetUp, thread: Thread<LabJobs>): Promise<Strategy> {
  const question = JSON.stringify([setUp.rules, setUp.play === 'indices' && [setUp.tags, setUp.others > 0]]);
  if (known?.question === question) return known.strategy;
  const strategy = await thread.run('strategyOf', setUp);
  known = { question, strategy };
  return strategy;
}

/** Simulates on worker threads. Once aborted it gives the figures so far, or null if there are none yet. */
export async function runLab(setUp: LabSetUp, options: LabOptions): Promise<LabReport | null> {
  const { workerFile, threads = availableParallelism(), signal, onProgress } = options;
  if (signal?.aborted) return null;
  const blocks = blocksIn(setUp);
  // With no idle time, a thread ends as soon as it has answered its last call.
  const crew = Array.from({ length: Math.min(threads, blocks) }, () => new Thread<LabJobs>(workerFile, 0));
  const total = emptyTally(reachOf(setUp));
  const early = new Map<number, Tally>();
  let [given, added, toldAt, over] = [0, 0, -Infinity, false];

  /** Blocks are added in their order, so that rounding does not depend on which came first. */
  function take(block: number, tally: Tally): void {
    if (over) return;
    early.set(block, tally);
    for (let next; (next = early.get(added)); early.delete(added++)) addTally(total, next);
    if (!onProgress || added === 0 || added === blocks || performance.now() - toldAt < PROGRESS_MS) return;
    toldAt = performance.now();
    onProgress(reportOf(total, setUp.bankroll));
  }

  async function feed(thread: Thread<LabJobs>): Promise<void> {
    while (!over && given < blocks) {
      const block = given++;
      take(block, await thread.run('playBlock', block));
    }
  }

  async function work(): Promise<void> {
    const strategy = crew[0] && (await strategyFor(setUp, crew[0]));
    if (over || !strategy) return;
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
      work().then(resolve, reject);
    });
  } finally {
    over = true;
    signal?.removeEventListener('abort', stop);
  }
  return added === 0 ? null : reportOf(total, setUp.bankroll);
}
