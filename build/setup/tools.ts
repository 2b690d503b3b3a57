import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { SetupError } from './script';

export const projectRoot = fileURLToPath(new URL('../..', import.meta.url));

type Tool = 'electron-builder' | 'electron-vite' | 'playwright' | 'tsx' | 'vitest';

/** The script behind a package's command. npm's own shims for it would need a shell on Windows. */
function scriptOf(tool: Tool): string {
  const manifest = createRequire(import.meta.url).resolve(`${tool}/package.json`);
  const { bin } = JSON.parse(readFileSync(manifest, 'utf8')) as { bin: string | Record<Tool, string> };
  return join(dirname(manifest), typeof bin === 'string' ? bin : bin[tool]);
}

/** Runs a development tool in the terminal and tells whether it succeeded. */
export function runTool(tool: Tool, args: string[], env = process.env, node = process.execPath): boolean {
  const options = { cwd: projectRoot, stdio: 'inherit', env } as const;
  return spawnSync(node, [scriptOf(tool), ...args], options).status === 0;
}

export function buildApp(): void {
  if (!runTool('electron-vite', ['build', '--logLevel', 'warn'])) throw new SetupError('The build failed.');
}
