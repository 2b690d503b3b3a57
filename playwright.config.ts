import { defineConfig } from '@playwright/test';
import { adoptWorkerDisplay } from './build/setup/worker-displays';
import type { Target } from './e2e/support/fixtures';

// Each worker loads this file afresh.
adoptWorkerDisplay();

/*
 * The tags at the end of a test's title say where it can run:
 *   @release  is too slow for `npm test`, or installs the game
 *   @window   needs Electron's own window, so its page cannot be shown in Chromium
 *   @linux    needs Linux: its X server, its speech, its mounts or the tests' large display
 */
const here = process.platform === 'linux' ? [] : [/@linux/];

/** The tests of what differs between systems: keys, menus, gestures, speech, files and starting up. */
const BY_SYSTEM = /\b(eyes-free|faults-start|macintosh|screen|sharing|systems|typing|windows)\.spec\.ts/;

export default defineConfig<Target>({
  testDir: 'e2e',
  testMatch: '*.spec.ts',
  globalSetup: './build/setup/worker-displays.ts',
  projects: [
    { name: 'quick', grepInvert: [/@release/, ...here] },
    { name: 'slow', grep: /(?=.*@release)(?=.*@window)/, grepInvert: here },
    // A slow one runs nowhere else.
    {
      name: 'chromium',
      use: { engine: 'chromium' },
      grep: /@linux|@release/,
      grepInvert: [/@window/, ...here],
    },
    // The workflow runs all the quick tests on those systems themselves.
    {
      name: 'mac-chromium',
      testMatch: BY_SYSTEM,
      use: { system: 'mac', engine: 'chromium' },
      grepInvert: /@linux|@release|@window/,
    },
    {
      name: 'mac-electron',
      testMatch: BY_SYSTEM,
      use: { system: 'mac' },
      grep: /@window/,
      grepInvert: /@linux|@release/,
    },
    { name: 'windows', testMatch: BY_SYSTEM, use: { system: 'windows' }, grepInvert: /@linux|@release/ },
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
