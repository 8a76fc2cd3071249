import {
  copyFileSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import { range } from '../../engine/core/lists.js';
import { run as backUp } from '../commands/backup.js';
import { withFile } from '../db/connect.js';
import { DAY, HOUR } from '../support/time.js';
import { CAPTURE, startMatch } from '../testing/matches.js';
import { startTestHost } from '../testing/test-host.js';
import { backUpDaily } from './daily.js';
import { keepCopy } from './keep.js';
import { ADMIN, download, gamesIn, kept, upload } from './testing/copies.js';

let host, admin, dbPath, folder;
beforeEach(async () => {
  host = await startTestHost({ BACKUP_KEEP: '3' });
  admin = host.as(ADMIN);
  dbPath = host.services.config.dbPath;
  folder = host.services.config.backups.folder;
});
afterEach(() => host.stop());

const restoreCopy = ({ id }) => admin.post(`/admin/restore/copies/${id}`);
const passDays = async (count) => {
  for (let day = 0; day < count; day++) {
    host.advance(DAY);
    await backUpDaily(host.services);
  }
};

describe('restoring', () => {
  test('what two restores and an undo replace is listed, and comes back', async () => {
    const none = await download(admin);
    await startMatch(host);
    const one = await download(admin);
    await startMatch(host);
    const today = await startMatch(host);
    await upload(admin, none);
    await upload(admin, one);
    const between = await startMatch(host);
    await admin.post('/admin/restore/undo');

    const { copies, games } = await kept(admin);
    expect([games, ...copies.map((copy) => `${copy.kind} ${copy.games}`)]).toEqual([
      0,
      'before-undo 2',
      'before-restore 0',
      'before-restore 3',
      'daily 0',
    ]);
    await restoreCopy(copies[2]);
    expect((await today.seats[0].get(today.path)).status).toBe(200);
    await upload(admin, await download(admin, `/admin/copies/${copies[0].id}`));
    expect((await between.seats[0].get(between.path)).status).toBe(200);

    const { events } = (await admin.get('/admin/events?event=backup')).body;
    expect(events.map(({ event }) => event).filter((event) => event !== 'backup.taken')).toEqual(
      ['restored', 'restored', 'undone', 'restored', 'restored'].map((what) => `backup.${what}`),
    );
    for (const id of ['games.sqlite', '..%2Fgames.sqlite'])
      expect([(await admin.get(`/admin/copies/${id}`)).status, (await restoreCopy({ id })).status]).toEqual([
        404, 404,
      ]);
  });

  test('restores without end keep a few copies, and among them the one with the last moves', async () => {
    const match = await startMatch(host);
    const unplayed = await download(admin);
    await match.play(...CAPTURE);
    for (let round = 0; round < 8; round++) {
      await upload(admin, unplayed);
      await upload(admin, unplayed);
      await admin.post('/admin/restore/undo');
    }
    const copies = (await kept(admin)).copies.filter(({ kind }) => kind !== 'daily');
    expect(copies).toHaveLength(5 + 5 + 1);
    await restoreCopy(copies.at(-1));
    expect((await match.seats[0].get(match.path)).body.moves).toEqual(CAPTURE);
  });

  test('the log gives its room back afterwards', async () => {
    await upload(admin, await download(admin));
    expect(statSync(`${dbPath}-wal`).size).toBe(0);
  });

  test('the files that version 1.0.0 left beside the database are listed', async () => {
    await startMatch(host);
    writeFileSync(`${dbPath}.pre-restore-Ab_c-1`, Buffer.from(await (await download(admin)).arrayBuffer()));
    writeFileSync(`${dbPath}.damaged-Ab_c-1`, 'garbage');
    writeFileSync(`${dbPath}.damaged-Ab_c-1-shm`, '');
    expect([await gamesIn(admin, 'before-restore'), await gamesIn(admin, 'damaged')]).toEqual([[1], [null]]);
  });
});

describe('rotation', () => {
  test('goes by the order of taking, whatever dates the folder holds', async () => {
    const [first] = readdirSync(folder);
    for (const day of range(7)) {
      const later = join(folder, `daily-2099-01-0${day + 1}.sqlite`);
      copyFileSync(join(folder, first), later);
      await withFile(later, 'write', (db) => db.raw('PRAGMA user_version = 0'));
    }
    for (const jump of [730 * DAY, -729 * DAY, -DAY]) {
      await startMatch(host);
      await host.restart(jump);
    }
    expect(await gamesIn(admin, 'daily')).toEqual([3, 2, 1]);
  });

  test('goes on where every start finds the same date', async () => {
    await host.stop();
    host = await startTestHost({ BACKUP_KEEP: '3' }, { frozenAt: Date.UTC(2026, 5) });
    for (let day = 0; day < 4; day++) {
      host.advance(HOUR);
      await startMatch(host);
      await host.restart(-HOUR);
      await host.restart();
    }
    expect(await gamesIn(host.as(ADMIN), 'daily')).toEqual([4, 3, 2]);
  });

  test('goes on where the date is never set', async () => {
    await host.stop();
    host = await startTestHost({ BACKUP_KEEP: '3' }, { frozenAt: 0 });
    for (let day = 0; day < 4; day++) {
      await startMatch(host);
      await host.restart();
    }
    expect(await gamesIn(host.as(ADMIN), 'daily')).toEqual([4, 3, 2]);
  });

  test('files that cannot be read displace no good backup', async () => {
    await startMatch(host);
    await passDays(3);
    for (const day of range(7)) writeFileSync(join(folder, `daily-2099-01-0${day + 1}.sqlite`), '');
    await passDays(1);
    expect(await gamesIn(admin, 'daily')).toEqual([1, 1, 1, null, null, null]);
  });

  test('a database that fails its integrity check displaces none either', async () => {
    await startMatch(host);
    await passDays(3);
    const before = (await kept(admin)).copies;
    await host.restart(DAY, () =>
      withFile(dbPath, 'write', async (db) => {
        await db.raw('PRAGMA writable_schema = ON');
        await db.raw(
          `UPDATE sqlite_master SET sql = replace(sql, '(event, at)', '(level, at)') WHERE name = 'events_by_name'`,
        );
      }),
    );
    expect(await kept(admin)).toMatchObject({ copies: before, trouble: { kind: 'failing' } });
  });

  test.each([
    ['emptied', () => truncateSync(dbPath)],
    ['removed', () => rmSync(dbPath)],
  ])('the last backup of a database that was %s outlives a new one that outgrows it', async (_, lose) => {
    await startMatch(host);
    await startMatch(host);
    await passDays(3);
    await host.restart(DAY, async () => lose());
    expect(host.greeting.join('\n')).toMatch(/missing or empty[^]*daily-.*games: 2/);
    await passDays(7);
    expect(await gamesIn(admin, 'daily')).toEqual([2, 2, 2]);
    expect((await kept(admin)).trouble).toMatchObject({ kind: 'emptied', copy: { games: 2 } });

    await host.restart(0, async () => rmSync(dbPath));
    await host.as('newcomer').get('/me');
    for (let day = 0; day < 6; day++) {
      await startMatch(host);
      await passDays(1);
    }
    expect(await gamesIn(admin, 'daily')).toEqual([6, 5, 4, 2]);
  });
});

test('admins are told of a backup that is overdue or failing, until one is taken', async () => {
  expect((await kept(admin)).trouble).toBeNull();
  host.advance(3 * DAY);
  expect((await kept(admin)).trouble).toMatchObject({ kind: 'overdue' });
  rmSync(folder, { recursive: true });
  writeFileSync(folder, '');
  await host.restart();
  expect((await kept(admin)).trouble).toEqual({ kind: 'failing', cause: expect.stringContaining('backups') });
  rmSync(folder);
  await backUpDaily(host.services);
  expect((await kept(admin)).trouble).toBeNull();
});

test('a start removes half-written copies, and no other file', async () => {
  const litter = [
    `${dbPath}.before-upgrade-2026-01-01.4.partial`,
    join(folder, 'daily-2026-01-01.sqlite.partial'),
  ];
  const others = [`${dbPath}.mine.partial`, join(folder, 'mine.partial')];
  for (const file of [...litter, ...others]) writeFileSync(file, 'half');
  await host.restart();
  for (const file of litter) expect(() => readFileSync(file)).toThrow('ENOENT');
  for (const file of others) expect(readFileSync(file, 'utf8')).toBe('half');
});

test.each([
  ['a start', () => host.restart()],
  ['the next command', () => backUp(host.services.config)],
])('%s removes what a killed command left, but not what one is writing', async (_, sweep) => {
  const [killed, running] = [
    'games-2026-01-01T000000.sqlite.partial',
    'games-2026-01-01T000001.sqlite.partial',
  ];
  const now = host.services.now();
  for (const [name, touched] of [
    [killed, Math.min(now, Date.now()) - 2 * HOUR],
    [running, Math.max(now, Date.now())],
  ]) {
    writeFileSync(join(folder, name), 'half');
    utimesSync(join(folder, name), new Date(touched), new Date(touched));
  }
  await sweep();
  expect(readdirSync(folder).filter((name) => name.endsWith('.partial'))).toEqual([running]);
});

test('the command keeps its last 30 copies, the fullest, and every file that is its user’s', async () => {
  const { config } = host.services;
  const empty = await download(admin);
  const own = ['mine.sqlite', 'games-2026-01-01T000000.sqlite'].map((name) => join(folder, name));
  for (const file of own) await backUp(config, file);
  await startMatch(host);
  const fullest = await keepCopy(config, 'manual', Date.now() - DAY);
  await upload(admin, empty);
  for (const { id, kind } of (await kept(admin)).copies)
    if (kind === 'before-restore') rmSync(join(host.folder, id));
  // Each bears an earlier date than the one before.
  const taken = [];
  for (const step of range(30)) taken.push(await keepCopy(config, 'manual', Date.now() - (step + 2) * DAY));

  const last = (await backUp(config))[0].replace('Backed up to ', '');
  const left = readdirSync(folder).filter((name) => !name.startsWith('daily'));
  expect(left.map((name) => join(folder, name)).sort()).toEqual(
    [...own, fullest, ...taken.slice(1), last].sort(),
  );
});
