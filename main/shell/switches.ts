import { app } from 'electron';

/** Keeps whatever the player has put in the same switch. */
function addToList(name: string, value: string, separator = ','): void {
  const { commandLine } = app;
  commandLine.appendSwitch(name, [commandLine.getSwitchValue(name), value].filter(Boolean).join(separator));
}

/** Must be called before the app is ready. */
export function setChromiumSwitches(): void {
  // Without it, Linux has no voices.
  app.commandLine.appendSwitch('enable-speech-dispatcher');
  // Pixel fonts stay crisp only on whole pixels, and without coloured fringes.
  app.commandLine.appendSwitch('disable-font-subpixel-positioning');
  app.commandLine.appendSwitch('disable-lcd-text');
  // A game with no network and a few clicks of sound needs a process for neither.
  addToList('enable-features', 'NetworkServiceInProcess2');
  addToList('disable-features', 'AudioServiceOutOfProcess');
  // The page makes little garbage. A smaller nursery than this makes keys wait for the collector.
  addToList('js-flags', '--max-semi-space-size=4', ' ');
}
