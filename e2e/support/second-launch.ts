import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { runtimeProgram } from '../../build/runtime';
import { electronArgs } from './launch';
import type { Player } from './player';

/** Starts the game again while it is running, and waits for that copy to end. */
export const launchAgain = ({ folder }: Player, ...args: string[]): Promise<unknown> =>
  promisify(execFile)(runtimeProgram(), [...electronArgs(folder), ...args]);
