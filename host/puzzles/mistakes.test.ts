import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { chessMoves, FOOLS_MATE } from '../../engine/puzzles/testing/mistakes.js';
import { withFile } from '../db/connect.js';
import { passingCopy, withScratch } from '../db/files.js';
import { Family, settingsFor } from '../testing/family.js';
import { backupOf } from '../testing/samples.js';
import { startTestHost } from '../testing/test-host.js';

let host;
beforeAll(async () => {
  host = await startTestHost();
});
afterAll(() => host.stop());

const send = (body, game = 'chess') => host.as('vera').post(`/mistakes/${game}`, body);
const listOf = async (who, game = 'chess') => (await host.as(who).get(`/mistakes/${game}`)).body;

test('a mistake is its member’s alone, and stays until it is solved', async () => {
  await send({ found: [{ ...FOOLS_MATE, played: { ...FOOLS_MATE.played, note: 'unread' } }] });
  await send({ found: [FOOLS_MATE] });
  expect(await listOf('vera')).toEqual({ open: [FOOLS_MATE], solved: [] });
  expect([(await listOf('ilya')).open, (await listOf('vera', 'checkers')).open]).toEqual([[], []]);
  await send({ solved: [FOOLS_MATE.id] });
  expect((await send({ found: [FOOLS_MATE] })).body).toEqual({ open: [], solved: [FOOLS_MATE.id] });
});

test.each([
  [{ moves: chessMoves('f2f3 e7e4') }, /Move 2/],
  [{ better: { from: 'b1', to: 'b3' } }, /knight|move/i],
  [{ better: FOOLS_MATE.played }, /must differ/],
  [{ moves: chessMoves('f2f3 e7e5 g2g4 d8h4') }, /over/],
])('%j is refused', async (change, why) => {
  const { status, body } = await send({ found: [{ ...FOOLS_MATE, id: 'a-bad-mistake', ...change }] });
  expect([status, JSON.stringify(body)]).toEqual([400, expect.stringMatching(why)]);
});

test('a game without a Review has none', async () => {
  expect((await send({}, 'dominoes')).status).toBe(404);
});

test('a backup holds them, and a removed member’s go for good', async () => {
  const home = await startTestHost(settingsFor('household'));
  try {
    const family = await Family.gather(home.url, 'household', home.greeting.join('\n'));
    for (const who of ['member', 'onlooker'])
      await family.ask(who, 'POST', '/mistakes/chess', { found: [FOOLS_MATE] });
    const backup = await backupOf(family);
    await family.ask('member', 'POST', '/mistakes/chess', { solved: [FOOLS_MATE.id] });
    await family.ask('admin', 'DELETE', `/api/household/members/${family.ids.onlooker}`);
    const owners = () => home.services.db.read('mistakes').pluck('member_id');
    expect(await owners()).toEqual([family.ids.member]);
    await family.ask('admin', 'POST', '/admin/restore', backup);
    expect(await owners()).toEqual([family.ids.member]);
    expect((await family.ask('member', 'GET', '/mistakes/chess')).open).toEqual([FOOLS_MATE]);
  } finally {
    await home.stop();
  }
});

test.each(['{', 'null', '{"open":[null],"solved":[]}', '{"open":[]}'])(
  'a backup with %s for a list of mistakes is refused',
  async (list) => {
    const admin = host.as({ id: 'admin', role: 'admin' });
    await send({ found: [FOOLS_MATE] });
    const spoilt = await withScratch(host.services.config.dbPath, async (file) => {
      await passingCopy(host.services.config.dbPath, file);
      await withFile(file, 'write', (db) => db('mistakes').update({ list }));
      return new Blob([readFileSync(file)]);
    });
    expect((await admin.post('/admin/restore', spoilt)).body.reason).toBe('damaged-backup');
  },
);
