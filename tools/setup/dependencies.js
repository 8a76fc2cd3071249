import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail, installed, npmSucceeds, root, say } from './process.js';
import './require-node.js';
import { COMPILER_FLAGS, compilerAdvice, ensureSqlite } from './sqlite.js';

/** @typedef {{ version?: string, optional?: boolean, devOptional?: boolean }} Package */

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(join(root, path), 'utf8'));

function matchesLockFile() {
  /** @type {[string, Package][]} */
  const locked = Object.entries(readJson('package-lock.json').packages);
  return locked.every(([folder, { version, optional, devOptional }]) => {
    if (folder === '' || optional || devOptional) return true;
    const manifest = join(folder, 'package.json');
    return existsSync(join(root, manifest)) && readJson(manifest).version === version;
  });
}

function install() {
  say('Installing packages. The first time, compiling SQLite can take a couple of minutes.');
  const args = [existsSync(installed('.package-lock.json')) ? 'install' : 'ci', '--include=dev'];
  if (!npmSucceeds(args, COMPILER_FLAGS))
    fail(`Installing packages failed; the lines above say why. ${compilerAdvice()}`.trim());
}

export function ensureDependencies() {
  if (!matchesLockFile()) install();
  ensureSqlite();
}
