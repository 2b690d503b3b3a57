import { readFileSync } from 'node:fs';
import type { ElectronApplication } from 'playwright';

const proportionalKilobytes = (pid: number): number =>
  Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))?.[1]);

/**
 * Of all the app's processes, in megabytes. A working set counts a shared page in each process that has it, and
 * the proportional size, which only Linux gives, counts it once.
 */
export async function memoryOf(
  app: ElectronApplication,
): Promise<{ workingSet: number; proportional: number | null }> {
  const processes = await app.evaluate(({ app }) => app.getAppMetrics());
  const total = (kilobytes: (each: (typeof processes)[number]) => number): number =>
    processes.reduce((sum, each) => sum + kilobytes(each), 0) / 1024;
  return {
    workingSet: total(({ memory }) => memory.workingSetSize),
    proportional: process.platform === 'linux' ? total(({ pid }) => proportionalKilobytes(pid)) : null,
  };
}
