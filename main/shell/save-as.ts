import { app, dialog, type BrowserWindow, type FileFilter } from 'electron';
import { basename, join } from 'node:path';
import { failure, success, type Result } from '../../shared/result';
import { diskCause } from '../storage/disk-errors';

/** Asks the player where a file should go, and has `write` put it there. The value is null if they cancel. */
export async function saveAs<Written extends object>(
  window: BrowserWindow,
  name: string,
  filter: FileFilter,
  write: (path: string) => Promise<Written>,
): Promise<Result<(Written & { file: string }) | null>> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: join(app.getPath('documents'), name),
    filters: [filter],
  });
  if (canceled) return success(null);
  const file = basename(filePath);
  try {
    return success({ ...(await write(filePath)), file });
  } catch (error) {
    return failure({ code: 'fileNotSaved', file, cause: diskCause(error) });
  }
}
