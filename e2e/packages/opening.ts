import { chmodSync, cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { asRoot } from '../../build/setup/debian';
import { outputOf } from '../../build/setup/script';

export const NAME = 'vegas-blackjack';

export interface Opened {
  program: string;
  /** Takes away whatever was put outside the scratch folder. */
  remove?: () => void;
}

function dpkg(...args: string[]): void {
  const { ok, errors } = asRoot('dpkg', ...args);
  if (!ok) throw new Error(errors);
}

function asItIs(file: string): Opened {
  chmodSync(file, 0o755);
  return { program: file };
}

/** For each kind of package, by the pattern of its name, what a player does to get a program that they can start. */
const KINDS: [RegExp, (file: string, scratch: string) => Opened][] = [
  [
    /\.tar\.gz$/,
    (file, scratch) => {
      outputOf('tar', ['-xzf', file, '--strip-components=1', '-C', scratch]);
      return { program: join(scratch, NAME) };
    },
  ],
  [
    /\.deb$/,
    (file) => {
      dpkg('--install', file);
      return { program: `/usr/bin/${NAME}`, remove: () => dpkg('--remove', NAME) };
    },
  ],
  [/\.AppImage$|-portable-.*\.exe$/, asItIs],
  [
    /\.dmg$/,
    (file, scratch) => {
      const [disk, app] = [join(scratch, 'disk'), 'Vegas Blackjack.app'];
      outputOf('hdiutil', ['attach', file, '-nobrowse', '-mountpoint', disk]);
      cpSync(join(disk, app), join(scratch, app), { recursive: true, verbatimSymlinks: true });
      outputOf('hdiutil', ['detach', disk, '-force']);
      return { program: join(scratch, app, 'Contents/MacOS/Vegas Blackjack') };
    },
  ],
  [
    /-setup-.*\.exe$/,
    (file, scratch) => {
      const folder = join(scratch, NAME);
      outputOf(file, ['/S', `/D=${folder}`]);
      return {
        program: join(folder, 'Vegas Blackjack.exe'),
        remove: () => outputOf(join(folder, 'Uninstall Vegas Blackjack.exe'), ['/S', `_?=${folder}`]),
      };
    },
  ],
];

export const packagesIn = (folder: string): string[] =>
  readdirSync(folder).filter((name) => KINDS.some(([pattern]) => pattern.test(name)));

export function openPackage(file: string, scratch: string): Opened {
  const [, open] = KINDS.find(([pattern]) => pattern.test(file)) ?? [];
  if (!open) throw new Error(`${file} is not a package.`);
  return open(file, scratch);
}
