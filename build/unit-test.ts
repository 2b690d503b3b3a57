import { ensureElectron } from './runtime';
import { runScript, SetupError } from './setup/script';
import { runTool } from './setup/tools';

// On Electron's Node, which the game runs on. Node 20 has no node:sqlite.
runScript(() => {
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' };
  if (!runTool('vitest', ['run', ...process.argv.slice(2)], env, ensureElectron('tests'))) {
    throw new SetupError('The unit tests failed.');
  }
});
