import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeOldHistory } from '../../main/game/testing-play';
import { oldSave } from '../../main/storage/testing';
import { newFolder, SAVE_FILE, writeWindowSize } from '../support/launch';

/** A data folder as the first release would have left it after `rounds` rounds, each really played. */
export function oldFolder(rounds: number, settings: object = {}): string {
  const folder = newFolder();
  const game = writeOldHistory(folder, rounds);
  const saved = oldSave({ ...game, settings: { ...game.settings, ...settings } }, rounds);
  writeFileSync(join(folder, SAVE_FILE), JSON.stringify(saved));
  writeWindowSize(folder, { width: 640, height: 480 });
  return folder;
}
