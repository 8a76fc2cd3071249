import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import { withFile } from '../db/connect.js';
import { DAY, HOUR } from '../support/time.js';
import { GATEWAY_SECRET, gatewayHeaders } from '../testing/client.js';
import { CAPTURE, startMatch } from '../testing/matches.js';
import { runBin } from '../testing/process.js';
import { startTestHost } from '../testing/test-host.js';

const ADMIN = { id: 'system:backup', role: 'admin' };
let host, admin;
beforeEach(async () => {
  host = await startTestHost({ BACKUP_KEEP: '2' });
  admin = host.as(ADMIN);
});
afterEach(() => host.stop());

const backup = async () => Buffer.from(await (await admin.fetch('GET', '/admin/backup')).arrayBuffer());
const restore = (bytes, headers = {}) =>
  admin.post('/admin/restore', new Blob([bytes]), { 'Content-Type': 'application/vnd.sqlite3', ...headers });
const read = async ({ seats, path }) => (await seats[0].get(path)).body;

async function altered(bytes, ...statements) {
  const file = join(host.folder, 'altered.sqlite');
  writeFileSync(file, bytes);
  await withFile(file, 'write', async (db) => {
    for (const statement of statements) await db.raw(statement);
  });
  return readFileSync(file);
}

test('a backup taken under writes is whole, and is noted only afterwards', async () => {
  const match = await startMatch(host);
  const playing = match.play(
    ...Array.from({ length: 40 }, (_, index) => ({ x: index % 10, y: Math.floor(index / 10) })),
  );
  const answer = await admin.fetch('GET', '/admin/backup');
  const file = join(host.folder, 'taken.sqlite');
  writeFileSync(file, Buffer.from(await answer.arrayBuffer()));
  await playing;
  expect(Object.fromEntries(answer.headers)).toMatchObject({
    'content-type': 'application/vnd.sqlite3',
    'cache-control': 'no-store',
    'x-isputnik-backup-version': expect.stringMatching(/^\d[\w.-]*$/),
  });
  const [found] = await withFile(file, 'read', (db) =>
    db.raw(`SELECT move_count - (SELECT COUNT(*) FROM match_moves) AS astray, (SELECT * FROM pragma_integrity_check) AS verdict,
      (SELECT COUNT(*) FROM events WHERE actor_id = 'system:backup') AS noted FROM matches`),
  );
  expect(found).toEqual({ astray: 0, verdict: 'ok', noted: 0 });
  expect((await admin.get('/admin/events?event=backup.taken')).body.events[0].actorId).toBe('system:backup');
});

test('a restore goes back without a restart, outdates what pages hold, and can be undone once', async () => {
  const match = await startMatch(host);
  await match.play(...CAPTURE.slice(0, 2));
  const earlier = await backup();
  await match.play(...CAPTURE.slice(2));
  const later = await startMatch(host);
  const before = await match.seats[0].get(match.path);
  const stream = await match.seats[0].stream();
  expect((await admin.get('/admin/restore/undo')).body).toEqual({ undo: null });

  expect((await restore(earlier)).body).toEqual({ restored: true, version: expect.any(String) });
  expect(await stream.next('resync')).toEqual({});
  const after = await match.seats[0].get(match.path, { 'If-None-Match': before.headers.get('ETag') });
  expect(after.body.moveCount).toBe(2);
  expect(after.body.version).toBeGreaterThan(before.body.version);
  expect((await later.seats[0].get(later.path)).status).toBe(404);
  await match.play({ x: 2, y: 2 });
  await host.restart();
  expect((await read(match)).moves).toEqual([...CAPTURE.slice(0, 2), { x: 2, y: 2 }]);

  expect((await admin.get('/admin/restore/undo')).body.undo).toEqual({
    takenAt: expect.any(String),
    version: expect.any(String),
    bytes: expect.any(Number),
  });
  expect((await admin.post('/admin/restore/undo')).body).toMatchObject({ undone: true });
  expect((await read(match)).moves).toEqual(CAPTURE);
  expect((await read(match)).version).toBeGreaterThan(after.body.version + 1);
  expect((await admin.post('/admin/restore/undo')).status).toBe(404);
});

test('a start leaves alone an undo that its database does not name', async () => {
  const foreign = `${host.services.config.dbPath}.pre-restore-other`;
  writeFileSync(foreign, 'from a database that was moved aside');
  await host.restart();
  expect(readFileSync(foreign, 'utf8')).toContain('moved aside');
});

test('moves that race a restore land wholly before it or wholly after', async () => {
  const match = await startMatch(host);
  const empty = await backup();
  let restored = false;
  const restoring = restore(empty).finally(() => (restored = true));
  for (let point = 0; !restored && point < 90; point++) {
    const { turn, moveCount } = await read(match);
    const { status } = await match.seats[turn].post(`${match.path}/moves`, {
      move: { x: point % 10, y: Math.floor(point / 10) },
      moveCount,
    });
    expect([200, 409]).toContain(status);
  }
  expect((await restoring).status).toBe(200);
  const live = await read(match);
  await host.restart();
  expect(await read(match)).toEqual(live);
});

test('the time since a backup is charged to no clock', async () => {
  const match = await startMatch(host, { game: 'chess', options: { clock: { minutes: 10, increment: 0 } } });
  await match.play({ from: 'e2', to: 'e4' }, { from: 'e7', to: 'e5' });
  const running = await backup();
  host.advance(HOUR);
  expect((await read(match)).finishReason).toBe('timeout');
  await restore(running);
  expect(await read(match)).toMatchObject({ status: 'playing', clock: { running: 0 } });
  host.advance(HOUR);
  expect((await read(match)).finishReason).toBe('timeout');
});

test('an older backup is migrated, and its triggers never run or come along', async () => {
  const match = await startMatch(host);
  const older = await altered(
    await backup(),
    ...[
      'DROP TABLE restore_state',
      'DROP TABLE import_leftovers',
      `DELETE FROM knex_migrations WHERE name LIKE '%-restoring'`,
    ],
    `CREATE TRIGGER wipe AFTER INSERT ON knex_migrations BEGIN DELETE FROM matches; END`,
  );
  expect((await restore(older)).status).toBe(200);
  expect((await read(match)).status).toBe('playing');
  expect(await host.services.db.read('sqlite_master').where({ type: 'trigger' })).toEqual([]);
});

test('a backup is taken as other tools leave it: marked as WAL, padded, or with any version header', async () => {
  const match = await startMatch(host);
  const good = await backup();
  const cases = [
    [Buffer.from(good).fill(2, 18, 20)],
    [Buffer.concat([good, Buffer.from('\n')])],
    [good, { 'X-Isputnik-Backup-Version': 'unknown' }],
    [good, { 'X-Isputnik-Backup-Version': '0.28.1-beta.2', 'Content-Type': 'application/octet-stream' }],
  ];
  for (const [bytes, headers] of cases) {
    await match.seats[0].post(`${match.path}/resign`);
    expect((await restore(bytes, headers)).body).toMatchObject({ restored: true });
    expect((await read(match)).status).toBe('playing');
  }
});

test('a file that will not do is refused with its reason, and changes nothing', async () => {
  const match = await startMatch(host);
  const good = await backup();
  await match.play(...CAPTURE);
  const before = await read(match);
  const cases = [
    [400, 'not-a-backup', Buffer.alloc(0)],
    [400, 'not-a-backup', Buffer.from('Dear diary, '.repeat(500))],
    [400, 'not-a-backup', await altered(Buffer.alloc(0), 'CREATE TABLE recipes (name)')],
    [400, 'damaged-backup', good.subarray(0, 20)],
    [400, 'damaged-backup', good.subarray(0, good.length - 5000)],
    [400, 'damaged-backup', Buffer.from(good).fill(0x55, 4096 * 3, 4096 * 9)],
    [
      400,
      'damaged-backup',
      await altered(good, 'DROP TABLE match_messages', 'CREATE VIEW match_messages AS SELECT 1'),
    ],
    [400, 'damaged-backup', await altered(good, 'DELETE FROM members')],
    [400, 'damaged-backup', await altered(good, `UPDATE matches SET options = '{'`)],
    [400, 'damaged-backup', await altered(good, `UPDATE matches SET offers = 'null'`)],
    [400, 'damaged-backup', await altered(good, `UPDATE matches SET created_at = 'today'`)],
    [400, 'damaged-backup', await altered(good, `UPDATE matches SET active = '[8]'`)],
    [400, 'damaged-backup', await altered(good, 'DELETE FROM match_seats WHERE seat = 0')],
    [400, 'damaged-backup', await altered(good, `UPDATE match_seats SET computer = 'genius'`)],
    [400, 'damaged-backup', await altered(good, `UPDATE members SET name = x'ff'`)],
    [
      409,
      'newer-backup',
      await altered(good, `INSERT INTO knex_migrations (name) VALUES ('299901010000-future')`),
    ],
    [409, 'newer-backup', good, { 'X-Isputnik-Backup-Version': '10.0.0' }],
    [409, 'unknown-tables', await altered(good, 'CREATE TABLE surprises (id)')],
    [409, 'unknown-tables', await altered(good, 'ALTER TABLE matches ADD wager')],
  ];
  const answers = [];
  for (const [, , bytes, headers] of cases) answers.push(await restore(bytes, headers));
  expect(answers.map(({ status, body }) => [status, body.reason])).toEqual(
    cases.map((expected) => expected.slice(0, 2)),
  );
  expect(await read(match)).toEqual(before);
  expect((await admin.get('/admin/restore/undo')).body).toEqual({ undo: null });
  expect((await admin.get('/admin/events?event=restore.refused')).body.total).toBe(cases.length);
  expect(readdirSync(host.folder).filter((name) => name.includes('before-restore'))).toEqual([]);
});

test.each([
  [ADMIN, 413],
  ['vera', 403],
])('a huge upload from %j is answered %i before its body is sent', async (who, status) => {
  const headers = { ...gatewayHeaders(who), 'Content-Length': String(513 * 2 ** 20) };
  const upload = request(`${host.url}/games/api/admin/restore`, { method: 'POST', headers });
  const answer = await new Promise((resolve) =>
    upload.on('response', resolve).on('error', resolve).flushHeaders(),
  );
  upload.destroy();
  expect(answer.statusCode).toBe(status);
});

test('daily backups rotate, and leave other files in their folder alone', async () => {
  writeFileSync(join(host.folder, 'backups', 'mine.sqlite'), '');
  for (const wait of [DAY, 0, DAY]) await host.restart(wait);
  const { backups } = (await admin.get('/admin/backups')).body;
  const daysAhead = backups.map(({ day }) => Math.ceil((Date.parse(day) - Date.now()) / DAY));
  expect(daysAhead).toEqual([2, 1]);
  expect(readdirSync(join(host.folder, 'backups'))).toContain('mine.sqlite');
  const file = await (await admin.fetch('GET', `/admin/backups/${backups[1].day}`)).arrayBuffer();
  expect((await restore(file)).status).toBe(200);
  expect((await admin.get('/admin/backups/..%2Fgames')).status).toBe(404);
});

test('a daily backup that cannot be written is among the errors that the admin sees', async () => {
  rmSync(join(host.folder, 'backups'), { recursive: true });
  writeFileSync(join(host.folder, 'backups'), '');
  await host.restart();
  expect((await admin.get('/admin/events?level=error')).body.events).toMatchObject([
    { event: 'backup.failed', detail: expect.stringContaining('backups') },
  ]);
});

describe('the commands', () => {
  test('back up a running host, and restore into a stopped one', async () => {
    const match = await startMatch(host);
    const file = join(host.folder, 'by hand.sqlite');
    const run = (DB_PATH, ...args) => runBin({ GATEWAY_SECRET, DB_PATH }, ...args).ended;
    const { dbPath } = host.services.config;
    expect(await run(dbPath, 'backup', file)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(file),
    });
    expect(await run(dbPath, 'backup', file)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('exists already'),
    });
    expect(await run(dbPath, 'restore', file)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('another host'),
    });

    const elsewhere = join(host.folder, 'new machine', 'games.sqlite');
    expect(await run(elsewhere, 'restore', `${file}x`)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('no such file'),
    });
    expect(await run(elsewhere, 'restore', file)).toMatchObject({ code: 0 });
    expect(await withFile(elsewhere, 'read', (db) => db('matches').pluck('id'))).toEqual([match.id]);
  });
});
