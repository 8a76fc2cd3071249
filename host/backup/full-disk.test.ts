import { readdirSync, statSync } from 'node:fs';
import * as real from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';

// The backup folder's disk, of `size` bytes. A copy that does not fit fails when it is synced.
let size, folder;
const free = () => readdirSync(folder).reduce((left, name) => left - statSync(join(folder, name)).size, size);
const isOnDisk = (path) => folder && path.startsWith(folder);
jest.unstable_mockModule('node:fs/promises', () => ({
  ...real,
  statfs: async (path) => (isOnDisk(path) ? { bsize: 1, bavail: free() } : real.statfs(path)),
  async open(path, flags, mode) {
    if (isOnDisk(path) && flags === 'r+' && free() < 0)
      throw Object.assign(new Error('full'), { code: 'ENOSPC' });
    return real.open(path, flags, mode);
  },
}));
const { DAY } = await import('../support/time.js');
const { startMatch } = await import('../testing/matches.js');
const { startTestHost } = await import('../testing/test-host.js');
const { ADMIN, gamesIn, kept } = await import('./testing/copies.js');

let host, admin, bytes;
beforeEach(async () => {
  folder = undefined;
  host = await startTestHost({ BACKUP_KEEP: '7' });
  admin = host.as(ADMIN);
  [{ bytes }] = (await kept(admin)).copies;
  folder = host.services.config.backups.folder;
});
afterEach(() => host.stop());

async function playDays(count) {
  for (let day = 0; day < count; day++) {
    await startMatch(host);
    await host.restart(DAY);
  }
}

test('on a disk with room for five copies, the oldest makes way, and some room is left', async () => {
  size = 5.5 * bytes;
  await playDays(8);
  expect([await gamesIn(admin, 'daily'), (await kept(admin)).trouble]).toEqual([[8, 7, 6, 5], null]);
});

test.each([
  ['has room for one copy', 1.5, 0, [0]],
  ['has been filled by something else', 0, 3, [3, 2, 1, 0]],
])('a disk that %s loses no backup, and admins are told', async (_, room, days, left) => {
  size = Infinity;
  await playDays(days);
  size = room * bytes;
  await playDays(2);
  expect((await kept(admin)).trouble).toEqual({ kind: 'failing', cause: 'the disk is full' });
  expect(await gamesIn(admin, 'daily')).toEqual(left);
});
