import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import type { Judge } from '../../../engine/turns/judge.js';
import type { opponentsMove } from '../../../engine/turns/opponent.js';
import { BUILD_TARGETS } from '../../build/browsers.js';
import { wholeMasters } from '../../build/whole-masters.js';
import { root } from '../../setup/process.js';

/** Builds a module as it is built for the browser, and gives its file. `entry` is from the root. */
export async function builtFile(entry: string): Promise<string> {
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
      lib: { entry: join(root, entry), formats: ['es'], fileName: 'entry' },
      rolldownOptions: { output: { topLevelVar: false } },
    },
  });
  return join(outDir, 'entry.js');
}

/** A game's judge at the speed that it has in a browser. `version` changes whenever its code does. */
export async function builtJudge(gameId: string): Promise<{ judge: Judge; version: string }> {
  const file = await builtFile(`engine/turns/${gameId}/master/index.ts`);
  const built: unknown = await import(pathToFileURL(file).href);
  const version = createHash('sha256').update(readFileSync(file)).digest('hex').slice(0, 12);
  return { judge: (built as { judge: Judge }).judge, version };
}

/** A master is as strong as it is fast, so it plays as it is built for the browser and not from its source. */
export async function builtOpponent(): Promise<typeof opponentsMove> {
  const built: unknown = await import(pathToFileURL(await builtFile('engine/turns/opponent.ts')).href);
  return (built as { opponentsMove: typeof opponentsMove }).opponentsMove;
}
