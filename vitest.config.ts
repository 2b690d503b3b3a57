import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{main,renderer,shared,build}/**/*.test.ts'],
    // Only a hang should fail by the clock, however busy the machine is.
    testTimeout: 120_000,
  },
});
