import { defineConfig, type Project } from '@playwright/test';
import { adoptWorkerDisplay } from './build/setup/worker-displays';
import type { Target } from './e2e/support/fixtures';

// Each worker loads this file afresh.
adoptWorkerDisplay();

/*
 * The tags at the end of a test's title say where it can run:
 *   @release  is too slow for `npm test`, or installs the game
 *   @long     is, besides, left to `npm run test:long`, which CI has no time for
 *   @window   needs Electron's own window, so its page cannot be shown in Chromium
 *   @linux    needs Linux: its X server, its speech, its mounts or the tests' large display
 */
const here = process.platform === 'linux' ? [] : [/@linux/];

/** The tests of what differs most between systems: keys, speech, files and starting up. */
const BY_SYSTEM = /\b(faults-start|sharing|systems)\.spec\.ts/;

/** The quick tests, with the game told that it is on another system. */
const pretending = (
  prefix: string,
  files: { testMatch: RegExp } | { testIgnore: RegExp },
): Project<Target>[] => [
  {
    name: `${prefix}mac-chromium`,
    use: { system: 'mac', engine: 'chromium' },
    grepInvert: /@linux|@release|@window/,
    ...files,
  },
  {
    name: `${prefix}mac-electron`,
    use: { system: 'mac' },
    grep: /@window/,
    grepInvert: /@linux|@release/,
    ...files,
  },
  { name: `${prefix}windows`, use: { system: 'windows' }, grepInvert: /@linux|@release/, ...files },
];

export default defineConfig<Target>({
  testDir: 'e2e',
  testMatch: '*.spec.ts',
  globalSetup: './build/setup/worker-displays.ts',
  projects: [
    { name: 'quick', grepInvert: [/@release/, ...here] },
    { name: 'slow', grep: /(?=.*@release)(?=.*@window)/, grepInvert: [/@long/, ...here] },
    // A slow one that can run on Chromium runs nowhere else.
    {
      name: 'chromium',
      use: { engine: 'chromium' },
      grep: /@release/,
      grepInvert: [/@window|@long/, ...here],
    },
    ...pretending('', { testMatch: BY_SYSTEM }),
    { name: 'long-slow', grep: /(?=.*@long)(?=.*@window)/, grepInvert: here },
    // With the Mac's, this puts every other test on Chromium that can run there.
    {
      name: 'long-chromium',
      use: { engine: 'chromium' },
      grep: /@long|^(?!.*@release).*@linux/,
      grepInvert: [/@window/, ...here],
    },
    ...pretending('long-', { testIgnore: BY_SYSTEM }),
  ],
  // Elsewhere all windows share the one real desktop and its focus.
  workers: process.platform === 'linux' ? 2 : 1,
  fullyParallel: true,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  // Only a hang should fail by the clock, however busy the machine is.
  timeout: 180_000,
  expect: { timeout: 60_000 },
  reporter: 'list',
});
