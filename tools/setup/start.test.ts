import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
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
