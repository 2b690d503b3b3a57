import { app } from 'electron';
import { existsSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';

/** Chromium hands over 32 KB at most. With more, it takes the running copy for hung and kills it. */
const MAX_HANDOVER_BYTES = 8000;

/** Electron gives one "no" for a lock that is taken and for one that cannot be made, so this looks at its file. */
function anotherCopyIsRunning(): boolean {
  const folder = app.getPath('userData');
  if (process.platform === 'win32') return existsSync(join(folder, 'lockfile'));
  try {
    // The link reads HOST-PID, and signal 0 only asks whether a process exists.
    return process.kill(Number(readlinkSync(join(folder, 'SingletonLock')).split('-').at(-1)), 0);
  } catch {
    return false;
  }
}

export function handoverProblem(args: string[]): string | undefined {
  return Buffer.byteLength(args.join(' ')) > MAX_HANDOVER_BYTES && anotherCopyIsRunning()
    ? `The game is already running, and these options are over the limit of ${MAX_HANDOVER_BYTES} bytes that it can be handed.`
    : undefined;
}

/** False if a running copy has been handed `args`. Where no lock can be made, the game starts without one. */
export const mayStart = (args: string[]): boolean =>
  app.requestSingleInstanceLock(args) || !anotherCopyIsRunning();

/** A game that started without the lock takes it before it saves, and gives way if another copy was quicker. */
export function holdLock(): boolean {
  if (app.hasSingleInstanceLock() || app.requestSingleInstanceLock([])) return true;
  if (anotherCopyIsRunning()) app.quit();
  return false;
}
