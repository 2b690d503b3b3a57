import { ensureElectron } from './runtime';
import { launch, requireDisplay } from './setup/launch';
import { runScript } from './setup/script';
import { buildApp, projectRoot } from './setup/tools';

runScript(async () => {
  const electron = ensureElectron('player');
  buildApp();
  requireDisplay();
  await launch(electron, projectRoot, process.argv.slice(2));
});
