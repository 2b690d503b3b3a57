import type { RecordThread } from './client';
import { RECORD_JOBS } from './jobs';

type AnyJob = (...args: unknown[]) => Promise<never>;

/** Runs the record's jobs in the caller's thread. Arguments and results are copied, as they would be. */
export const inThisThread: RecordThread = {
  run: async (job, ...args) => structuredClone(await (RECORD_JOBS[job] as AnyJob)(...structuredClone(args))),
  rest: () => undefined,
};
