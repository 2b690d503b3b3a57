import { parentPort } from 'node:worker_threads';
import type { Call, Jobs, Reply } from './messages';

async function replyTo(jobs: Jobs, { id, job, args }: Call): Promise<Reply> {
  try {
    return { id, value: await (jobs[job] as (...args: unknown[]) => unknown)(...args) };
  } catch (error) {
    return { id, error };
  }
}

/** The whole of a thread's entry file: it answers the calls of a `Thread`. */
export function serve(jobs: Jobs): void {
  parentPort?.on('message', (call: Call) => {
    void replyTo(jobs, call).then((reply) => parentPort?.postMessage(reply));
  });
}
