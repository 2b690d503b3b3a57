import { packageApp } from './setup/packaging';
import { runScript } from './setup/script';
import { buildApp } from './setup/tools';

runScript(() => {
  buildApp();
  packageApp(process.argv.slice(2), 'release');
});
