import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** A failure whose message is the whole story, so it is printed without a stack trace. */
export class SetupError extends Error {}

export const isRoot = process.getuid?.() === 0;

export function runScript(main: () => void | Promise<void>): void {
  Promise.resolve()
    .then(main)
    .catch((error: unknown) => {
      console.error(error instanceof SetupError ? error.message : error);
      process.exitCode = 1;
    });
}

export interface Outcome {
  ok: boolean;
  output: string;
  /** What the program wrote to its error stream, or why it could not be run. */
  errors: string;
}

/** Runs a program to its end, quietly. */
export function capture(program: string, args: string[], options: SpawnSyncOptions = {}): Outcome {
  const { status, stdout, stderr, error } = spawnSync(program, args, { maxBuffer: Infinity, ...options });
  if (error) return { ok: false, output: '', errors: error.message };
  return { ok: status === 0, output: String(stdout), errors: String(stderr) };
}

/** Gives what a program prints, and fails with its errors. */
export function outputOf(program: string, args: string[], options?: SpawnSyncOptions): string {
  const { ok, output, errors } = capture(program, args, options);
  if (!ok) throw new SetupError(`${program} failed:\n${errors.trim()}`);
  return output.trim();
}

export function findOnPath(program: string): string | undefined {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, program))
    .find((file) => existsSync(file));
}
