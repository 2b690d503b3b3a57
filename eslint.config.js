import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import { defineConfig } from 'eslint/config';
import { readdirSync } from 'node:fs';
import ts from 'typescript-eslint';

const tests = ['**/*.test.ts', '**/*.spec.ts'];
const platform = ['electron', 'electron-store', 'node:*'];

/**
 * The layers of docs/reference/architecture.md, from the bottom up. A folder may import only those of lower layers, so no
 * two can import each other. A folder that is not named, such as a feature, is above them all.
 */
const LAYERS = {
  main: [
    ['engine', 'threads'],
    ['odds', 'storage'],
    ['tournament'],
    ['coach', 'lab'],
    ['daily'],
    ['game', 'record'],
  ],
  renderer: [['system7', 'terms'], ['session'], ['widgets', 'input', 'speech', 'sound']],
};
const message = 'See the layers in docs/reference/architecture.md.';

/** A later entry replaces an earlier one. */
const mayNotImport = (files, ...patterns) => ({
  files: [files],
  ignores: tests,
  rules: { 'no-restricted-imports': ['error', { patterns: patterns.map((each) => ({ ...each, message })) }] },
});

function layerRule(folder, below) {
  // System 7 knows no blackjack.
  const allowed =
    folder === 'renderer/system7'
      ? ['shared/catalogue']
      : [...below, 'shared', 'build/icons', 'package.json'];
  const isPure = /^(renderer|main\/engine|main\/odds)/.test(folder);
  return mayNotImport(
    `${folder}/**`,
    // Only a path that names a folder can leave this one, apart from the way up to index.ts.
    { regex: `^(\\.\\./)+(?!\\.\\./|(${allowed.join('|')})(/|$))([^/]+/|index$)` },
    ...(folder === 'main/shell' ? [] : [{ group: isPure ? platform : ['electron'] }]),
  );
}

const layerRules = Object.entries(LAYERS).flatMap(([side, layers]) =>
  readdirSync(side, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => {
      const level = layers.findIndex((layer) => layer.includes(name));
      return layerRule(`${side}/${name}`, layers.slice(0, level < 0 ? undefined : level).flat());
    }),
);

export default defineConfig(
  { ignores: ['out', 'release', 'test-results', '**/arguments.d.ts'] },
  js.configs.recommended,
  ts.configs.strict,
  {
    files: ['**/*.ts'],
    ignores: tests,
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-unnecessary-condition': ['error', { allowConstantLoopConditions: true }],
      '@typescript-eslint/no-unsafe-argument': 'error',
      '@typescript-eslint/no-unsafe-assignment': 'error',
      '@typescript-eslint/no-unsafe-call': 'error',
      '@typescript-eslint/no-unsafe-member-access': 'error',
      '@typescript-eslint/no-unsafe-return': 'error',
    },
  },
  {
    files: ['e2e/**/*.cjs'],
    languageOptions: {
      globals: { require: 'readonly', process: 'readonly', __filename: 'readonly', Response: 'readonly' },
    },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  { files: ['renderer/**/*.ts'], ...lit.configs['flat/recommended'] },
  mayNotImport('shared/**', { group: [...platform, '**/main/**', '**/renderer/**'] }),
  mayNotImport('main/*', { group: ['**/renderer/**'] }),
  mayNotImport('renderer/*', { group: [...platform, '**/main/**'] }),
  layerRules,
  mayNotImport('main/odds/pipe.ts', { group: ['electron'] }, { regex: '^\\.\\./(?!\\.\\./shared/|engine/)' }),
);
