import { basename } from 'node:path';
import { ensureElectron } from '../runtime';
import { DISPLAY_PACKAGES } from './debian';
import { displayEnvironment, startDisplay } from './display';
import { SetupError } from './script';
import { buildApp, runTool } from './tools';

/** Builds the app and runs each script where it can open windows. A failure does not stop the rest. */
export async function runOnDisplay(scripts: string[], args: string[] = []): Promise<void> {
  ensureElectron('tests', DISPLAY_PACKAGES);
  buildApp();
  const display = process.platform === 'linux' ? await startDisplay() : undefined;
  const env = { ...process.env, ...(display && displayEnvironment(display.name)) };
  const failed: string[] = [];
  for (const script of scripts) {
    console.log(`\n${basename(script)}`);
    if (!runTool('tsx', [script, ...args], env)) failed.push(basename(script));
  }
  display?.stop();
  if (failed.length > 0) throw new SetupError(`\nFailed: ${failed.join(', ')}`);
}
