import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { SingleInstance } from './single-instance';

let folder;
vi.mock('electron', () => ({ app: { getPath: () => folder, requestSingleInstanceLock: () => false } }));
beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'vegas-blackjack-'))));
afterEach(() => rmSync(folder, { recursive: true }));

const starters = () =>
  ['mac', 'windows', 'linux'].filter((platform) => new SingleInstance(platform).mayStart([]));

test('without the lock, the game starts unless Windows has its lock file', () => {
  expect(starters()).toEqual(['mac', 'windows', 'linux']);
  writeFileSync(join(folder, 'lockfile'), '');
  expect(starters()).toEqual(['mac', 'linux']);
});

test.skipIf(process.platform === 'win32')('macOS and Linux look for a link to a live process', () => {
  symlinkSync(`my-host-${process.pid}`, join(folder, 'SingletonLock'));
  expect(starters()).toEqual(['windows']);
});
