import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { BUILD_TARGETS } from './tools/build/browsers.js';
import { gatheredWords } from './tools/build/gathered-words.js';
import { loadFailureNotice } from './tools/build/load-failure-notice.js';
import { matchShell } from './tools/build/match-shell.js';
import { pagePartsOnly } from './tools/build/page-parts.js';
import { precompress, soundSprites } from './tools/build/plugins.js';
import { serviceWorker } from './tools/build/service-worker.js';
import { slimPhaser } from './tools/build/slim-phaser.js';
import { typeface } from './tools/build/typeface.js';
import { wholeMasters } from './tools/build/whole-masters.js';

const fromRoot = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const host = `http://127.0.0.1:${process.env.PORT ?? 4200}`;

// Each answer costs 450 bytes of headers and a turn on one of six connections, so what comes together is one file.
const CHUNKS = [
  { name: 'shell', tags: ['$initial' as const] },
  { name: 'core', test: /engine.core./ },
  {
    name: 'referee',
    test: /engine.turns.([\w-]+|\w+.manifest)\.ts$|turns.notation.rule-draws/,
    minShareCount: 2,
  },
  { name: 'kit', test: /table-screen.kit|stage.fonts|shell.table.table\.ts|turns.MatchPage/ },
  { name: 'stage', test: /node_modules.phaser|phaser-slim|scenes.stage./ },
  { name: 'controls', test: /platform.(ui|sync|net).(?!QrCode)/, minShareCount: 2 },
  { name: 'play', test: /shell.play./ },
  { name: 'saves', test: /shell.table.(save|match-me)/ },
  {
    name: 'table',
    test: /shell.table-screen|scenes.turns.|shell.table.past-views|guests.invites/,
    minShareCount: 3,
  },
  { name: 'squares', test: /scenes.squares./, minShareCount: 2 },
  { name: 'form', test: /features.turns.(GameForm|LevelField)/ },
  { name: 'online', test: /shell.table.online-table|turns.OpenMatch/ },
];

// These can spare a round trip, so the lobby does not carry the lists of what they import.
const SELDOM_OPENED =
  /\/(course|editor|(Admin|Analysis|ApproveTv|Arrival|BigScreen|Board|Bring|Brought|History|Lessons|Link|Mistakes|Replay|Room|Tv)Page|\w+Dialog)-/;

// WebKit runs a worker's entry file again for each chunk that imports it, so the entry holds nothing that is shared.
const WORKER_CHUNKS = [
  { name: 'worker-core', tags: ['$initial' as const], test: (id: string) => !/\.worker\.ts/.test(id) },
];

export default defineConfig({
  root: fromRoot('game-client'),
  base: '/games/',
  publicDir: fromRoot('assets/public'),
  cacheDir: fromRoot('.cache/vite'),
  plugins: [
    slimPhaser(),
    gatheredWords(),
    pagePartsOnly(),
    typeface(fromRoot('.cache/fonts')),
    loadFailureNotice(fromRoot('assets/locales')),
    matchShell(),
    soundSprites(fromRoot('.cache/sounds')),
    serviceWorker(fromRoot('game-client/app/service-worker.ts')),
    precompress(),
  ],
  resolve: {
    alias: [{ find: /^howler$/, replacement: 'howler/src/howler.core.js' }],
  },
  // The dev server's scan for dependencies does not read tsconfig.json, and would look for React.
  optimizeDeps: { rolldownOptions: { transform: { jsx: { importSource: 'preact' } } } },
  worker: {
    format: 'es',
    plugins: () => [wholeMasters()],
    rolldownOptions: {
      checks: { bundlerTimings: false },
      output: { codeSplitting: { groups: WORKER_CHUNKS } },
    },
  },
  build: {
    outDir: fromRoot('dist/client'),
    emptyOutDir: true,
    assetsDir: 'static',
    target: BUILD_TARGETS,
    // Small pictures ride inside their game's chunk. The gateway forbids sound as data URLs.
    assetsInlineLimit: (file, content) => file.endsWith('.svg') && content.length < 8192,
    chunkSizeWarningLimit: 800,
    rolldownOptions: {
      // The plugins make fonts and sounds, so it is no fault that they take most of the time.
      checks: { bundlerTimings: false },
      output: { codeSplitting: { groups: CHUNKS } },
    },
    // A browser without it only fetches a chunk's imports a moment later.
    modulePreload: {
      polyfill: false,
      resolveDependencies: (file, needed) => (SELDOM_OPENED.test(file) ? [] : needed),
    },
  },
  server: { port: 5200, proxy: { '/games/api': host, '/api': host } },
});
