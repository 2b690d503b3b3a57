import { app, dialog, type BrowserWindow, type FileFilter } from 'electron';
import { existsSync } from 'node:fs';
import { basename, dirname, extname, join, parse } from 'node:path';
import type { SavedFile } from '../../shared/ipc/shell';
import { failure, success, type Result } from '../../shared/result';
import { diskCause } from '../storage/disk-errors';

function unusedPathLike(wanted: string): string {
  const { dir, name, ext } = parse(wanted);
  let path = wanted;
  for (let copy = 2; existsSync(path); copy++) path = join(dir, `${name} ${copy}${ext}`);
  return path;
}

/** Linux's dialog adds no extension. It has not asked about the longer name, so a file that has it is left alone. */
const withExtension = (path: string, extension: string): string =>
  /^\.[a-z]{3,4}$/i.test(extname(path)) ? path : unusedPathLike(path.replace(/\.?$/, extension));

/**
 * Asks the player where a file should go, and has `write` put it there. The value is null if they cancel.
 * With no window to ask in, it goes to their documents: the system's dialog takes no gestures and has no voice.
 */
export async function saveAs<Written extends object>(
  window: BrowserWindow | null,
  name: string,
  filters: FileFilter[],
  write: (path: string) => Promise<Written>,
): Promise<Result<(Written & SavedFile) | null>> {
  const defaultPath = join(app.getPath('documents'), name);
  const { canceled, filePath } = window
    ? await dialog.showSaveDialog(window, {
        defaultPath,
        filters,
        properties: ['createDirectory', 'showOverwriteConfirmation'],
      })
    : { canceled: false, filePath: unusedPathLike(defaultPath) };
  if (canceled) return success(null);
  const path = withExtension(filePath, extname(name));
  const file = basename(path);
  try {
    return success({
      ...(await write(path)),
      file,
      ...(!window && { folder: basename(dirname(path)) }),
    });
  } catch (error) {
    return failure({ code: 'fileNotSaved', file, cause: diskCause(error) });
  }
}
