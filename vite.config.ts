import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { precompress, soundSprites } from './tools/build/plugins.js';
import { serviceWorker } from './tools/build/service-worker.js';

const fromRoot = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const host = `http://127.0.0.1:${process.env.PORT ?? 4200}`;

const slimPhaser = {
  alias: [
    { find: /^phaser$/, replacement: fromRoot('tools/build/phaser-slim.js') },
    { find: /^phaser\/src\//, replacement: fromRoot('node_modules/phaser/src/') },
  ],
  define: {
    global: 'globalThis',
    'typeof CANVAS_RENDERER': 'true',
    'typeof WEBGL_RENDERER': 'true',
    'typeof WEBGL_DEBUG': 'false',
    'typeof FEATURE_SOUND': 'false',
    'typeof PLUGIN_CAMERA3D': 'false',
    'typeof PLUGIN_FBINSTANT': 'false',
  },
};

export default defineConfig(({ command }) => ({
  root: fromRoot('game-client'),
  base: '/games/',
  publicDir: fromRoot('assets/public'),
  cacheDir: fromRoot('.cache/vite'),
  plugins: [
    soundSprites(fromRoot('.cache/sounds')),
    serviceWorker(fromRoot('game-client/offline/service-worker.ts')),
    precompress(),
  ],
  resolve: {
    alias: [
      { find: /^howler$/, replacement: 'howler/src/howler.core.js' },
      ...(command === 'build' ? slimPhaser.alias : []),
    ],
  },
  define: command === 'build' ? slimPhaser.define : {},
  // The dev server's scan for dependencies does not read tsconfig.json, and would look for React.
  optimizeDeps: { rolldownOptions: { transform: { jsx: { importSource: 'preact' } } } },
  worker: { format: 'es' },
  build: {
    outDir: fromRoot('dist/client'),
    emptyOutDir: true,
    assetsDir: 'static',
    // TVs keep the browser that they were sold with.
    target: ['chrome94', 'safari15.4', 'firefox98'],
    // Small pictures ride inside their game's chunk. The gateway forbids sound as data URLs.
    assetsInlineLimit: (file, content) =>
      file.endsWith('.svg') && !file.endsWith('tile.svg') && content.length < 8192,
    chunkSizeWarningLimit: 800,
  },
  server: { port: 5200, proxy: { '/games/api': host, '/api': host } },
}));
