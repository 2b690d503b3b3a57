import { defineConfig } from 'electron-vite';

// Each bundle gets a file with the licences of the libraries in it.
const license = { fileName: 'LICENCES.md' };
// Everything is bundled, so a package needs no node_modules. CommonJS starts sooner, and a sandboxed
// preload can be nothing else.
const bundle = { externalizeDeps: false, minify: true, license };
const output = { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name]-[hash].cjs' } as const;

export default defineConfig({
  main: {
    build: {
      ...bundle,
      rolldownOptions: {
        input: {
          index: 'main/index.ts',
          odds: 'main/odds/cli.ts',
          coach: 'main/coach/worker.ts',
          lab: 'main/lab/cli.ts',
          'lab-worker': 'main/lab/worker.ts',
          record: 'main/record/worker.ts',
          launcher: 'build/launcher.ts',
        },
        output,
      },
    },
  },
  preload: {
    build: { ...bundle, rolldownOptions: { input: { index: 'main/shell/preload.ts' }, output } },
  },
  renderer: {
    root: 'renderer',
    build: {
      minify: true,
      license,
      modulePreload: false,
      // What the empty table needs is small, and inlining it saves requests. The cards can come later.
      assetsInlineLimit: 8 * 1024,
      rolldownOptions: { input: 'renderer/index.html' },
    },
  },
});
