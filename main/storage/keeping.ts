// Files that the game has done with, but must not destroy.
import { copyFileSync, existsSync, fsyncSync, readFileSync, rmSync } from 'node:fs';
import { parse, join } from 'node:path';
import { renamePatiently } from './rename';
import { withFile } from './with-file';

function firstNameLike(path: string, suits: (name: string) => boolean): string {
  const { dir, name, ext } = parse(path);
  let candidate = path;
  for (let copy = 2; !suits(candidate); copy++) candidate = join(dir, `${name}.${copy}${ext}`);
  return candidate;
}

/** Renames a file. If the new name is taken, it gets a number. */
export function keepAs(path: string, wanted: string): string {
  const kept = firstNameLike(wanted, (name) => !existsSync(name));
  renamePatiently(path, kept);
  return kept;
}

/** The copy appears whole or not at all, and only once. */
export function keepCopy(path: string, wanted: string): void {
  const kept = firstNameLike(
    wanted,
    (name) => !existsSync(name) || readFileSync(name).equals(readFileSync(path)),
  );
  if (existsSync(kept)) return;
  const partial = `${wanted}.partial`;
  try {
    copyFileSync(path, partial);
    withFile(partial, 'r+', fsyncSync);
    renamePatiently(partial, kept);
  } finally {
    rmSync(partial, { force: true });
  }
}

export const damagedName = (path: string): string =>
  `${path}.damaged-${new Date().toISOString().replace(/\D/g, '')}`;

/** Gives the damaged file's new path. */
export const setAside = (path: string): string => keepAs(path, damagedName(path));
