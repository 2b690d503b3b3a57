import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { condaObstacle, installCondaRuntime } from './setup/conda-runtime';
import { ensureDebianPackages, PLAY_PACKAGES, type Machine } from './setup/debian';
import { capture, SetupError } from './setup/script';

const DOWNLOAD_TIME_LIMIT_MS = 15 * 60_000;

function electronPackage(): string {
  try {
    return dirname(createRequire(import.meta.url).resolve('electron/package.json'));
  } catch {
    throw new SetupError('The electron package is missing. Install it with: npm install electron');
  }
}

/** The version that Electron's own installer fetches. */
export function wantedVersion(): string {
  const manifest = readFileSync(join(electronPackage(), 'package.json'), 'utf8');
  return (JSON.parse(manifest) as { version: string }).version;
}

/** Where `require('electron')` will point. Asking it directly would start a download. */
export function runtimeProgram(): string {
  const pathFile = join(electronPackage(), 'path.txt');
  const dist = process.env.ELECTRON_OVERRIDE_DIST_PATH || join(electronPackage(), 'dist');
  return join(dist, existsSync(pathFile) ? readFileSync(pathFile, 'utf8') : 'electron');
}

/** Runs Electron's own installer, and gives the reason if it fails. */
function downloadFailure(): string | undefined {
  console.log('Downloading Electron…');
  const installer = join(electronPackage(), 'install.js');
  const { ok, errors } = capture(process.execPath, [installer], { timeout: DOWNLOAD_TIME_LIMIT_MS });
  if (ok) return undefined;
  return /^\w*Error\b.*?: (.*)/m.exec(errors)?.[1] ?? errors.trim().split('\n')[0];
}

function installRuntime(): void {
  const obstacle = condaObstacle();
  if (obstacle || process.env.CI !== 'true' || process.env.GITHUB_ACTIONS) {
    const failure = downloadFailure();
    if (failure === undefined) return;
    if (obstacle) {
      throw new SetupError(
        `Electron could not be downloaded (${failure}), and conda-forge's copy is no help: ${obstacle}.\n` +
          'Check the connection, set ELECTRON_MIRROR to a mirror, ' +
          'or set ELECTRON_OVERRIDE_DIST_PATH to a folder that holds Electron.',
      );
    }
    console.log(`Electron could not be downloaded (${failure}).`);
  }
  console.log('Getting Electron from conda-forge…');
  installCondaRuntime(electronPackage());
}

/** Makes sure that there is an Electron runtime, and gives the path of its program. */
export function ensureRuntime(): string {
  if (existsSync(runtimeProgram())) return runtimeProgram();
  if (process.env.ELECTRON_OVERRIDE_DIST_PATH) {
    throw new SetupError(`ELECTRON_OVERRIDE_DIST_PATH is set, but ${runtimeProgram()} does not exist.`);
  }
  installRuntime();
  return runtimeProgram();
}

function missingLibraries(program: string): string[] {
  if (process.platform !== 'linux') return [];
  return [...new Set(capture('ldd', [program]).output.match(/\S+(?= => not found)/g))];
}

/** Makes sure that Electron can start: the runtime, its libraries, and any other Debian packages named. */
export function ensureElectron(machine: Machine, otherPackages: string[] = []): string {
  const program = ensureRuntime();
  const libraries = missingLibraries(program).length > 0 ? PLAY_PACKAGES : [];
  if (libraries.length + otherPackages.length > 0)
    ensureDebianPackages([...libraries, ...otherPackages], machine);
  const missing = libraries.length > 0 ? missingLibraries(program) : [];
  if (missing.length > 0) {
    throw new SetupError(
      `Electron needs these libraries. Install them with your package manager:\n  ${missing.join('\n  ')}`,
    );
  }
  return program;
}
