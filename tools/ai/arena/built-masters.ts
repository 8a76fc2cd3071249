import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import type { Judge } from '../../../engine/turns/judge.js';
import type { opponentsMove } from '../../../engine/turns/opponent.js';
import { BUILD_TARGETS } from '../../build/browsers.js';
import type { wholeMasters } from '../../build/whole-masters.js';
import { temporaryFolder } from '../../setup/command/cache.js';
import { root } from '../../setup/process.js';

const imported = async <Module>(file: string) => (await import(pathToFileURL(file).href)) as Module;

/** A folder with the engine of a git commit, and what builds it. */
function treeAt(commit: string): string {
  const tree = temporaryFolder('masters');
  const paths = ['engine', 'tools/build', 'package.json', 'tsconfig.json'];
  const input = execFileSync('git', ['archive', commit, ...paths], { cwd: root, maxBuffer: Infinity });
  execFileSync('tar', ['-xf', '-'], { cwd: tree, input });
  return tree;
}

/** Builds a module as its tree builds it for the browser, and gives its file. `entry` is from the tree's root. */
export async function builtFile(entry: string, tree = root): Promise<string> {
  const outDir = temporaryFolder('masters');
  const plugin = await imported<{ wholeMasters: typeof wholeMasters }>(
    join(tree, 'tools/build/whole-masters.ts'),
  );
  await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    plugins: [plugin.wholeMasters()],
    build: {
      outDir,
      target: BUILD_TARGETS,
      lib: { entry: join(tree, entry), formats: ['es'], fileName: 'entry' },
      rolldownOptions: { output: { topLevelVar: false } },
    },
  });
  return join(outDir, 'entry.js');
}

/** A game's judge at the speed that it has in a browser. `version` changes whenever its code does. */
export async function builtJudge(gameId: string): Promise<{ judge: Judge; version: string }> {
  const file = await builtFile(`engine/turns/${gameId}/master/index.ts`);
  const { judge } = await imported<{ judge: Judge }>(file);
  const version = createHash('sha256').update(readFileSync(file)).digest('hex').slice(0, 12);
  return { judge, version };
}

/**
 * A master is as strong as it is fast, so it plays as it is built for the browser and not from its source.
 * With `commit`, it is the one of that commit.
 */
export async function builtOpponent(commit?: string): Promise<typeof opponentsMove> {
  const file = await builtFile('engine/turns/opponent.ts', commit ? treeAt(commit) : root);
  return (await imported<{ opponentsMove: typeof opponentsMove }>(file)).opponentsMove;
}
