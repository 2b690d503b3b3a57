import { readdirSync, readFileSync } from 'node:fs';
import type { ElectronApplication } from 'playwright';

/** Of a process and all that it has started. Each shared page is split among those that have it. */
function proportionalKilobytes(pid: string): number {
  const own = Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))?.[1]);
  return readdirSync(`/proc/${pid}/task`)
    .flatMap((thread) => readFileSync(`/proc/${pid}/task/${thread}/children`, 'utf8').match(/\d+/g) ?? [])
    .reduce((sum, child) => sum + proportionalKilobytes(child), own);
}

/** Of all the app's processes, in megabytes. Linux counts a shared page once. Elsewhere it is their working sets. */
export async function memoryOf(app: ElectronApplication): Promise<number> {
  if (process.platform === 'linux') return proportionalKilobytes(String(app.process().pid)) / 1024;
  const processes = await app.evaluate(({ app }) => app.getAppMetrics());
  return processes.reduce((sum, { memory }) => sum + memory.workingSetSize, 0) / 1024;
}
