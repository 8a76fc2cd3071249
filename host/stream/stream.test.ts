import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { range } from '../../engine/core/lists.js';
import { MINUTE, SECOND } from '../support/time.js';
import { inviteToMatch, startMatch } from '../testing/matches.js';
import { startTestHost } from '../testing/test-host.js';

let host;
beforeEach(async () => void (host = await startTestHost({ MAX_STREAMS: '3' })));
afterEach(() => host.stop());

test('tells a player of every change, version by version, and nobody else', async () => {
  const [ilya, tv, olga] = await Promise.all([
    host.as('ilya').stream(),
    host.as('ilya').stream('?as=onlooker'),
    host.as('olga').stream(),
  ]);
  const { id, path, seats, play } = await inviteToMatch(host);
  await seats[1].post(`${path}/accept`);
  await play({ x: 1, y: 2 });
  await seats[0].post(`${path}/messages`, { text: 'event: ping' });
  await seats[0].post(`${path}/takeback`, { action: 'offer' });
  await seats[1].post(`${path}/takeback`, { action: 'accept' });
  await seats[0].post(`${path}/resign`);
  const next = (await seats[0].post(`${path}/rematch`)).body.id;

  for (const expected of [
    { id, version: 1, status: 'invited', state: {} },
    { version: 2, status: 'playing', feed: [] },
    { version: 3, moveCount: 1, move: { x: 1, y: 2 }, feed: [{ by: 0, kind: 'dot' }] },
    { version: 4, message: { by: 0, text: 'event: ping' }, feed: [] },
    { version: 5, takeback: { offeredBy: 0 } },
    { version: 6, moveCount: 0, takebacks: 1, state: { status: { turn: 0 } } },
    { version: 7, status: 'finished', winner: 1, state: { status: { reason: 'resigned' } } },
    { id: next, version: 1 },
    { id, version: 8, rematch: { id: next, offeredBy: 0 } },
  ]) {
    expect(await ilya.next('match')).toMatchObject(expected);
    expect(await tv.next('match')).not.toHaveProperty('message');
  }
  host.services.streams.end();
  expect(await olga.next('match')).toBeUndefined();
});

test('opens with a ping, uncompressed and unbuffered, and ends after a quarter of an hour', async () => {
  const { headers } = await host.as('vera').fetch('GET', '/stream');
  expect(Object.fromEntries(headers)).toMatchObject({
    'content-type': 'text/event-stream',
    'x-accel-buffering': 'no',
  });
  expect(headers.has('Content-Encoding')).toBe(false);
  const stream = await host.as('vera').stream();
  host.services.streams.ping();
  host.advance(15 * MINUTE);
  host.services.streams.ping();
  expect([await stream.next('ping'), await stream.next('ping'), await stream.next('ping')]).toEqual([
    {},
    {},
    undefined,
  ]);
});

test('behind the gateway a guest is told nothing more than 20 s after home let them in', async () => {
  const { id } = await startMatch(host);
  const guest = host.as({ id: 'guest_1', name: 'Tom', role: 'guest', guestMatch: id });
  const streams = [await guest.stream(), await host.as('vera').stream()];
  host.advance(20 * SECOND);
  host.services.streams.resync();
  expect(await Promise.all(streams.map((stream) => stream.next('resync')))).toEqual([undefined, {}]);
});

test('past the limit is 429, until a stream closes', async () => {
  const { path, seats } = await startMatch(host);
  const [first] = await Promise.all([1, 2, 3].map(() => seats[0].stream()));
  expect(await seats[0].get('/stream')).toMatchObject({ status: 429, body: { reason: 'too-many-streams' } });
  await first.close();
  while (host.services.streams.count === 3) await seats[1].get(path);
  expect(await (await seats[0].stream()).next('ping')).toEqual({});
});

test('when all are taken, whoever holds the most gives one up, but nobody their only one', async () => {
  const oldest = await host.as('ilya').stream();
  await Promise.all([host.as('ilya').stream(), host.as('ilya').stream()]);
  expect(await (await host.as('vera').stream()).next('ping')).toEqual({});
  expect(await oldest.next('match')).toBeUndefined();
  await host.as('olga').stream();
  expect((await host.as('nina').get('/stream')).status).toBe(429);
});

test('one member holds at most 16', async () => {
  await host.stop();
  host = await startTestHost();
  await Promise.all(range(16).map(() => host.as('ilya').stream()));
  expect((await host.as('ilya').get('/stream')).status).toBe(429);
});
