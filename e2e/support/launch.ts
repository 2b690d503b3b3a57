import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { _electron, type Browser, type ElectronApplication, type Page } from 'playwright';
import { runtimeProgram } from '../../build/runtime';
import { isRoot } from '../../build/setup/script';
import { projectRoot } from '../../build/setup/tools';
import { emptyGame, type SavedGame } from '../../main/storage/format';
import type { Platform } from '../../shared/controls/platform';
import { MAC_SCREEN, type Size } from '../../shared/controls/screen';
import { DEFAULT_SETTINGS, type Settings } from '../../shared/game/settings';
import { showInChromium } from './chromium';
import { Player } from './player';
import { HOST, userAgentOf } from './systems';

export const SAVE_FILE = 'saved-game.json';

const BEFORE_MAIN = join(projectRoot, 'e2e', 'support', 'before-main.cjs');

export interface LaunchOptions {
  args?: string[];
  /** The data folder. One that is given is used as it is, unless `saved` or `settings` is given too. */
  folder?: string;
  /** On Linux, `folder` is where the game looks by itself, and no option names it. */
  inUsualFolder?: boolean;
  saved?: Partial<SavedGame>;
  settings?: Partial<Settings>;
  env?: Record<string, string>;
  /** What to run in place of Electron itself. */
  program?: string;
  /** Of the window's content. The smallest is the default, since it is the quickest to draw. */
  size?: Size | 'natural';
  /** Of every shuffle and every other choice by chance. */
  seed?: number;
  /** What the game is told that it runs on. */
  system?: Platform;
  /** Shows the page, in place of Electron's window. */
  chromium?: Browser;
}

export const newFolder = (): string => mkdtempSync(join(tmpdir(), 'vegas-blackjack-'));

/** The launch options of a practice game. */
export const practice = (cards: string, table = 'vegas', bankroll = 100): string[] => [
  `--table=${table}`,
  `--bankroll=${bankroll}`,
  `--cards=${cards}`,
];

export const electronArgs = (folder: string | null, app = projectRoot): string[] => [
  app,
  ...(folder === null ? [] : [`--user-data-dir=${folder}`]),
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

async function pageOf(app: ElectronApplication, { chromium, system = HOST }: LaunchOptions): Promise<Page> {
  if (!chromium) return app.firstWindow();
  const page = await chromium.newPage({ userAgent: userAgentOf(system), viewport: MAC_SCREEN });
  await showInChromium(page, app);
  return page;
}

/** Starts the built app, and waits until the table has the focus. */
export async function launch(options: LaunchOptions = {}, driver = _electron): Promise<Player> {
  const {
    args = [],
    folder = newFolder(),
    saved,
    settings,
    env,
    size = MAC_SCREEN,
    seed = 1,
    system = HOST,
  } = options;
  if (!options.folder || saved || settings) writeSave(folder, saved, settings);
  if (!options.folder && size !== 'natural') writeWindowSize(folder, size);
  const pretence = system === HOST ? {} : { system, userAgent: userAgentOf(system) };
  const TEST_LAUNCH = JSON.stringify({ seed, emptyPage: options.chromium !== undefined, ...pretence });
  const home = options.inUsualFolder && { XDG_CONFIG_HOME: dirname(folder) };
  const app = await driver.launch({
    executablePath: options.program ?? runtimeProgram(),
    args: [
      '--require',
      BEFORE_MAIN,
      ...electronArgs(options.inUsualFolder ? null : folder),
      `--js-flags=--random-seed=${seed}`,
      ...args,
    ],
    env: { ...(process.env as Record<string, string>), ...env, ...home, TEST_LAUNCH },
  });
  const player = new Player(app, await pageOf(app, options), folder, system);
  await player.ready();
  if (size !== 'natural') await player.resize(size);
  return player;
}
