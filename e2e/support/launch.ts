import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { _electron } from 'playwright';
import { runtimeProgram } from '../../build/runtime';
import { isRoot } from '../../build/setup/script';
import { projectRoot } from '../../build/setup/tools';
import { emptyGame, type SavedGame } from '../../main/storage/format';
import type { Size } from '../../shared/screen';
import { DEFAULT_SETTINGS, type Settings } from '../../shared/settings';
import { Player } from './player';

export const SAVE_FILE = 'saved-game.json';

export const NEEDS_LARGE_DISPLAY = 'Only on Linux do the tests bring a display larger than 1024 by 768.';

export interface LaunchOptions {
  args?: string[];
  /** The data folder. One that is given is used as it is, unless `saved` or `settings` is given too. */
  folder?: string;
  saved?: Partial<SavedGame>;
  settings?: Partial<Settings>;
  env?: Record<string, string>;
  /** What to run in place of Electron itself. */
  program?: string;
  /** Of the window's content. The smallest is the default, since it is the quickest to draw. */
  size?: Size | 'natural';
}

export const newFolder = (): string => mkdtempSync(join(tmpdir(), 'vegas-blackjack-'));

/** The launch options of a practice game. */
export const practice = (cards: string, table = 'vegas', bankroll = 100): string[] => [
  `--table=${table}`,
  `--bankroll=${bankroll}`,
  `--cards=${cards}`,
];

export const electronArgs = (folder: string, app = projectRoot): string[] => [
  app,
  `--user-data-dir=${folder}`,
  ...(isRoot ? ['--no-sandbox'] : []),
];

export function writeSave(
  folder: string,
  saved: Partial<SavedGame> = {},
  settings?: Partial<Settings>,
): void {
  const game = { ...emptyGame(), settings: { ...DEFAULT_SETTINGS, ...settings }, ...saved };
  writeFileSync(join(folder, SAVE_FILE), JSON.stringify(game));
}

/** Has the window open at a size, rather than fill a huge virtual display first. */
export function writeWindowSize(folder: string, size: Size): void {
  writeFileSync(
    join(folder, 'window-place'),
    JSON.stringify({ box: { x: 40, y: 60, ...size }, maximised: false }),
  );
}

/** Starts the built app, and waits until the table has the focus. */
export async function launch(options: LaunchOptions = {}, driver = _electron): Promise<Player> {
  const {
    args = [],
    folder = newFolder(),
    saved,
    settings,
    env,
    size = { width: 640, height: 480 },
  } = options;
  if (!options.folder || saved || settings) writeSave(folder, saved, settings);
  if (!options.folder && size !== 'natural') writeWindowSize(folder, size);
  const app = await driver.launch({
    executablePath: options.program ?? runtimeProgram(),
    args: [...electronArgs(folder), ...args],
    env: { ...(process.env as Record<string, string>), ...env },
  });
  const player = new Player(app, await app.firstWindow(), folder, await app.evaluate(() => process.pid));
  await player.ready();
  if (size !== 'natural') await player.resize(size);
  return player;
}
