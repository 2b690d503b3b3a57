import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

/** Types through the X server, so that the window system, the native menu and a screen reader all see the keys. */
export async function typeOnX11(...keys: string[]): Promise<void> {
  await promisify(execFile)('xdotool', ['key', ...keys]);
}
