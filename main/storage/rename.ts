import fs from 'stubborn-fs';

const PATIENCE_MS = 1000;

/** On Windows a virus scanner holds a new file for a moment, so a rename that is refused is tried again. */
export const renamePatiently = (from: string, to: string): void =>
  fs.retry.renameSync({ timeout: PATIENCE_MS })(from, to);
