import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { seededRandom } from '../../engine/core/random.js';
import { LONGEST_SAVE, MOST_SAVES } from '../../engine/shelf/limits.js';
import { requireGame } from '../../engine/turns/registry.js';
import { Family, settingsFor } from '../testing/family.js';
import { anyRecord } from '../testing/payloads.js';
import { backupOf } from '../testing/samples.js';
import { saveAfter } from '../testing/shelf-samples.js';
import { startTestHost } from '../testing/test-host.js';
import { SAVES_A_MINUTE } from './routes.js';
import { MOST_CLOSED, shelve } from './store.js';

const ID = 'the-first-game';
const CLOSED = { text: null };

let host;
let members = 0;
beforeAll(async () => (host = await startTestHost()));
afterAll(() => host.stop());

function newMember() {
  const id = `member-${members++}`;
  const client = host.as(id);
  const post = (steps, more, save = ID) => client.post(`/saves/${save}`, saveAfter(id, steps, more));
  const list = async () => (await client.get('/saves')).body.saves;
  return {
    ...{ id, client, post, list },
    send: async (...args) => (await post(...args)).body,
    texts: async () =>
      (await Promise.all((await list()).map((save) => client.get(`/saves/${save.id}`))))
        .map(({ body }) => body.text)
        .sort(),
  };
}

test('a save that goes on from another wins, whichever arrives last and whatever its date', async () => {
  const { send, texts } = newMember();
  await send('a');
  const { revision } = await send('abc', { playedAt: '2026-02-01T00:00:00Z' });
  expect(await send('ab')).toMatchObject({ id: ID, forked: false, revision, later: { text: 'abc' } });
  expect(await send('abc')).toEqual({
    id: ID,
    forked: false,
    revision,
    playedAt: '2026-02-01T00:00:00.000Z',
  });
  expect(await texts()).toEqual(['abc']);
});

test('a result that is refused leaves its game on the shelf', async () => {
  const { send, texts, client } = newMember();
  await send('ab');
  const record = { ...anyRecord(requireGame('gomoku'), seededRandom(1)), key: ID, moves: [{ x: -1, y: -1 }] };
  expect([(await client.post('/records', record)).status, await texts()]).toEqual([400, ['ab']]);
});

test('at one step, no device gets time back', async () => {
  const { send } = newMember();
  await send('a', { spent: 9000, text: 'slow' });
  expect((await send('a', { spent: 1000 })).later).toMatchObject({ spent: 9000, text: 'slow' });
});

test('copies that have parted are both kept, and a lost answer makes no third', async () => {
  const { send, texts, client } = newMember();
  await send('abc');
  const { id, forked } = await send('abx');
  expect([id === ID, forked]).toEqual([false, true]);
  await send('abcd');
  expect((await send('abxy')).id).toBe(id);
  expect(await texts()).toEqual(['abcd', 'abxy']);
  expect((await client.get(`/saves/${ID}`)).body.forked).toBe(true);
  await send('abxz');
  expect(await texts()).toEqual(['abcd', 'abxy', 'abxz']);
});

test('a discarded save stays away, unless it has been played on', async () => {
  const { send, texts } = newMember();
  await send('ab');
  await send('ab', CLOSED);
  for (const steps of ['a', 'ab']) expect((await send(steps, { spent: 5 })).later.text).toBeNull();
  expect(await texts()).toEqual([]);
  await send('abc');
  await send('ab', CLOSED);
  expect(await texts()).toEqual(['abc']);
});

const finished = (seed, steps) => ({
  ...anyRecord(requireGame('dots'), seededRandom(seed)),
  ...{ key: ID, assisted: false, trail: steps && saveAfter('', steps).trail },
});

test.each([
  ['with its trail', 'abc'],
  ['without one', undefined],
])('a result %s takes its game off the shelf, and is rated', async (_, steps) => {
  const { send, texts, client } = newMember();
  await send('ab');
  expect((await client.post('/records', finished(1, steps))).status).toBe(201);
  expect((await send('ab')).later.text).toBeNull();
  expect(await texts()).toEqual([]);
  expect((await client.get('/records')).body.records).toMatchObject([{ id: ID, assisted: false }]);
});

test('a game whose result is known never gets on the shelf', async () => {
  const { send, texts, client } = newMember();
  await client.post('/records', finished(1));
  expect((await send('ab')).later.text).toBeNull();
  expect(await texts()).toEqual([]);
});

test('each of two parted copies has one result, and neither is rated', async () => {
  const { send, client } = newMember();
  await send('abc');
  const statuses = [];
  for (const record of [finished(1, 'abx'), finished(1, 'abx'), finished(2, 'abcd'), finished(2, 'abcd')])
    statuses.push((await client.post('/records', record)).status);
  expect(statuses).toEqual([201, 200, 201, 200]);
  const { records } = (await client.get('/records')).body;
  expect(records.map(({ assisted }) => assisted)).toEqual([true, true]);
  expect(records.map(({ id }) => id).sort()).toEqual([ID, (await send('abx', CLOSED)).id]);
});

test('a full shelf refuses one more, drops none, and goes on with those that it has', async () => {
  const { send, post, list } = newMember();
  await send('a');
  for (let count = 1; count < MOST_SAVES; count++) await send('a', {}, `other-game-${count}`);
  expect(await post('a', {}, 'one-too-many')).toMatchObject({ status: 409, body: { reason: 'shelf-full' } });
  expect((await post('ab')).status).toBe(200);
  expect(await send('ax')).toMatchObject({ forked: true, revision: null });
  expect(await list()).toHaveLength(MOST_SAVES);
  await send('ab', CLOSED);
  expect((await post('a', {}, 'one-too-many')).status).toBe(200);
});

test('only the newest closed saves are remembered', async () => {
  const { id, send, texts } = newMember();
  await send('a');
  const close = (count) =>
    shelve(host.services, id, { ...saveAfter(id, 'a', CLOSED), id: `closed-${count}`, forked: false });
  await Promise.all(Array.from({ length: MOST_CLOSED + 2 }, (_, count) => close(count)));
  const kept = await host.services.db.read('saves').where({ member_id: id }).pluck('id');
  expect([kept.length, kept.includes('closed-1'), kept.includes('closed-2')]).toEqual([1001, false, true]);
  expect(await texts()).toEqual(['a']);
});

test('a shelf is its member’s alone, and only their streams hear of it', async () => {
  const [owner, other] = [newMember(), newMember()];
  const [own, others] = [await owner.client.stream(), await other.client.stream()];
  const { revision } = await owner.send('a');
  expect(await own.next('save')).toEqual({ id: ID, revision });
  expect((await host.as({ id: 'boss', role: 'admin' }).get(`/saves/${ID}`)).status).toBe(404);
  expect((await other.post('ab', { member: owner.id })).body.reason).toBe('not-your-save');
  expect(await other.list()).toEqual([]);
  await other.send('a', {}, 'their-own-game');
  expect((await others.next('save')).id).toBe('their-own-game');
  await Promise.all([own.close(), others.close()]);
});

test('size and rate have limits', async () => {
  const { post } = newMember();
  expect((await post('a', { text: 'x'.repeat(LONGEST_SAVE + 1) })).body.error).toMatch(/text/);
  expect((await post('a', { game: 'sputnik' })).body.reason).toBe('unknown-game');
  const answers = await Promise.all(Array.from({ length: SAVES_A_MINUTE }, () => post('a')));
  expect(answers.filter(({ status }) => status === 429)).toHaveLength(1);
});

test('a backup holds the shelf, and a removed member’s goes for good', async () => {
  const home = await startTestHost(settingsFor('household'));
  try {
    const family = await Family.gather(home.url, 'household', home.greeting.join('\n'));
    const { member, onlooker } = family.ids;
    await family.ask('member', 'POST', `/saves/${ID}`, saveAfter(member, 'ab'));
    await family.ask('onlooker', 'POST', `/saves/${ID}`, saveAfter(onlooker, 'a'));
    const backup = await backupOf(family);
    await family.ask('member', 'POST', `/saves/${ID}`, saveAfter(member, 'ab', CLOSED));
    await family.ask('admin', 'DELETE', `/api/household/members/${onlooker}`);
    const owners = () => home.services.db.read('saves').pluck('member_id');
    expect(await owners()).toEqual([member]);
    await family.ask('admin', 'POST', '/admin/restore', backup);
    expect(await owners()).toEqual([member]);
    expect(await family.ask('member', 'GET', `/saves/${ID}`)).toMatchObject({ text: 'ab' });
  } finally {
    await home.stop();
  }
});
