import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import type { opponentsMove } from '../../../engine/turns/opponent.js';
import { BUILD_TARGETS } from '../../build/browsers.js';
import { wholeMasters } from '../../build/whole-masters.js';
import { root } from '../../setup/process.js';

/** A master is as strong as it is fast, so it plays as it is built for the browser and not from its source. */
export async function builtOpponent(): Promise<typeof opponentsMove> {
  mkdirSync(join(root, '.cache'), { recursive: true });
  const outDir = mkdtempSync(join(root, '.cache/masters-'));
  process.once('exit', () => rmSync(outDir, { recursive: true }));
  await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    plugins: [wholeMasters()],
    build: {
      outDir,
      target: BUILD_TARGETS,
      lib: { entry: join(root, 'engine/turns/opponent.ts'), formats: ['es'], fileName: 'opponent' },
      rolldownOptions: { output: { topLevelVar: false } },
    },
  });
  const built: unknown = await import(pathToFileURL(join(outDir, 'opponent.js')).href);
  return (built as { opponentsMove: typeof opponentsMove }).opponentsMove;
}
