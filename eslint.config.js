import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const tests = ['**/*.test.ts', '**/testing/**'];
const folder = (name) => ({ regex: `^(\\.\\./)+${name}/`, message: `This layer may not import ${name}.` });
const node = { regex: '^node:', message: 'This code runs in the browser.' };
const phaser = { regex: '^phaser', message: 'Only scenes use Phaser.' };
const sqlite = { regex: '^sqlite3', message: 'Only host/db names the driver.' };
const hostBeyondWire = { regex: '^(\\.\\./)+host/(?!wire/index\\.js$)', message: 'Use host/wire/index.js.' };
const hostValues = {
  regex: '/host/wire/',
  allowTypeImports: true,
  message: 'Take only types from the host.',
};
const layer = (files, patterns, ignores = []) => ({
  files,
  ignores: [...tests, ...ignores],
  rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
});
const outsideHost = ['scenes', 'game-client', 'tools'].map(folder);

export default defineConfig(
  { ignores: ['dist', 'data', '.cache'] },
  { linterOptions: { noInlineConfig: true } },
  js.configs.recommended,
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  { files: ['**/*.test.ts'], extends: [tseslint.configs.recommended] },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: ['**/*.test.ts'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      'prefer-const': ['error', { ignoreReadBeforeAssign: true }],
      eqeqeq: 'error',
      '@typescript-eslint/no-non-null-assertion': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  layer(['engine/**'], [...outsideHost, folder('host'), node, phaser]),
  layer(['scenes/**'], [...['game-client', 'host', 'tools'].map(folder), node]),
  layer(['game-client/**/*.{ts,tsx}'], [folder('tools'), hostBeyondWire, hostValues, node, phaser]),
  layer(['host/**/*.ts'], [...outsideHost, phaser, sqlite], ['host/db/**']),
  layer(['host/db/**'], [...outsideHost, phaser]),
  {
    files: ['host/**/*.ts'],
    ignores: [...tests, 'host/clock/system.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        ...[
          "MemberExpression[object.name='Date'][property.name='now']",
          "NewExpression[callee.name='Date'][arguments.length=0]",
        ].map((selector) => ({ selector, message: 'The date may be wrong. Ask the Clock.' })),
      ],
    },
  },
  {
    files: ['engine/**'],
    ignores: tests,
    rules: {
      'no-restricted-globals': [
        'error',
        ...['window', 'document', 'navigator', 'localStorage', 'process', 'Buffer', 'fetch'],
        ...['Date', 'performance', 'crypto', 'setTimeout', 'setInterval'],
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
