import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { installed, root } from './process.js';

const BINARY = 'build/Release/node_sqlite3.node';

let folder;
let sqlite;

/** An install whose SQLite binary does not load. A compile takes minutes, so its script copies a good one. */
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'isputnik with spaces-'));
  sqlite = join(folder, 'node_modules/sqlite3');
  for (const part of ['package.json', 'tools/setup', 'dist/host', 'dist/engine', 'node_modules/sqlite3/lib'])
    cpSync(join(root, part), join(folder, part), { recursive: true });
  for (const name of readdirSync(installed('')).filter((name) => name !== 'sqlite3'))
    symlinkSync(installed(name), join(folder, 'node_modules', name));
  writeFileSync(join(folder, 'package-lock.json'), '{"packages": {}}');
  mkdirSync(join(sqlite, 'build/Release'), { recursive: true });
  writeFileSync(join(sqlite, BINARY), 'built for another system');
  compileBy(`cp "${installed(`sqlite3/${BINARY}`)}" ${BINARY}`);
});
afterEach(() => rmSync(folder, { recursive: true }));

const compileBy = (rebuild) =>
  writeFileSync(join(sqlite, 'package.json'), JSON.stringify({ main: 'lib/sqlite3', scripts: { rebuild } }));

const env = { PATH: process.env.PATH, npm_config_update_notifier: 'false' };
const node = (args, settings = {}) =>
  spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8', env: { ...env, ...settings } });
const setUp = (settings) =>
  node(['-e', `import('./tools/setup/dependencies.js').then((it) => it.ensureDependencies())`], settings);

/** A PATH on which these programs are found before any other, and do nothing. */
function pathWith(...programs) {
  mkdirSync(join(folder, 'bin'));
  for (const name of programs)
    writeFileSync(join(folder, 'bin', name), '#!/bin/sh\nexit 1\n', { mode: 0o755 });
  return join(folder, 'bin');
}
const withCompiler = () => ({ PATH: `${pathWith('python3', 'make', 'g++')}:${env.PATH}` });

test('the set-up compiles a binary that does not load, once', () => {
  expect(setUp(withCompiler())).toMatchObject({ status: 0, stderr: expect.stringContaining('Compiling') });
  expect(setUp()).toMatchObject({ status: 0, stderr: '' });
});

test('a compile that leaves it unusable stops the set-up', () => {
  compileBy('exit 0');
  expect(setUp(withCompiler())).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('SQLite failed'),
  });
});

test('on a Linux with no compiler, it names what to install', () => {
  writeFileSync(join(folder, 'linux.cjs'), `Object.defineProperty(process, 'platform', { value: 'linux' })`);
  expect(setUp({ PATH: pathWith('apt-get', 'python3'), NODE_OPTIONS: '-r ./linux.cjs' })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('"sudo apt-get install make g++"'),
  });
});

test('an installed host names, in one line, a command that mends it', () => {
  const run = () => node(['dist/host/cli.js', 'backup']).stderr;
  const [, command] = /^SQLite does not load on this system \(.+\).*: (npm .*)\n$/.exec(run());
  expect(spawnSync(command, { shell: true, cwd: tmpdir(), env }).status).toBe(0);
  expect(run()).toContain('There is no database');
});
