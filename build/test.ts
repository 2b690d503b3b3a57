import { ensureElectron } from './runtime';
import { DISPLAY_PACKAGES, SPEECH_PACKAGES } from './setup/debian';
import { runScript, SetupError } from './setup/script';
import { buildApp, runTool } from './setup/tools';

runScript(() => {
  ensureElectron([...DISPLAY_PACKAGES, ...SPEECH_PACKAGES]);
  buildApp();
  if (!runTool('playwright', ['test', ...process.argv.slice(2)])) {
    throw new SetupError('The end-to-end tests failed.');
  }
});
