import { createHash } from 'node:crypto';
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { fail, installed, root, say, succeeds } from './process.js';

export const bin = join(root, 'dist/host/cli.js');

const COMMON_SOURCES = ['engine', 'assets', 'package.json', 'package-lock.json', 'tsconfig.json'];

const parts = [
  {
    name: 'host',
    sources: ['host', 'tsconfig.build.json'],
    outputs: ['dist/host', 'dist/engine', 'dist/assets'],
    product: bin,
    copies: ['assets/puzzles', 'assets/locales'],
    command: [installed('typescript/bin/tsc'), '-p', 'tsconfig.build.json'],
  },
  {
    name: 'client',
    sources: ['scenes', 'game-client', 'tools/build', 'vite.config.ts'],
    outputs: ['dist/client'],
    product: join(root, 'dist/client/index.html'),
    command: [installed('vite/bin/vite.js'), 'build', '--logLevel', 'warn'],
  },
];

/** @param {string} path @returns {string[]} */
function filesUnder(path) {
  if (!statSync(path).isDirectory()) return path.endsWith('.test.ts') ? [] : [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}

/** @param {string[]} sources */
function fingerprint(sources) {
  const hash = createHash('sha256');
  for (const file of sources.flatMap((source) => filesUnder(join(root, source)))) {
    hash.update(file).update(readFileSync(file));
  }
  return hash.digest('hex');
}

/** Builds each part whose sources changed since it was last built. */
export function ensureBuilt() {
  mkdirSync(join(root, '.cache'), { recursive: true });
  for (const { name, sources, outputs, product, command, copies = [] } of parts) {
    const stamp = join(root, '.cache', `${name}.built`);
    const current = fingerprint([...COMMON_SOURCES, ...sources]);
    if (existsSync(product) && existsSync(stamp) && readFileSync(stamp, 'utf8') === current) continue;
    say(`Building the ${name}.`);
    for (const stale of [stamp, ...outputs.map((output) => join(root, output))]) {
      rmSync(stale, { recursive: true, force: true });
    }
    if (!succeeds(process.execPath, command)) fail(`Building the ${name} failed; the lines above say why.`);
    for (const folder of copies) cpSync(join(root, folder), join(root, 'dist', folder), { recursive: true });
    writeFileSync(stamp, current);
  }
  chmodSync(bin, 0o755);
}
