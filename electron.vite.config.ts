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
      // Each picture that is inlined saves a request at launch.
      assetsInlineLimit: (file) => file.endsWith('.png'),
      rolldownOptions: { input: 'renderer/index.html' },
    },
  },
});
