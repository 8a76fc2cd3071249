// The host's sources and libraries, linked into one script. Finding and compiling its thousand modules is two thirds
// of a start, and the trials start it more than a thousand times.
import { readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import { runNode } from '../../../host/testing/process.js';
import { temporaryFolder } from '../../setup/command/cache.js';
import { root } from '../../setup/process.js';

export type HostProcess = ReturnType<typeof runNode>;

const HERE = join(root, 'tools/verify/linked-host');
/** These load files of their own. */
const UNLINKED = ['sqlite3', 'piscina'];
const OTHER_DRIVERS = [
  'pg',
  'pg-query-stream',
  'mysql',
  'mysql2',
  'mariadb',
  'oracledb',
  'tedious',
  'better-sqlite3',
];

/** A script has no `import`, so it gets what is left out through `require`, and each file's own address as text. */
const asScript: Plugin = {
  name: 'as-script',
  setup(linker) {
    linker.onResolve({ filter: /^[^.]/ }, ({ path, kind }) =>
      kind !== 'require-call' && (isBuiltin(path) || UNLINKED.includes(path))
        ? { path, namespace: 'required' }
        : undefined,
    );
    linker.onLoad({ filter: /./, namespace: 'required' }, ({ path }) => ({
      contents: `module.exports = require('${path}');`,
    }));
    linker.onLoad({ filter: /[\\/]host[\\/].*\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replaceAll('import.meta.url', JSON.stringify(pathToFileURL(path))),
      loader: 'ts',
    }));
  },
};

async function link(): Promise<{ host: string; worker: string }> {
  const folder = temporaryFolder('linked');
  const [host, worker] = [join(folder, 'host.js'), join(folder, 'worker.js')];
  const common: BuildOptions = {
    bundle: true,
    platform: 'node',
    format: 'esm',
    legalComments: 'none',
    logLevel: 'error',
  };
  await build({
    ...common,
    entryPoints: [join(HERE, 'entry.ts')],
    outfile: host,
    external: [...UNLINKED, ...OTHER_DRIVERS],
    plugins: [asScript],
    banner: { js: `(async (require) => { 'use strict';` },
    footer: { js: '})' },
  });
  await build({
    ...common,
    entryPoints: [join(root, 'host/workers/worker.ts')],
    outdir: folder,
    splitting: true,
    packages: 'external',
  });
  return { host, worker };
}

const linked = await link();

const FOR_A_SHORT_LIFE = ['--no-opt', '--liftoff-only', '--min-semi-space-size=16'];

interface Conditions {
  /** The origin of the trial's own push service. */
  pushStandIn?: string;
  /** It will be killed before V8's optimiser has paid for itself. */
  isShortLived?: boolean;
}

/** Starts a host with these settings and no others, on a free loopback port. */
export function runLinked(env: NodeJS.ProcessEnv, { pushStandIn, isShortLived }: Conditions): HostProcess {
  // The host sets the first itself, and a cache is good only for the flags that it was made under.
  const flags = ['--no-allocation-site-pretenuring', ...(isShortLived ? FOR_A_SHORT_LIFE : [])];
  const args = [join(HERE, 'launch.js'), linked.host, linked.worker, ...(pushStandIn ? [pushStandIn] : [])];
  return runNode(env, ...flags, ...args);
}
