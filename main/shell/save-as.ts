import { app, dialog, type BrowserWindow, type FileFilter } from 'electron';
import { basename, join } from 'node:path';
import { failure, success, type Result } from '../../shared/result';
import { diskCause } from '../storage/disk-errors';

/** Asks the player where a file should go, and has `write` put it there. */
export async function saveAs(
  window: BrowserWindow,
  name: string,
  filter: FileFilter,
  write: (path: string) => Promise<void>,
): Promise<Result<string>> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: join(app.getPath('documents'), name),
    filters: [filter],
  });
  if (canceled) return success('Nothing was saved.');
  try {
    await write(filePath);
    return success(`Saved as ${basename(filePath)}.`);
  } catch (error) {
    return failure(`${basename(filePath)} could not be saved, because ${diskCause(error)}.`);
  }
}
