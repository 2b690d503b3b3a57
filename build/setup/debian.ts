import { capture, findOnPath, isRoot, SetupError } from './script';

/** Electron's other libraries, and a font, come with these. */
export const PLAY_PACKAGES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1', 'libudev1'];
export const DISPLAY_PACKAGES = ['xvfb', 'openbox', 'xdotool'];
export const SPEECH_PACKAGES = [
  'speech-dispatcher',
  'speech-dispatcher-espeak-ng',
  'orca',
  'at-spi2-core',
  'dbus',
  'procps',
];

/** Debian 13 and Ubuntu 24.04 renamed several libraries with this suffix. */
const renamed = (name: string): string => `${name}t64`;

function notInstalled(packages: string[]): string[] {
  const installed = new Set(
    capture('dpkg-query', ['--show', '--showformat=${db:Status-Status} ${Package}\n']).output.split('\n'),
  );
  return packages.filter((name) => ![name, renamed(name)].some((n) => installed.has(`installed ${n}`)));
}

function installArguments(packages: string[]): string[] {
  const names = packages.map((name) =>
    capture('apt-cache', ['show', renamed(name)]).ok ? renamed(name) : name,
  );
  return ['install', '-y', '--no-install-recommends', ...names];
}

function aptGet(args: string[]): { ok: boolean; errors: string } {
  const command = ['DEBIAN_FRONTEND=noninteractive', 'apt-get', '-o', 'DPkg::Lock::Timeout=120', ...args];
  return isRoot ? capture('env', command) : capture('sudo', ['-n', 'env', ...command]);
}

/** Installs what is missing if that needs no password. Does nothing on systems without apt. */
export function ensureDebianPackages(packages: string[]): void {
  if (process.platform !== 'linux' || !findOnPath('apt-get')) return;
  const missing = notInstalled(packages);
  if (missing.length === 0) return;

  let failure = '';
  if (isRoot || capture('sudo', ['-n', 'true']).ok) {
    console.log(`Installing ${missing.join(', ')}…`);
    // One unreachable source fails the update, yet the others may have all that we need.
    aptGet(['update']);
    const { ok, errors } = aptGet(installArguments(missing));
    if (ok) return;
    failure = `${errors.trim()}\n`;
  }
  throw new SetupError(
    `${failure}Some system packages are missing. Install them, then try again:\n` +
      `  sudo apt-get update && sudo apt-get ${installArguments(missing).join(' ')}`,
  );
}
