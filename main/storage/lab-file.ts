import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import * as v from 'valibot';
import { LabMemorySchema, type LabMemory } from '../../shared/maths/lab-memory';
import { failure, success, type Result } from '../../shared/result';
import { diskCause } from './disk-errors';
import { setAside } from './keeping';
import { renamePatiently } from './rename';

const NAME = 'lab.json';

/** In a folder that takes no writes it stays where it is, and is safe there. */
function putAside(path: string): string {
  try {
    return setAside(path);
  } catch {
    return path;
  }
}

/** Null if there is none. One that cannot be understood is set aside, so that the next run does not write over it. */
export function readLabFile(folder: string): Result<LabMemory | null> {
  const path = join(folder, NAME);
  if (!existsSync(path)) return success(null);
  try {
    return success(v.parse(LabMemorySchema, JSON.parse(new TextDecoder().decode(readFileSync(path)))));
  } catch {
    return failure({ code: 'labFileUnread', file: basename(putAside(path)) });
  }
}

export function writeLabFile(folder: string, memory: LabMemory): Result<null> {
  const path = join(folder, NAME);
  try {
    writeFileSync(`${path}.new`, JSON.stringify(memory));
    renamePatiently(`${path}.new`, path);
    return success(null);
  } catch (error) {
    return failure({ code: 'fileNotSaved', file: NAME, cause: diskCause(error) });
  }
}
