import { ensureElectron } from './runtime';
import { DISPLAY_PACKAGES, PACKAGING_PACKAGES, SPEECH_PACKAGES, WAYLAND_PACKAGES } from './setup/debian';
import { runScript, SetupError } from './setup/script';
import { buildApp, runTool } from './setup/tools';

runScript(() => {
  ensureElectron('tests', [
    ...DISPLAY_PACKAGES,
    ...SPEECH_PACKAGES,
    ...PACKAGING_PACKAGES,
    ...WAYLAND_PACKAGES,
  ]);
  buildApp();
  if (!runTool('playwright', ['test', ...process.argv.slice(2)])) {
    throw new SetupError('The end-to-end tests failed.');
  }
});
