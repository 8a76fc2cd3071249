import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { afterAll, expect, test } from '@jest/globals';
import { root } from './process.js';

const folder = mkdtempSync(join(tmpdir(), 'isputnik-'));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

test('a SIGTERM sent to npm alone stops the host cleanly', async () => {
  const DB_PATH = join(folder, 'games.sqlite');
  const env = { PATH: process.env.PATH, HOME: folder, HOST: '127.0.0.1', PORT: '0', DB_PATH };
  const npm = spawn('npm', ['start', '--no-update-notifier'], { cwd: root, env });
  // It closes only when every process that shares its output has ended.
  const closed = once(npm, 'close');
  let origin;
  for await (const line of createInterface(npm.stdout)) {
    origin = /listening on (http:\S+)\/games\//.exec(line)?.[1];
    if (origin) break;
  }
  npm.stdout.resume();
  expect((await fetch(`${origin}/games/api/health`)).status).toBe(200);

  npm.kill('SIGTERM');
  await closed;
  expect(existsSync(`${DB_PATH}-wal`)).toBe(false);
});

test.each(['18.19.0', '20.18.3', '21.7.3', '22.11.0'])('Node.js %s is told which it takes', (version) => {
  const pretend = `data:text/javascript,Object.defineProperty(process.versions, 'node', { value: '${version}' })`;
  const args = ['--import', pretend, 'tools/setup/start.js', '--version'];
  expect(spawnSync(process.execPath, args, { cwd: root, encoding: 'utf8' })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`22.12 or later, and this is ${version}.`),
  });
});

test('every source file can be checked out and imported on Windows and macOS', () => {
  const files = ['assets', 'engine', 'game-client', 'host', 'scenes', 'tools'].flatMap((top) =>
    readdirSync(join(root, top), { recursive: true }).map((name) => join(top, name)),
  );
  // Both ignore case, and an import of "./Board.js" finds board.ts as readily as Board.tsx.
  const names = files.map((file) => file.toLowerCase().replace(/\.tsx?$/, '.js'));
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
  expect(files.filter((file) => /[<>:"|?*]|\/(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(file))).toEqual([]);
});
