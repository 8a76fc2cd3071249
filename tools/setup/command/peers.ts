import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root, say, succeeds } from '../process.js';

/** An outside package that only a benchmark or a slow check needs. */
export interface Peer {
  /** Where it lies, for a process that is to run beside it. */
  readonly folder: string;
  /** Imports it, or anything installed with it. The caller says what shape to expect. */
  readonly load: <Module>(specifier: string) => Promise<Module>;
}

/** Peers are no dependency of ours: each is installed into the cache when a tool first asks for it. */
export function installPeer(name: string, version: string, companions: readonly string[] = []): Peer {
  const folder = join(root, '.cache/peers', `${name}-${version}`);
  const door = join(folder, 'door.js');
  if (!existsSync(door)) {
    say(`Installing ${name} ${version} into .cache.`);
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true, type: 'module' }));
    const flags = ['--prefix', folder, '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
    if (!succeeds('npm', ['install', ...flags, `${name}@${version}`, ...companions])) {
      throw new Error(`Installing ${name} ${version} failed; the lines above say why.`);
    }
    // An import is looked up from the file that makes it, so that file has to lie beside the package.
    writeFileSync(door, 'export const load = (specifier) => import(specifier);\n');
  }
  return {
    folder,
    load: async <Module>(specifier: string) => {
      const { load } = (await import(pathToFileURL(door).href)) as Pick<Peer, 'load'>;
      return load<Module>(specifier);
    },
  };
}
