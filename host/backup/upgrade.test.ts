import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { readSpans } from '../child-store/spans.js';
import * as downgrade from '../commands/downgrade.js';
import * as restore from '../commands/restore.js';
import { withFile } from '../db/connect.js';
import { migrate } from '../db/migrate.js';
import { migrations } from '../db/migrations/index.js';
import { addAndJoin, setUpAdmin, startHousehold } from '../testing/household.js';
import { download, gamesIn, kept } from './testing/copies.js';
import { openUpToDate } from './upgrade.js';

const NEXT = '299901010000-next';
let host, config, vera, ilya;
beforeEach(async () => {
  host = await startHousehold();
  config = host.services.config;
  vera = await setUpAdmin(host);
  ilya = await addAndJoin(host, vera.browser, 'Ilya');
  await invite();
});
afterEach(() => {
  delete migrations[NEXT];
  return host.stop();
});

const invite = () =>
  vera.browser.post('/matches', {
    game: 'dots',
    options: { size: 10 },
    opponent: { id: ilya.id, name: 'Ilya' },
  });
const installNext = (...statements) => void (migrations[NEXT] = async () => ({ statements }));
const statusOf = async ({ browser }) => (await browser.get('/me')).status;

/** A later version upgrades the database, and the family plays on. */
async function upgrade(statement = 'CREATE TABLE seats (id)') {
  await host.restart(0, async () => installNext(statement));
  await invite();
  return (await kept(vera.browser)).copies.find(({ kind }) => kind === 'before-upgrade');
}

test('a start that migrates keeps a copy first, and no other start does', async () => {
  const copy = await upgrade();
  expect(host.greeting.join()).toContain(copy.id);
  await host.restart();
  expect(await gamesIn(vera.browser, 'before-upgrade')).toEqual([1]);
  const applied = await withFile(join(host.folder, copy.id), 'read', (db) =>
    db('knex_migrations').pluck('name'),
  );
  expect(applied).not.toContain(NEXT);
  expect((await vera.browser.post(`/admin/restore/copies/${copy.id}`)).status).toBe(200);
});

test('play that was kept in a child’s own row moves to rows of its own', async () => {
  const spans = [
    { game: 'dots', from: 1000, to: 2000 },
    { game: 'chess', id: 'a-match', from: 3000, to: 4000 },
  ];
  await withFile(join(host.folder, 'earlier.sqlite'), 'write', async (db) => {
    await migrate(db, Object.keys(migrations).sort().indexOf('202701020730-play-spans'));
    await db('children').insert({ member_id: 'masha', is_child: 1, playtime: JSON.stringify({ spans }) });
    await migrate(db);
    expect(await readSpans(db, 'masha')).toEqual(spans);
  });
});

test('play whose child a backup has lost is left out, and stands in the way of no later restore', async () => {
  const file = join(host.folder, 'saved.sqlite');
  writeFileSync(file, Buffer.from(await (await download(vera.browser)).arrayBuffer()));
  const span = { member_id: 'masha', game: 'dots', in_hand: '', from_ms: 1000, to_ms: 2000 };
  await withFile(file, 'write', (db) => db('play_spans').insert(span));
  for (const backup of [() => new Blob([readFileSync(file)]), () => download(vera.browser)])
    expect((await vera.browser.post('/admin/restore', await backup())).status).toBe(200);
  expect(await readSpans(host.services.db.read, 'masha')).toEqual([]);
});

test('a migration that fails again and again piles up no copies', async () => {
  await host.restart(0, async () => {
    installNext('NONSENSE');
    for (let start = 0; start < 2; start++) await expect(openUpToDate(config, 0)).rejects.toThrow('NONSENSE');
    delete migrations[NEXT];
  });
  expect(readdirSync(host.folder).filter((name) => name.includes('before-upgrade'))).toEqual([]);
});

test('the earlier version restores that copy over the newer file, with the devices and children of today', async () => {
  const copy = await upgrade();
  const olga = await addAndJoin(host, vera.browser, 'Olga');
  await vera.browser.send('PATCH', `/api/household/members/${olga.id}`, { child: true });
  await vera.browser.send('DELETE', `/api/household/members/${ilya.id}`);
  await host.restart(0, async () => {
    delete migrations[NEXT];
    await expect(openUpToDate(config, 0)).rejects.toThrow('a newer version');
    await restore.run(config, join(host.folder, copy.id));
  });
  expect([await statusOf(vera), await statusOf(olga), await statusOf(ilya)]).toEqual([200, 200, 401]);
  expect((await olga.browser.get('/me')).body.user.child).toBe(true);
  expect(await host.services.db.read('matches').pluck('id')).toHaveLength(1);

  const [newer] = (await kept(vera.browser)).copies;
  expect((await vera.browser.post(`/admin/restore/copies/${newer.id}`)).body.reason).toBe('newer-backup');
  await upgrade();
  await vera.browser.post(`/admin/restore/copies/${newer.id}`);
  expect(await host.services.db.read('matches').pluck('id')).toHaveLength(2);
});

test('where the newer version holds devices in another way, they come from the copy', async () => {
  const copy = await upgrade('ALTER TABLE household_pins RENAME salt TO pepper');
  await host.restart(0, async () => {
    delete migrations[NEXT];
    expect((await restore.run(config, join(host.folder, copy.id))).join()).toContain(
      'as the backup had them',
    );
  });
  expect([await statusOf(vera), await statusOf(ilya)]).toEqual([200, 200]);
});

test('downgrade leaves a database that the earlier version opens, and keeps the newer one', async () => {
  await host.restart(0, () =>
    expect(downgrade.run(config)).rejects.toThrow('no copy from before an upgrade'),
  );
  await upgrade();
  await expect(downgrade.run(config)).rejects.toThrow('another host');
  await host.restart(0, async () => {
    await downgrade.run(config);
    delete migrations[NEXT];
  });
  expect((await kept(vera.browser)).games).toBe(1);
  expect(await gamesIn(vera.browser, 'before-restore')).toEqual([2]);
});

test('downgrade keeps today’s devices, and a second one changes nothing', async () => {
  await upgrade();
  const olga = await addAndJoin(host, vera.browser, 'Olga');
  await vera.browser.send('DELETE', `/api/household/members/${ilya.id}`);
  await vera.browser.post('/api/games/guest-invites', { game: 'chess', guestName: 'Nina' });
  const guestLink = async () => (await vera.browser.get('/api/games/guest-invites')).body.invites[0].state;
  await host.restart(0, async () => {
    await downgrade.run(config);
    await expect(downgrade.run(config)).rejects.toThrow('already');
    delete migrations[NEXT];
  });
  expect([await statusOf(vera), await statusOf(olga), await statusOf(ilya)]).toEqual([200, 200, 401]);
  expect(await guestLink()).toBe('revoked');

  await host.restart(0, async () => installNext('CREATE TABLE seats (id)'));
  const newer = (await kept(vera.browser)).copies.find(({ kind }) => kind === 'before-restore');
  await vera.browser.post(`/admin/restore/copies/${newer.id}`);
  expect(await guestLink()).toBe('live');
});

test('a restore by command where the database is gone brings the devices back', async () => {
  const file = join(host.folder, 'saved.sqlite');
  writeFileSync(file, Buffer.from(await (await download(vera.browser)).arrayBuffer()));
  await host.restart(0, async () => {
    rmSync(config.dbPath);
    await restore.run(config, file);
  });
  expect([await statusOf(vera), await statusOf(ilya)]).toEqual([200, 200]);
});

test('damaged databases are listed, can be downloaded, and are bounded in number', async () => {
  const file = join(host.folder, 'saved.sqlite');
  writeFileSync(file, Buffer.from(await (await download(vera.browser)).arrayBuffer()));
  await host.restart(0, async () => {
    for (let time = 1; time <= 5; time++) {
      writeFileSync(config.dbPath, readFileSync(config.dbPath).fill(time, 0, 50));
      await restore.run(config, file);
    }
  });
  const damaged = (await kept(vera.browser)).copies.filter(({ kind }) => kind === 'damaged');
  const files = await Promise.all(damaged.map(({ id }) => download(vera.browser, `/admin/copies/${id}`)));
  expect(await Promise.all(files.map((blob) => blob.slice(0, 1).text()))).toEqual(['\x05', '\x04', '\x03']);
});

test.each([
  ['matches', 401, false],
  ['play_spans', 401, false],
  ['household_members', 200, true],
])(
  'with %s damaged, a restore answers a member removed since the backup %i',
  async (table, status, isTold) => {
    const file = join(host.folder, 'saved.sqlite');
    writeFileSync(file, Buffer.from(await (await download(vera.browser)).arrayBuffer()));
    await vera.browser.send('DELETE', `/api/household/members/${ilya.id}`);
    await host.restart(0, async () => {
      const { rootpage } = await withFile(config.dbPath, 'write', (db) =>
        db('sqlite_master').where({ name: table }).first(),
      );
      const bytes = readFileSync(config.dbPath).fill(0x55, (rootpage - 1) * 4096, rootpage * 4096);
      writeFileSync(config.dbPath, bytes);
      const told = (await restore.run(config, file)).join('\n');
      expect(told.includes('as the backup had them')).toBe(isTold);
      expect(readFileSync(/damaged, and is kept as (.*)/.exec(told)[1]).equals(bytes)).toBe(true);
    });
    expect([await statusOf(vera), await statusOf(ilya)]).toEqual([200, status]);
  },
);
