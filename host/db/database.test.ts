import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { connect } from './connect.js';
import { openDatabase } from './open.js';

let folder, path;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'isputnik-'));
  path = join(folder, 'games.sqlite');
});
afterEach(() => rmSync(folder, { recursive: true }));

async function runSql(...statements) {
  const db = connect(path, 'SELECT 1');
  for (const statement of statements) await db.raw(statement);
  await db.destroy();
}

test('every commit is synced, and a write that fails takes none of its batch with it', async () => {
  const db = await openDatabase(path);
  expect(await db.read.raw('SELECT * FROM pragma_journal_mode, pragma_synchronous')).toEqual([
    { journal_mode: 'wal', synchronous: 2 },
  ]);
  const add = (...ids) =>
    db.write(async (trx) => {
      for (const id of ids) await trx('members').insert({ id, name: 'a secret value' });
    });
  const results = await Promise.allSettled([add('a'), add('b'), add('half', 'a'), add('c')]);
  expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'fulfilled', 'rejected', 'fulfilled']);
  expect(results[2].reason.message).not.toContain('a secret value');
  expect(await db.read('members').orderBy('id').pluck('id')).toEqual(['a', 'b', 'c']);
  await db.close();
});

test('items that wait together are saved at once, and one that fails takes no other with it', async () => {
  const db = await openDatabase(path);
  const calls = [];
  const save = async (trx, ids) => {
    calls.push(ids.join());
    await trx('members').insert(ids.map((id) => ({ id, name: id })));
  };
  const results = await Promise.allSettled(['a', 'b', 'a', 'c'].map((id) => db.writeTogether(save, id)));
  expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'fulfilled', 'rejected', 'fulfilled']);
  expect(calls).toEqual(['a', 'b,a,c', 'b', 'a', 'c']);
  expect(await db.read('members').orderBy('id').pluck('id')).toEqual(['a', 'b', 'c']);
  await db.close();
});

test('a full disk is named as such, and writing resumes once there is room', async () => {
  const db = await openDatabase(path);
  const add = () => db.write((trx) => trx('members').insert({ id: 'big', name: 'x'.repeat(100_000) }));
  await db.read.raw('PRAGMA max_page_count = 1');
  await expect(add()).rejects.toMatchObject({ code: 'SQLITE_FULL' });
  await db.read.raw('PRAGMA max_page_count = 100000');
  await add();
  expect(await db.read('members').pluck('id')).toEqual(['big']);
  await db.close();
});

test('a failed commit leaves no transaction open', async () => {
  const db = await openDatabase(path);
  const orphan = db.write(async (trx) => {
    await trx.raw('PRAGMA defer_foreign_keys = ON');
    await trx('record_replays').insert({ record_id: 1, seed: '1', moves: '[]', move_times: '[]' });
  });
  await expect(orphan).rejects.toThrow(/FOREIGN KEY/);
  await db.write((trx) => trx('members').insert({ id: 'a', name: 'A' }));
  expect(await db.read('record_replays')).toEqual([]);
  await db.close();
});

test.each([
  ['not an SQLite file', () => writeFileSync(path, 'Dear diary, '.repeat(100))],
  ['another program', () => runSql('CREATE TABLE recipes (name TEXT)')],
  [
    'a newer version',
    async () => {
      await (await openDatabase(path)).close();
      await runSql(`INSERT INTO knex_migrations (name) VALUES ('299901010000-future')`);
    },
  ],
])('a file is refused and left as it was: %s', async (cause, make) => {
  await make();
  const before = readFileSync(path);
  await expect(openDatabase(path)).rejects.toThrow(cause);
  expect(readFileSync(path).equals(before)).toBe(true);
});
