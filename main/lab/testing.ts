import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll } from 'vitest';
import { SYSTEMS } from '../../shared/counting';
import type { LabSetUp } from '../../shared/lab';
import { VEGAS } from '../../shared/tables';

/** The usual game of published figures, cut at 75%, with a flat bet. */
export const USUAL: LabSetUp = {
  rules: {
    ...VEGAS.rules,
    reshuffleAt: 0.75,
    dealerHitsSoft17: true,
    doubleAfterSplit: true,
    maxSplitHands: 4,
    splitUnlikeTens: true,
    dealerPlaysAfterBust: false,
  },
  tags: SYSTEMS['hi-lo'].tags,
  play: 'chart',
  bets: [[0, 1]],
  others: 0,
  rounds: 1e6,
  seed: 1,
  bankroll: null,
};

/** Builds the command and its worker for a file of tests. */
export function builtLab(): { command: string; workerFile: string } {
  const outDir = mkdtempSync(join(tmpdir(), 'lab-'));
  beforeAll(async () => {
    const input = { lab: 'main/lab/cli.ts', 'lab-worker': 'main/lab/worker.ts' };
    const output = {
      format: 'cjs',
      entryFileNames: '[name].cjs',
      chunkFileNames: '[name]-[hash].cjs',
    } as const;
    await build({
      configFile: false,
      logLevel: 'silent',
      ssr: { noExternal: true },
      build: { ssr: true, outDir, rolldownOptions: { input, output } },
    });
  });
  afterAll(() => rmSync(outDir, { recursive: true }));
  return { command: join(outDir, 'lab.cjs'), workerFile: join(outDir, 'lab-worker.cjs') };
}
