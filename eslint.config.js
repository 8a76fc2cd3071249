import { fileURLToPath } from 'node:url';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { compat } from './tools/build/compat/scripts.js';
import { layers } from './tools/build/layers.js';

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
const allRules = {
  regex: '/engine/turns/registry\\.js$',
  message: 'A page loads only its own rules: use games.js.',
};
const outsideHost = ['scenes', 'game-client', 'tools'].map(folder);

// From the bottom up: a folder imports only from those before it.
const CLIENT = {
  platform: ['storage', 'words/files', 'words', 'sound', 'net', 'session', 'sync', 'ui', 'styles'],
  shell: [
    'input',
    'charts',
    'account',
    'notices',
    'gateway',
    'chrome',
    'play',
    'table',
    'shelf',
    'table-screen',
  ],
  features: [
    ...[
      'upkeep',
      'household',
      'guests',
      'address',
      'channels',
      'children',
      'admin',
      'arcade',
      'puzzles',
      'big-screen',
      'learning-game',
      'turns',
      'history',
      'bring-in',
      'analysis',
      'tactics',
      'lessons',
    ],
    ...['family-board', 'room', 'lobby'],
  ],
};
const CLIENT_FOLDERS = [
  'platform',
  ...Object.entries(CLIENT).flatMap(([layer, folders]) => folders.map((name) => `${layer}/${name}`)),
  ...['app', '.'],
];
const HOST_FOLDERS = [
  ...[
    'support',
    'wire',
    'db/migrations',
    'db',
    'clock',
    'events',
    'http',
    'identity',
    'config',
    'record-store',
    'match-store',
    'room-store',
    'child-store',
  ],
  ...[
    'stream',
    'workers',
    'services',
    'routing',
    'status',
    'play',
    'matches',
    'puzzles',
    'arcade',
    'lessons',
    'shelf',
    'records',
  ],
  ...[
    'honours',
    'stats',

    'household',
    'notices',
    'address',
    'rooms',
    'children',
    'admin',
    'import',
    'backup',
    'commands',
    '.',
  ],
];
const ordered = (top, folders) => ({
  files: [`${top}/**/*.{ts,tsx}`],
  ignores: tests,
  plugins: { layers },
  rules: { 'layers/one-way': ['error', { top: fileURLToPath(new URL(top, import.meta.url)), folders }] },
});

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
  layer(['scenes/**'], [...['game-client', 'host', 'tools'].map(folder), allRules, node]),
  layer(['game-client/**/*.{ts,tsx}'], [folder('tools'), hostBeyondWire, hostValues, allRules, node, phaser]),
  {
    files: ['{engine,scenes,game-client}/**/*.{ts,tsx}'],
    ignores: tests,
    plugins: { compat },
    rules: { 'compat/oldest-browsers': 'error' },
  },
  ordered('game-client', CLIENT_FOLDERS),
  ordered('host', HOST_FOLDERS),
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
