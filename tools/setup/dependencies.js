import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail, installed, root, say, succeeds } from './process.js';

/** @typedef {{ version?: string, optional?: boolean, devOptional?: boolean }} Package */

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(join(root, path), 'utf8'));

function requireNode() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    fail(`iSputnik Games needs Node.js 20.19 or later, and this is ${process.versions.node}.`);
  }
}

function matchesLockFile() {
  /** @type {[string, Package][]} */
  const locked = Object.entries(readJson('package-lock.json').packages);
  return locked.every(([folder, { version, optional, devOptional }]) => {
    if (folder === '' || optional || devOptional) return true;
    const manifest = join(folder, 'package.json');
    return existsSync(join(root, manifest)) && readJson(manifest).version === version;
  });
}

export function ensureDependencies() {
  requireNode();
  if (matchesLockFile()) return;
  say('Installing packages. The first time, compiling SQLite can take a couple of minutes.');
  const args = [existsSync(installed('.package-lock.json')) ? 'install' : 'ci', '--include=dev'];
  // Where SQLite has to be compiled, -O1 halves the wait and queries run as fast.
  const env = { CFLAGS: process.env.CFLAGS ?? '-O1', CXXFLAGS: process.env.CXXFLAGS ?? '-O1' };
  const npm = process.env.npm_execpath;
  const worked = npm ? succeeds(process.execPath, [npm, ...args], env) : succeeds('npm', args, env);
  if (!worked) fail('Installing packages failed; the lines above say why.');
}
