import { existsSync, fstatSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import * as real from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';

// Windows' rules at their strictest: only a file that is open for writing is synced, and nothing that is open,
// by us or by SQLite, is renamed, replaced or removed.

let refusals = [];
function refuse(code, what) {
  refusals.push(what);
  throw Object.assign(new Error(`${code}: ${what}`), { code });
}

function openInodes() {
  return readdirSync('/dev/fd').flatMap((fd) => {
    try {
      const { dev, ino } = fstatSync(Number(fd));
      return `${dev} ${ino}`;
    } catch {
      // The listing's own, which is closed by now.
      return [];
    }
  });
}

function requireClosed(path, action) {
  const file = statSync(path, { throwIfNoEntry: false });
  if (file?.isDirectory()) for (const name of readdirSync(path)) requireClosed(join(path, name), action);
  else if (file && openInodes().includes(`${file.dev} ${file.ino}`)) refuse('EBUSY', `${action} ${path}`);
}

const windows = {
  async open(path, flags, mode) {
    const handle = await real.open(path, flags, mode);
    if (flags === 'r') handle.sync = async () => refuse('EPERM', `sync ${path}`);
    return handle;
  },
  async rename(from, to) {
    for (const path of [from, to]) requireClosed(path, 'rename');
    return real.rename(from, to);
  },
  async rm(path, options) {
    requireClosed(path, 'remove');
    return real.rm(path, options);
  },
};
jest.unstable_mockModule('node:fs/promises', () => ({ ...real, ...windows }));
// Each test file has a `process` of its own.
Object.defineProperty(process, 'platform', { value: 'win32' });

const commands = {
  backup: await import('../commands/backup.js'),
  restore: await import('../commands/restore.js'),
  downgrade: await import('../commands/downgrade.js'),
};
const { withFile } = await import('../db/connect.js');
const { migrations } = await import('../db/migrations/index.js');
const { writeAsOriginal } = await import('../import/testing/to-original.js');
const { DAY } = await import('../support/time.js');
const { startMatch } = await import('../testing/matches.js');
const { startTestHost } = await import('../testing/test-host.js');
const { ADMIN, download, gamesIn, kept, upload } = await import('./testing/copies.js');

let host, admin, config, saved;
beforeEach(async () => {
  refusals = [];
  host = await startTestHost({ BACKUP_KEEP: '1' });
  admin = host.as(ADMIN);
  config = host.services.config;
  await startMatch(host);
  saved = join(host.folder, 'saved.sqlite');
  await commands.backup.run(config, saved);
});
afterEach(async () => {
  await host.stop();
  expect(refusals).toEqual([]);
});

test('the rules hold for our files and for those that SQLite has open', async () => {
  const handle = await windows.open(saved, 'r');
  await expect(handle.sync()).rejects.toThrow('EPERM');
  await expect(windows.rm(saved)).rejects.toThrow('EBUSY');
  await handle.close();
  await expect(windows.rename(saved, config.dbPath)).rejects.toThrow('EBUSY');
  refusals = [];
});

test('backup, restore, undo and rotation', async () => {
  const file = await download(admin);
  await startMatch(host);
  for (let round = 0; round < 7; round++) {
    expect((await upload(admin, file)).status).toBe(200);
    expect((await admin.post('/admin/restore/undo')).status).toBe(200);
  }
  expect((await upload(admin, file.slice(0, 9000))).status).toBe(400);
  await host.restart(DAY);
  await commands.backup.run(config);
  expect(await gamesIn(admin, 'before-undo')).toEqual([1, 1, 1, 1, 1]);
  expect([await gamesIn(admin, 'daily'), await gamesIn(admin, 'manual')]).toEqual([[2], [2]]);
});

test('a copy that is being read is rotated away later', async () => {
  const [{ id }] = (await kept(admin)).copies;
  const path = join(config.backups.folder, id);
  const reader = await real.open(path, 'r');
  await host.restart(DAY);
  expect([existsSync(path), (await kept(admin)).trouble]).toEqual([true, null]);
  await reader.close();
  expect(refusals.splice(0)).toEqual([`remove ${path}`]);
  await host.restart();
  expect(existsSync(path)).toBe(false);
});

test('an upgrade, and the commands over a sound, a newer and a damaged database', async () => {
  const NEXT = '299901010000-next';
  await host.restart(0, async () => {
    migrations[NEXT] = async () => ({ statements: ['CREATE TABLE seats (id)'] });
    await commands.restore.run(config, saved);
    await commands.downgrade.run(config);
    await commands.restore.run(config, saved);
    delete migrations[NEXT];
    await commands.restore.run(config, saved);
    writeFileSync(config.dbPath, readFileSync(config.dbPath).fill(7, 8192));
    await commands.restore.run(config, saved);
  });
  expect(await gamesIn(admin, 'before-upgrade')).toEqual([1, 1]);
  expect([(await kept(admin)).games, await gamesIn(admin, 'damaged')]).toEqual([1, [null]]);
});

test('moving in, by a restore and at the start', async () => {
  const original = join(host.folder, 'original.sqlite');
  await writeAsOriginal(saved, original);
  expect((await upload(admin, new Blob([readFileSync(original)]))).status).toBe(200);
  await host.restart(0, async () => {
    await withFile(original, 'write', (db) => db.raw('PRAGMA journal_mode = WAL'));
    writeFileSync(config.dbPath, readFileSync(original));
  });
  expect(host.greeting.join()).toContain('Imported');
  expect((await kept(admin)).games).toBe(1);
});
