import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

const tests = ['**/*.test.ts', '**/*.spec.ts'];
const platform = ['electron', 'electron-store', 'node:*'];
const folders = (...names) => names.map((name) => `**/${name}/**`);

/** The import directions of docs/architecture.md. A later entry replaces an earlier one. */
const mayNotImport = (files, group, ignores = []) => ({
  files,
  ignores: [...tests, ...ignores],
  rules: {
    'no-restricted-imports': [
      'error',
      { patterns: [{ group, message: 'See the import directions in docs/architecture.md.' }] },
    ],
  },
});

export default defineConfig(
  { ignores: ['out', 'release', 'test-results'] },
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
  { files: ['renderer/**/*.ts'], ...lit.configs['flat/recommended'] },
  mayNotImport(['shared/**'], [...platform, ...folders('main', 'renderer')]),
  mayNotImport(['main/**'], folders('renderer')),
  mayNotImport(
    ['main/{game,coach,record,storage,threads}/**'],
    ['electron', ...folders('renderer', 'shell')],
  ),
  mayNotImport(
    ['main/{engine,odds}/**'],
    [...platform, ...folders('renderer', 'shell', 'storage', 'game', 'coach', 'record', 'threads')],
    ['main/odds/cli.ts'],
  ),
  mayNotImport(['renderer/**'], [...platform, ...folders('main')]),
  mayNotImport(['renderer/mac/**'], [...platform, '../*']),
);
