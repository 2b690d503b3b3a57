import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{main,renderer,shared,build}/**/*.test.ts'],
    // So that a test's stand-in for Electron reaches the store too.
    server: { deps: { inline: ['electron-store'] } },
    // Only a hang should fail by the clock, however busy the machine is.
    testTimeout: 120_000,
  },
});
