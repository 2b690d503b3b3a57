import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { runOnDisplay } from './setup/on-display';
import { runScript, SetupError } from './setup/script';
import { projectRoot } from './setup/tools';

const FOLDER = join(projectRoot, 'e2e', 'bench');
const SUFFIX = '.bench.ts';

runScript(async () => {
  const known = readdirSync(FOLDER)
    .filter((file) => file.endsWith(SUFFIX))
    .map((file) => file.slice(0, -SUFFIX.length));
  const asked = process.argv.slice(2);
  const unknown = asked.find((name) => !known.includes(name));
  if (unknown) throw new SetupError(`There is no benchmark "${unknown}". Choose from: ${known.join(', ')}.`);
  await runOnDisplay((asked.length > 0 ? asked : known).map((name) => join(FOLDER, name + SUFFIX)));
});
