import { app } from 'electron';
import { existsSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';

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

/** False if a running copy has been handed `args`. Where no lock can be made, the game starts without one. */
export const mayStart = (args: string[]): boolean =>
  app.requestSingleInstanceLock(args) || !anotherCopyIsRunning();

/** A game that started without the lock takes it before it saves, and gives way if another copy was quicker. */
export function holdLock(): boolean {
  if (app.hasSingleInstanceLock() || app.requestSingleInstanceLock([])) return true;
  if (anotherCopyIsRunning()) app.quit();
  return false;
}
