import { app, Menu } from 'electron';
import { writeSync } from 'node:fs';
import { join } from 'node:path';
import { platformOf } from '../shared/controls/platform';
import type { Application } from './shell/application';
import { startLanguage } from './shell/language';
import { lockDown } from './shell/lockdown';
import { Page } from './shell/page';
import { printedAnswer } from './shell/printed-answer';
import { declareProtocol, serveRenderer } from './shell/protocol';
import { setQuitDeadline } from './shell/quit-deadline';
import { SingleInstance, unpacked } from './shell/single-instance';
import { failWithoutWords, StartWatch } from './shell/start-failure';
import { setChromiumSwitches } from './shell/switches';

const args = process.argv.slice(1);
const platform = platformOf(process.platform);
const instance = new SingleInstance(platform);

function openPage(watch: StartWatch): Page {
  lockDown();
  serveRenderer(join(__dirname, '../renderer'));
  const page = new Page(platform);
  page.show();
  page.window.webContents.once('did-stop-loading', () => watch.expectPage(() => page.hasConnected));
  return page;
}

async function start(): Promise<Application | undefined> {
  const watch = new StartWatch();
  let page: Page | undefined;
  try {
    page = openPage(watch);
    // The page's process starts while the game's code and its saved game are read.
    const { startApplication } = await import('./shell/application');
    const application = await startApplication(page, instance, args);
    // Electron would show the player a stack trace.
    process.on('uncaughtException', (error) => {
      console.error(error);
      application.notify({ code: 'internalError' });
    });
    return application;
  } catch (error) {
    watch.noteFailure(error);
    if (!page) watch.giveUp();
    return undefined;
  }
}

function run(): void {
  setChromiumSwitches(platform);
  if (platform === 'linux') setQuitDeadline();
  // The same as the installer's appId, so that a pinned icon and the window share a place on the taskbar.
  if (platform === 'windows') app.setAppUserModelId('org.vegasblackjack.game');
  declareProtocol();
  // Spares building Electron's default menu, whose Reload has no place here.
  Menu.setApplicationMenu(null);

  const started = Promise.all([startLanguage(args), app.whenReady()]).then(start, failWithoutWords);
  // Chromium reorders the argv that it passes on, so the second launch sends its own.
  app.on('second-instance', (_event, _argv, _folder, sent) => {
    void started.then((application) => application?.relaunch(unpacked(sent)));
  });
}

function printAndExit(text: string, failed = false): void {
  // At once, before Chromium looks for a display.
  writeSync(failed ? 2 : 1, `${text}\n`);
  app.exit(failed ? 1 : 0);
}

const [answer, problem] = [printedAnswer(args), instance.handoverProblem(args)];
if (answer) printAndExit(answer);
else if (problem) printAndExit(problem, true);
else if (instance.mayStart(args)) run();
else app.exit();
