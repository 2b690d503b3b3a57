import { mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll } from 'vitest';

export interface Bundle<Name> {
  pathOf: (name: Name) => string;
  /** For long loops: Vitest reaches every import through a getter, which makes them many times slower. */
  load: (name: Name) => unknown;
}

/** Builds these source files, by name, before a file of tests. */
export function bundle<Name extends string>(input: Record<Name, string>): Bundle<Name> {
  const outDir = mkdtempSync(join(tmpdir(), 'vegas-bundle-'));
  beforeAll(async () => {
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
  const pathOf = (name: Name): string => join(outDir, `${name}.cjs`);
  return { pathOf, load: (name): unknown => createRequire(import.meta.url)(pathOf(name)) };
}
