import { Worker, type WorkerOptions } from 'node:worker_threads';
import type { Call, Jobs, Reply } from './messages';

/** The thread died with the call unanswered. The next call starts a new one. */
export class ThreadCrashed extends Error {}

interface Caller {
  resolve: (value: unknown) => void;
  reject: (error: unknown) => void;
}

/**
 * Runs jobs in a worker thread, which starts at the first call and ends after `idleMs` without one,
 * so that it costs no memory at rest. `entry` is a built file that calls `serve`: an input in
 * electron.vite.config.ts.
 */
export class Thread<Offered extends Jobs> {
  private worker: Worker | null = null;
  private readonly callers = new Map<number, Caller>();
  private calls = 0;
  private idleTimer: NodeJS.Timeout | undefined;

  constructor(
    private readonly entry: string,
    private readonly idleMs = 20_000,
    private readonly options: WorkerOptions = {},
  ) {}

  /** Rejects with what the job threw, or with `ThreadCrashed`. */
  run<Job extends keyof Offered & string>(
    job: Job,
    ...args: Parameters<Offered[Job]>
  ): Promise<Awaited<ReturnType<Offered[Job]>>> {
    return new Promise((resolve, reject) => {
      const call: Call = { id: ++this.calls, job, args };
      this.worker ??= this.start();
      this.worker.postMessage(call);
      this.callers.set(call.id, { resolve: resolve as Caller['resolve'], reject });
      clearTimeout(this.idleTimer);
    });
  }

  /** Ends the thread now, unless it has a call to answer. */
  rest(): void {
    if (this.callers.size > 0) return;
    void this.worker?.terminate();
    this.worker = null;
  }

  /** Ends the thread whatever it is doing. Its calls fail. */
  abandon(): void {
    void this.worker?.terminate();
  }

  private start(): Worker {
    const worker = new Worker(this.entry, this.options);
    worker.on('message', (reply: Reply) => this.settle(reply));
    worker.on('error', (error) => this.failCalls(worker, error));
    worker.on('exit', (code) => this.failCalls(worker, `exit code ${code}`));
    return worker;
  }

  private settle(reply: Reply): void {
    const caller = this.callers.get(reply.id);
    this.callers.delete(reply.id);
    if ('error' in reply) caller?.reject(reply.error);
    else caller?.resolve(reply.value);
    if (caller && this.callers.size === 0)
      this.idleTimer = setTimeout(() => this.rest(), this.idleMs).unref();
  }

  private failCalls(worker: Worker, cause: unknown): void {
    if (worker !== this.worker) return;
    this.worker = null;
    for (const { reject } of this.callers.values()) reject(new ThreadCrashed('The thread died.', { cause }));
    this.callers.clear();
  }
}
