import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { range } from '../../engine/core/lists.js';
import { viewOf } from '../../engine/turns/contract.js';
import { dominoes } from '../../engine/turns/dominoes/index.js';
import { restoreMatch } from '../../engine/turns/replay.js';
import { CAPTURE, startMatch } from '../testing/matches.js';
import { startTestHost } from '../testing/test-host.js';
import { idsOnPage } from './history.js';

let host;
beforeAll(async () => void (host = await startTestHost()));
afterAll(() => host.stop());

const onOneScreen = (key, changes = {}) => ({
  ...{ key, game: 'dots', options: { size: 10, targetCaptures: 1 }, seed: 7, moves: CAPTURE, ending: null },
  ...{ mode: 'local', assisted: false, finishedAt: '2026-01-02T03:04:05.000Z', ...changes },
});

async function everyPage(who, query) {
  const pages = [];
  for (let cursor = ''; cursor !== null;) {
    const { body } = await host.as(who).get(`/records?${query}${cursor && `&cursor=${cursor}`}`);
    pages.push(body.records.map(({ id }) => id));
    cursor = body.next;
  }
  return pages;
}

test('pages hold each game once, newest first, also where many ended at one moment', async () => {
  const anna = host.as('anna');
  const resigned = { game: 'gomoku', options: {}, moves: [], ending: { reason: 'resigned', seat: 0 } };
  await anna.post('/records', onOneScreen('the-newest', { finishedAt: '2026-02-01T00:00:00.000Z' }));
  for (const number of range(3)) await anna.post('/records', onOneScreen(`same-time-${number}`));
  const computer = { seat: 0, level: 'easy', version: 1 };
  await anna.post('/records', onOneScreen('as-white', { ...resigned, mode: 'computer', computer }));
  await host.as('boris').post('/records', onOneScreen('not-hers'));

  expect(await everyPage('anna', 'limit=2')).toEqual([
    ['the-newest', 'as-white'],
    ['same-time-2', 'same-time-1'],
    ['same-time-0'],
  ]);
  expect(await everyPage('anna', 'game=gomoku&limit=1')).toEqual([['as-white']]);
  expect((await anna.get('/records/as-white')).body).toMatchObject({
    ...{ ...resigned, seed: 7, mode: 'computer', level: 'easy', winner: 1, replayable: true },
    players: [null, { id: 'anna' }],
  });
  expect((await anna.get('/records/nobodys')).body.reason).toBe('no-such-record');
});

test('members list and open each other’s games, also where two chose one key', async () => {
  await host.as('dima').post('/records', onOneScreen('shared-key', { seed: 1 }));
  await host.as('olga').post('/records', onOneScreen('shared-key', { seed: 2 }));
  await host.as('olga').post('/records', onOneScreen('only-olgas', { seed: 3 }));
  expect(await everyPage('dima', 'member=olga')).toEqual([['only-olgas', 'shared-key']]);
  const seedOf = async (path) => (await host.as('dima').get(`/records/${path}`)).body.seed;
  expect(await Promise.all(['shared-key', 'shared-key?member=olga', 'only-olgas'].map(seedOf))).toEqual([
    1, 2, 3,
  ]);
});

test.each([undefined, 'dots'])('a page is read from an index, with no sorting (game: %s)', async (game) => {
  const { read } = host.services.db;
  const query = idsOnPage(read, 'anna', { game, limit: 5, cursor: { id: 9, finishedAt: '2026' } });
  const plan = (await read.raw(`EXPLAIN QUERY PLAN ${query}`)).map(({ detail }) => detail).join('\n');
  expect(plan).toContain(`(member_id=? AND ${game ? 'game=? AND ' : ''}(finished_at,record_id)<`);
  expect(plan).not.toMatch(/SCAN|TEMP B-TREE/);
});

test('a match gives up its deal only once it is over, and never its chat', async () => {
  const { id, path, seats, play } = await startMatch(host, { game: 'dominoes', options: {} });
  const { turn } = (await play()).body;
  await play((await seats[turn].get(`${path}?legal=1`)).body.legalMoves[0]);
  expect((await seats[0].get(`/records/${id}`)).status).toBe(404);
  expect((await host.as('boris').get(`/records/${id}`)).status).toBe(404);
  expect((await seats[0].get('/records')).body).toEqual({ records: [], next: null });
  expect((await seats[0].post(`${path}/messages`, { text: 'Between us' })).status).toBeLessThan(300);

  await seats[1].post(`${path}/resign`);
  for (const [seat, player] of seats.entries()) {
    const { body } = await player.get(`/records/${id}`);
    const replayed = viewOf(dominoes, restoreMatch(dominoes, body).state, seat);
    expect(replayed).toEqual((await player.get(path)).body.state);
    expect((await player.get('/records')).body.records).toMatchObject([
      { id, mode: 'online', winner: 0, reason: 'resigned', moveCount: 1 },
    ]);
  }
  const { body } = await host.as('boris').get(`/records/${id}`);
  expect(body.moves).toHaveLength(1);
  expect(JSON.stringify(body)).not.toContain('Between us');
  expect((await host.as('boris').get(path)).status).toBe(404);
});

test('a bare result is listed, but cannot be opened', async () => {
  const lena = host.as('lena');
  await lena.post('/computer-results', {
    key: 'from-the-tv',
    game: 'chess',
    level: 'hard',
    strength: 80,
    result: 'lost',
  });
  expect((await lena.get('/records')).body.records).toMatchObject([
    { replayable: false, strength: 80, winner: 1 },
  ]);
  expect(await lena.get('/records/from-the-tv')).toMatchObject({
    status: 409,
    body: { reason: 'no-replay' },
  });
});

test.each([
  ['cursor=yesterday', 'invalid-request'],
  ['limit=101', 'invalid-request'],
  ['game=sputnik', 'unknown-game'],
])('%s is refused', async (query, reason) => {
  expect(await host.as('anna').get(`/records?${query}`)).toMatchObject({ status: 400, body: { reason } });
});

test('a table of people and computers keeps each computer’s level', async () => {
  const people = ['kira', 'lev'].map((id) => ({ id, name: id }));
  const seats = [people[0], { computer: 'hard' }, people[1], { computer: 'beginner' }];
  const { body } = await host.as('kira').post('/matches', { game: 'durak', options: { players: 4 }, seats });
  await host.as('lev').post(`/matches/${body.id}/accept`);
  for (const { id } of people) await host.as(id).post(`/matches/${body.id}/resign`);
  expect((await host.as('kira').get(`/records/${body.id}`)).body.levels).toEqual([
    null,
    'hard',
    null,
    'beginner',
  ]);
});
