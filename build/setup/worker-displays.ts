import type { FullConfig } from '@playwright/test';
import { displayEnvironment, startDisplay } from './display';

/** Playwright's global set-up: a display for each worker, so that no window takes another's focus. */
export default async function startWorkerDisplays({ workers }: FullConfig): Promise<() => void> {
  const count = process.platform === 'linux' ? workers : 0;
  const displays = await Promise.all(Array.from({ length: count }, startDisplay));
  process.env.WORKER_DISPLAYS = displays.map(({ name }) => name).join(' ');
  return () => displays.forEach((display) => display.stop());
}

/** In a worker, puts its display into `process.env` for whatever it launches. */
export function adoptWorkerDisplay(): void {
  const name = process.env.WORKER_DISPLAYS?.split(' ')[Number(process.env.TEST_PARALLEL_INDEX)];
  if (name) Object.assign(process.env, displayEnvironment(name));
}
