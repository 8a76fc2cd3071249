import {
  chmodSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { runBin } from '../testing/process.js';
import { released } from '../testing/released.js';

let top;
let host;
beforeEach(() => void (top = mkdtempSync(join(tmpdir(), 'isputnik-'))));
afterEach(async () => {
  await host.stop();
  rmSync(top, { recursive: true });
});

const openToOthers = () =>
  readdirSync(top, { recursive: true })
    .filter((name) => statSync(join(top, name)).mode & 0o077)
    .sort();

/** As version 1.0.0 left its files and folders. */
function leaveOpen(name, content = '') {
  const path = join(top, name);
  mkdirSync(dirname(path), { recursive: true });
  chmodSync(dirname(path), 0o755);
  writeFileSync(path, content);
  chmodSync(path, 0o644);
}

async function start(name, env = {}) {
  host = runBin({ DB_PATH: join(top, name), ...env });
  await host.origin();
}

test('all that a host and its commands make is closed to other users', async () => {
  const DB_PATH = join(top, 'new/data/games.sqlite');
  const saved = join(top, 'saved/copy.sqlite');
  await start('new/data/games.sqlite');
  expect(await runBin({ DB_PATH }, 'backup', saved).ended).toMatchObject({ code: 0 });
  expect(readdirSync(dirname(DB_PATH))).toContain('games.sqlite-wal');
  expect(openToOthers()).toEqual([]);
  await host.stop();
  expect(await runBin({ DB_PATH }, 'restore', saved).ended).toMatchObject({ code: 0 });
  expect(openToOthers()).toEqual([]);
});

test('what version 1.0.0 left open is closed at the start', async () => {
  for (const name of ['', '.original', '.pre-restore-2026-12-25-abc'])
    leaveOpen(`data/games.sqlite${name}`, released('games.sqlite'));
  leaveOpen('data/games.sqlite.lock');
  leaveOpen('data/backups/daily-2026-12-25.sqlite', released('backup.sqlite'));
  await start('data/games.sqlite');
  expect(openToOthers()).toEqual([]);
});

test('a folder that holds anything else keeps its mode, and so does what is not ours in it', async () => {
  leaveOpen('shared/games', released('games.sqlite'));
  leaveOpen('shared/games.txt');
  leaveOpen('disk/daily-2026-12-25.sqlite', released('backup.sqlite'));
  leaveOpen('disk/photo.jpg');
  await start('shared/games', { BACKUP_DIR: join(top, 'disk') });
  expect(openToOthers()).toEqual(['disk', 'disk/photo.jpg', 'shared', 'shared/games.txt']);
});

test('a home folder and one like /tmp keep their modes, though only our files are in them', async () => {
  leaveOpen('home/games.sqlite', released('games.sqlite'));
  leaveOpen('tmp/daily-2026-12-25.sqlite', released('backup.sqlite'));
  chmodSync(join(top, 'tmp'), 0o1777);
  await start('home/games.sqlite', { HOME: join(top, 'home'), BACKUP_DIR: join(top, 'tmp') });
  expect(openToOthers()).toEqual(['home', 'tmp']);
});

test('a database behind a link is closed where it really lies', async () => {
  leaveOpen('disk/real.sqlite', released('games.sqlite'));
  symlinkSync(join(top, 'disk/real.sqlite'), join(top, 'games.sqlite'));
  await start('games.sqlite');
  expect(openToOthers()).toEqual(['disk']);
});
