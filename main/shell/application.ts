import { app } from 'electron';
import { randomInt } from 'node:crypto';
import { join } from 'node:path';
import type { WorkerOptions } from 'node:worker_threads';
import { launchProblemText } from '../../shared/catalogue/problem-text';
import type { Notice } from '../../shared/game/notices';
import type { Update } from '../../shared/game/snapshot';
import { APPLICATION_CHANNELS } from '../../shared/ipc/contract';
import { failure } from '../../shared/result';
import { coachHandlers } from '../coach/handlers';
import type { COACH_JOBS } from '../coach/jobs';
import { localDate, localTimestamp } from '../game/calendar';
import { Game } from '../game/game';
import { applyLaunchOptions } from '../game/launch-options';
import { Recorder } from '../record/recorder';
import { Vault } from '../storage/vault';
import { Thread } from '../threads/thread';
import { openGateway } from './gateway';
import { gameHandlers, shellHandlers } from './handlers';
import { labHandlers } from './lab-handlers';
import {
  askedLanguage,
  languageFor,
  languageHere,
  languageProblem,
  switchLanguage,
  systemLanguages,
} from './language';
import { typingLocale } from './locale';
import { watchTheDate } from './midnight';
import { NativeMenu } from './native-menu';
import type { Page } from './page';
import { recordHandlers } from './record-handlers';
import { screenReaderIsListening } from './screen-reader';
import type { SingleInstance } from './single-instance';

const RECORD_THREAD_IDLE_MS = 5000;
const RECORD_THREAD: WorkerOptions = {
  // Its garbage is short-lived, and the default room for that would be most of its memory.
  resourceLimits: { maxYoungGenerationSizeMb: 4 },
  // Before Node 24.15, each start of the thread would print that SQLite is experimental.
  execArgv: ['--disable-warning=ExperimentalWarning'],
};

export interface Application {
  /** Follows a later launch's options, and comes to the front. */
  relaunch: (args: string[]) => Promise<void>;
  notify: (notice: Notice) => void;
}

/** Joins the parts together behind a page that is already loading. */
export async function startApplication(
  page: Page,
  instance: SingleInstance,
  args: string[],
): Promise<Application> {
  const { platform } = page;
  const folder = app.getPath('userData');
  // A save can fail in the middle of a command, whose answer must come first.
  const publishSoon = (): void => void setImmediate(() => publish({ snapshot: game.snapshot(), events: [] }));
  const vault = new Vault(
    folder,
    platform,
    () => instance.holdLock(),
    (notice) => {
      page.notify(notice);
      publishSoon();
    },
  );
  page.trySaving = () => vault.flush();
  await switchLanguage(languageFor(args, vault.opened.game.settings.language, systemLanguages()));
  const recorder = new Recorder({
    vault,
    folder,
    thread: new Thread(join(__dirname, 'record.cjs'), RECORD_THREAD_IDLE_MS, RECORD_THREAD),
    now: () => localTimestamp(new Date()),
    tell: (notice) => page.notify(notice),
    changed: () => page.push('record', null),
    importing: (progress) => page.push('importing', progress),
    undoChanged: publishSoon,
  });
  const game = new Game(vault.opened.game, {
    vault: recorder,
    record: recorder,
    random: (bound) => randomInt(bound),
    today: () => localDate(new Date()),
    region: () => app.getLocaleCountryCode(),
  });
  const coachThread = (): Thread<typeof COACH_JOBS> => new Thread(join(__dirname, 'coach.cjs'));
  const menu = new NativeMenu(platform, (target) => page.choose(target));

  function publish(update: Update): void {
    page.push('update', update);
    menu.show(update.snapshot);
  }

  async function changeLanguage(code: string | undefined): Promise<void> {
    if (!(await switchLanguage(code))) return;
    page.push('language', languageHere());
    menu.show(game.snapshot());
  }

  function follow(options: string[]): Update | null {
    const problem = languageProblem(options);
    const outcome = problem ? failure(problem) : applyLaunchOptions(game, options);
    if (outcome.ok) return outcome.value;
    console.error(launchProblemText(outcome.problem));
    page.notify({ code: 'badLaunchOption', problem: outcome.problem });
    return null;
  }

  for (const notice of vault.opened.notices) page.notify(notice);
  // Writes back a recovered game or mended settings, so that the player is told of them once.
  // With no lock the folder takes no writes, and the player should hear that before betting.
  if (vault.opened.notices.length > 0 || !app.hasSingleInstanceLock()) game.changeSettings({});
  let launch = { firstLaunch: vault.opened.origin === 'first', events: follow(args)?.events ?? [] };

  openGateway(
    APPLICATION_CHANNELS,
    {
      ...gameHandlers(game, changeLanguage),
      ...coachHandlers(game, coachThread(), coachThread()),
      ...recordHandlers(game, recorder, page),
      ...labHandlers(page, join(__dirname, 'lab-worker.cjs'), folder),
      ...shellHandlers(game, page, menu),
      start: () => {
        const { snapshot, events } = game.refresh();
        const answer = {
          ...launch,
          snapshot,
          events: [...launch.events, ...events],
          screenReader: screenReaderIsListening(),
          locale: typingLocale(),
          notices: page.connect(),
          importing: recorder.importing,
        };
        recorder.start();
        launch = { firstLaunch: false, events: [] };
        return answer;
      },
    },
    () => menu.show(game.snapshot()),
  );

  watchTheDate(() => {
    if (!page.isListening) return;
    page.push('today', localDate(new Date()));
    const update = game.refresh();
    if (update.events.length > 0) publish(update);
  });
  app.on('activate', () => page.show());
  app.once('will-quit', (event) => {
    event.preventDefault();
    void recorder.close().finally(() => setImmediate(() => app.quit()));
  });
  app.on('window-all-closed', () => {
    if (platform !== 'mac') app.quit();
  });

  return {
    relaunch: async (options) => {
      await changeLanguage(askedLanguage(options));
      const update = follow(options);
      if (update) publish(update);
      page.show();
    },
    notify: (notice) => page.notify(notice),
  };
}
