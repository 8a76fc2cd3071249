import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { BUILD_TARGETS } from './tools/build/browsers.js';
import { compileHint, PAGE_CHUNKS, SELDOM_OPENED, WORKER_CHUNKS } from './tools/build/chunks.js';
import { gatheredWords } from './tools/build/gathered-words.js';
import { loadFailureNotice } from './tools/build/load-failure-notice.js';
import { matchShell } from './tools/build/match-shell.js';
import { pagePartsOnly } from './tools/build/page-parts.js';
import { precompress, soundSprites } from './tools/build/plugins.js';
import { serviceWorker } from './tools/build/service-worker.js';
import { slimI18next } from './tools/build/slim-i18next.js';
import { slimPhaser } from './tools/build/slim-phaser.js';
import { typeface } from './tools/build/typeface.js';
import { wholeMasters } from './tools/build/whole-masters.js';

const fromRoot = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const host = `http://127.0.0.1:${process.env.PORT ?? 4200}`;

export default defineConfig({
  root: fromRoot('game-client'),
  base: '/games/',
  publicDir: fromRoot('assets/public'),
  cacheDir: fromRoot('.cache/vite'),
  plugins: [
    slimPhaser(),
    slimI18next(),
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
      output: { codeSplitting: { groups: PAGE_CHUNKS }, postBanner: compileHint },
    },
    // A browser without it only fetches a chunk's imports a moment later.
    modulePreload: {
      polyfill: false,
      resolveDependencies: (file, needed) => (SELDOM_OPENED.test(file) ? [] : needed),
    },
  },
  server: { port: 5200, proxy: { '/games/api': host, '/api': host } },
});
