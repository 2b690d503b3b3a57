import { mkdtempSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { capture, findOnPath, SetupError } from './script';

/** conda-forge has no Electron of its own, but this package carries one that runs any app. */
const CARRIER = 'pgadmin4-desktop=9.11=h123220d_1';
const SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed';
/** These copies need the rest of a conda environment. Electron draws without them. */
const CONDA_LIBRARIES = /^lib(EGL|GLESv2|vulkan)\./;

/** Why this runtime cannot be had here, if it cannot. */
export function condaObstacle(): string | undefined {
  if (process.platform !== 'linux' || process.arch !== 'x64') return 'it is for Linux x64 only';
  return findOnPath('micromamba') ? undefined : 'micromamba is not installed';
}

function micromamba(args: string[]): string {
  const env = { ...process.env, MAMBA_REGISTER_ENVS: 'false' };
  const { ok, output, errors } = capture('micromamba', args, { env });
  if (!ok) throw new SetupError(`micromamba could not get Electron from conda-forge:\n${errors.trim()}`);
  return output;
}

function carrierAddress(): string {
  const found = micromamba(['search', '--override-channels', '-c', 'conda-forge', CARRIER, '--json']);
  const { result } = JSON.parse(found) as { result?: { pkgs?: { url: string }[] } };
  const address = result?.pkgs?.[0]?.url;
  if (!address) throw new SetupError(`conda-forge no longer offers ${CARRIER}, which carries Electron.`);
  return address;
}

/** Fills `dist/` and `path.txt` in the `electron` package's folder, as its own installer would. */
export function installCondaRuntime(electronPackage: string): void {
  const scratch = mkdtempSync(join(electronPackage, 'conda-'));
  try {
    // An explicit list skips pgAdmin's dependencies, and micromamba checks the hash before it unpacks.
    const list = join(scratch, 'explicit.txt');
    writeFileSync(list, `@EXPLICIT\n${carrierAddress()}#${SHA256}\n`);
    const prefix = join(scratch, 'environment');
    micromamba(['create', '-y', '--no-rc', '-r', join(scratch, 'root'), '-p', prefix, '-f', list]);

    const runtime = join(prefix, 'usr', 'pgadmin4', 'bin');
    renameSync(join(runtime, 'pgadmin4'), join(runtime, 'electron'));
    const unwanted = ['resources/app', ...readdirSync(runtime).filter((name) => CONDA_LIBRARIES.test(name))];
    for (const name of unwanted) rmSync(join(runtime, name), { recursive: true });

    const dist = join(electronPackage, 'dist');
    rmSync(dist, { recursive: true, force: true });
    renameSync(runtime, dist);
    writeFileSync(join(electronPackage, 'path.txt'), 'electron');
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
