import { app, Menu } from 'electron';
import * as v from 'valibot';
import { version } from '../package.json';
import { USAGE } from '../shared/usage';
import { startApplication } from './shell/application';
import { declareProtocol } from './shell/protocol';

const args = process.argv.slice(1);

function run(): void {
  // Without it, Linux has no voices.
  app.commandLine.appendSwitch('enable-speech-dispatcher');
  // Pixel fonts stay crisp only on whole pixels, and without coloured fringes.
  app.commandLine.appendSwitch('disable-font-subpixel-positioning');
  app.commandLine.appendSwitch('disable-lcd-text');
  declareProtocol();
  // Spares building Electron's default menu, whose Reload has no place here.
  Menu.setApplicationMenu(null);

  const started = app.whenReady().then(() => {
    const application = startApplication(args);
    // Electron would show the player a stack trace.
    process.on('uncaughtException', (error) => {
      console.error(error);
      application.notify('Something went wrong inside the game. Your saved game is safe.');
    });
    return application;
  });
  // Chromium reorders the argv that it passes on, so the second launch sends its own.
  app.on('second-instance', (_event, _argv, _folder, sent) => {
    void started.then(({ relaunch }) => relaunch(v.is(v.array(v.string()), sent) ? sent : []));
  });
}

if (args.includes('--help') || args.includes('--version')) {
  process.stdout.write(`${args.includes('--help') ? USAGE : version}\n`, () => app.exit());
} else if (app.requestSingleInstanceLock(args)) run();
else app.exit();
