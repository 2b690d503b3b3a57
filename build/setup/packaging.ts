import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ensureRuntime, wantedVersion } from '../runtime';
import { ensureDebianPackages } from './debian';
import { capture, findOnPath, SetupError } from './script';
import { projectRoot, runTool } from './tools';

/** A runtime of another version than we ask for is here because Electron's downloads are out of reach. */
function standInRuntime(): { folder: string; version: string } | undefined {
  if (process.platform !== 'linux') return undefined;
  const folder = dirname(ensureRuntime());
  const version = readFileSync(join(folder, 'version'), 'utf8').trim();
  return version === wantedVersion() ? undefined : { folder, version };
}

/** A deb must name a home page, which electron-builder takes from package.json or from a clone of GitHub. */
function hasHomePage(): boolean {
  const manifest = JSON.parse(readFileSync(join(projectRoot, 'package.json'), 'utf8')) as object;
  const origin = capture('git', ['remote', 'get-url', 'origin'], { cwd: projectRoot }).output;
  return 'homepage' in manifest || origin.includes('github.com');
}

/** None means all that electron-builder.yml lists. */
function possibleTargets(downloadsWork: boolean): string[] {
  if (process.platform !== 'linux') return [];
  if (!downloadsWork) {
    console.log(
      'The AppImage and the deb need tools from GitHub. To try them: npm run package -- AppImage deb',
    );
    return ['tar.gz'];
  }
  if (hasHomePage()) return [];
  console.log('The deb is left out, because it needs a "homepage" in package.json.');
  return ['tar.gz', 'AppImage'];
}

/** Packages the built app. With no `targets`, it makes all that this system can. */
export function packageApp(targets: string[], output: string, variables: NodeJS.ProcessEnv = {}): void {
  ensureRuntime();
  // A workflow passes an unset secret as an empty string, which would be taken for a certificate's path.
  const env = Object.fromEntries(Object.entries({ ...process.env, ...variables }).filter(([, is]) => is));
  const args = ['--publish', 'never', `-c.directories.output=${output}`];
  const standIn = standInRuntime();
  if (standIn) {
    ensureDebianPackages(['p7zip-full']);
    env.ELECTRON_BUILDER_7ZIP_PATH ??= findOnPath('7za');
    args.push(`-c.electronDist=${standIn.folder}`, `-c.electronVersion=${standIn.version}`);
  }
  const chosen = targets.length > 0 ? targets : possibleTargets(!standIn);
  const system = { darwin: '--mac', win32: '--win' }[process.platform as string] ?? '--linux';
  if (!runTool('electron-builder', [system, ...chosen, ...args], env)) {
    throw new SetupError('Packaging failed.');
  }
}
