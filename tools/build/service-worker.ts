import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { build, type Plugin } from 'vite';
import { WEIGHTS_FILE } from './chunks.js';

function builtFiles(folder: string): { url: string; revision: string | null }[] {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.includes('.'),
  );
  return names.sort().map((name) => {
    const url = `/games/${name.replaceAll(sep, '/')}`;
    // A hashed file's name already says when it has changed.
    const isHashed = url.startsWith('/games/static/');
    return {
      url,
      revision: isHashed
        ? null
        : createHash('sha1')
            .update(readFileSync(join(folder, name)))
            .digest('hex'),
    };
  });
}

/** Bundles `entry` apart, as the one plain script that a service worker must be, once the files are known. */
export function serviceWorker(entry: string): Plugin {
  return {
    name: 'service-worker',
    apply: 'build',
    writeBundle: {
      sequential: true,
      async handler({ dir = '' }) {
        const files = builtFiles(dir);
        const weights = files.map(({ url }) => url).filter((url) => WEIGHTS_FILE.test(url));
        await build({
          configFile: false,
          logLevel: 'warn',
          publicDir: false,
          define: {
            BUILT_FILES: JSON.stringify(files.filter(({ url }) => !weights.includes(url))),
            WEIGHTS: JSON.stringify(weights),
            'process.env.NODE_ENV': '"production"',
          },
          build: {
            outDir: dir,
            emptyOutDir: false,
            target: this.environment.config.build.target,
            lib: { entry, formats: ['iife'], name: 'worker', fileName: () => 'service-worker.js' },
          },
        });
      },
    },
  };
}
