import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { connect } from './connect.js';
import { jsonRows } from './json.js';
import { openDatabase } from './open.js';

const AWKWARD = `'); DROP TABLE members; -- "?" :id $& \\' \u2028`;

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

test('items that wait together share their statements, and a bad one takes no other with it', async () => {
  const db = await openDatabase(path);
  const rows = jsonRows(['id', 'name']);
  const addMembers = (members) => [
    [`INSERT INTO honour_cursors SELECT id, 0 FROM (${rows.select})`, rows.bind(members)],
    [`INSERT INTO members (${rows.columns}) ${rows.select}`, rows.bind(members)],
  ];
  const add = (id, name = AWKWARD) => db.writeInBulk(addMembers, { id, name });
  const statements = [];
  db.read.on('query', ({ sql }) => statements.push(...sql.match(/^\w+/gm)));
  await Promise.all(['a', 'b', 'c', 'd'].map((id) => add(id)));
  const commit = ['BEGIN', 'INSERT', 'INSERT', 'COMMIT'];
  expect(statements).toEqual([...commit, ...commit]);

  const plain = () => db.write((trx) => trx('members').insert({ id: 'plain', name: 'P' }));
  const results = await Promise.allSettled([add('e'), add('f'), add('half', null), plain(), add('g')]);
  expect(results.map(({ status }) => status === 'fulfilled')).toEqual([true, true, false, true, true]);
  await Promise.all([add('h'), add('i'), db.write(async () => undefined)]);
  expect(await db.read('honour_cursors').orderBy('name').pluck('name')).toEqual([...'abcdefghi']);
  expect(await db.read('members').whereIn('id', ['a', 'i']).pluck('name')).toEqual([AWKWARD, AWKWARD]);
  await db.close();
});

test('an answer is recalled until its table is written, and a failure is not', async () => {
  const db = await openDatabase(path);
  let asked = 0;
  db.read.on('query', ({ sql }) => (asked += Number(sql.startsWith('select'))));
  const ids = () => db.recall('members', 'ids', (read) => read('members').pluck('id'));
  const add = (to, id) => to.write((trx) => trx('members').insert({ id, name: id }));
  await expect(db.recall('members', 'ids', (read) => read('no_such_table'))).rejects.toThrow('no such table');
  expect([await ids(), await ids(), asked]).toEqual([[], [], 2]);
  await db.write((trx) => trx('honour_cursors').insert({ name: 'other', last_id: 0 }));
  expect([await ids(), asked]).toEqual([[], 2]);
  await add(db, 'a');
  expect(await ids()).toEqual(['a']);
  await db.alone((own) => add(own, 'b'));
  expect(await ids()).toEqual(['a', 'b']);
  await db.close();
});

test('a kept statement follows its values and the schema, and outlives its own failures', async () => {
  const db = await openDatabase(path);
  const add = (id) => db.write((trx) => trx('members').insert({ id, name: id }));
  const find = (id) => db.read('members').where({ id }).first();
  expect([await add('a'), await add('b')]).toEqual([[1], [2]]);
  await expect(add('a')).rejects.toThrow('UNIQUE');
  await db.write((trx) => Promise.all(['c', 'd'].map((id) => trx('members').insert({ id, name: id }))));
  expect([await find('a'), await find('d'), await find('z')]).toMatchObject([
    { id: 'a' },
    { id: 'd' },
    undefined,
  ]);
  await db.read.raw('ALTER TABLE members ADD COLUMN age DEFAULT 7');
  expect(await find('a')).toMatchObject({ age: 7 });
  // More than are kept. One that was let go without being finalized would stop the file from closing.
  for (let number = 0; number < 250; number++) await db.read.raw(`SELECT ${number}`);
  await db.close();
  expect(existsSync(`${path}-wal`)).toBe(false);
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
