import type { Handlers } from '../../shared/ipc/channel';
import type { LAB_CHANNELS } from '../../shared/ipc/lab';
import { failure, success } from '../../shared/result';
import { runLab, runTrips } from '../lab/laboratory';
import { readLabFile, writeLabFile } from '../storage/lab-file';
import type { Page } from './page';

/** One run at a time, which lasts no longer than the page that asked for it. */
export function labHandlers(page: Page, workerFile: string, folder: string): Handlers<typeof LAB_CHANNELS> {
  let latest: AbortController | undefined;
  let latestTrips: AbortController | undefined;
  return {
    runLab: async (setUp) => {
      latest?.abort();
      const run = (latest = new AbortController());
      const stop = (): void => run.abort();
      const { webContents } = page.window;
      // Quitting closes the window first, so it needs no listener of its own.
      webContents.on('did-navigate', stop).on('render-process-gone', stop).on('destroyed', stop);
      try {
        const report = await runLab(setUp, {
          workerFile,
          signal: run.signal,
          onProgress: (soFar) =>
            run.signal.aborted || page.push('labProgress', { seed: setUp.seed, report: soFar }),
        });
        return success(report);
      } catch (error) {
        console.error(error);
        return failure({ code: 'labStopped' });
      } finally {
        webContents.off('did-navigate', stop).off('render-process-gone', stop).off('destroyed', stop);
      }
    },
    stopLab: () => void latest?.abort(),
    playTrips: (wanted) => {
      latestTrips?.abort();
      latestTrips = new AbortController();
      return runTrips(wanted, workerFile, latestTrips.signal).then(success, (error: unknown) => {
        console.error(error);
        return failure({ code: 'labStopped' });
      });
    },
    labMemory: () => readLabFile(folder),
    keepLab: (memory) => writeLabFile(folder, memory),
  };
}
