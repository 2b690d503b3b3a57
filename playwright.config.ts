import { defineConfig } from '@playwright/test';
import { adoptWorkerDisplay } from './build/setup/worker-displays';

// Each worker loads this file afresh.
adoptWorkerDisplay();

export default defineConfig({
  testDir: 'e2e',
  testMatch: '*.spec.ts',
  globalSetup: './build/setup/worker-displays.ts',
  // Elsewhere all windows share the one real desktop and its focus.
  workers: process.platform === 'linux' ? 2 : 1,
  fullyParallel: true,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  // Only a hang should fail by the clock, however busy the machine is.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
});
