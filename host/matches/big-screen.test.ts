import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { MINUTE } from '../support/time.js';
import { inviteToMatch, startMatch } from '../testing/matches.js';
import { startTestHost } from '../testing/test-host.js';
import { bigScreen } from './big-screen.js';

let host;
beforeEach(async () => void (host = await startTestHost({}, { frozenAt: Date.UTC(2026, 0, 1) })));
afterEach(() => host.stop());

function share({ path, seats }, shared = true, seat = 0) {
  host.advance(1000);
  return seats[seat].post(`${path}/big-screen`, { shared });
}
const listed = async () => (await host.as('nina').get('/big-screen')).body.matches.map(({ id }) => id);

test('another member looks on, without chat, from when a match is put up until it is taken off', async () => {
  const nina = host.as('nina');
  const stream = await nina.stream();
  const match = await startMatch(host);
  const { id, path, seats, play } = match;
  const { version } = (await play({ x: 0, y: 0 })).body;
  expect((await nina.get(path)).status).toBe(404);

  const { sharedAt } = (await share(match)).body;
  expect(await stream.next('match')).toMatchObject({ id, sharedAt, version: version + 1 });
  await seats[0].post(`${path}/messages`, { text: 'between us' });
  expect(await stream.next('match')).not.toHaveProperty('message');
  await play({ x: 1, y: 1 });
  expect(await stream.next('match')).toMatchObject({ move: { x: 1, y: 1 }, version: version + 3 });
  const { body } = await nina.get(`${path}?legal=1`);
  expect(body).toMatchObject({ moveCount: 2, messages: [], draw: { canOffer: false } });
  expect(body).not.toHaveProperty('legalMoves');
  expect((await nina.get('/matches')).body.matches).toEqual([]);

  await share(match, false, 1);
  expect(await stream.next('match')).not.toHaveProperty('sharedAt');
  expect((await share(match, false)).body.version).toBe(version + 4);
  expect((await nina.get(path)).status).toBe(404);
  await play({ x: 2, y: 2 });
  const own = await inviteToMatch(host, { players: ['nina', 'vera'] });
  expect((await stream.next('match')).id).toBe(own.id);
});

test('an onlooker can do nothing to the match, and a player hears of each change once', async () => {
  const match = await startMatch(host);
  const stream = await match.seats[1].stream();
  const { version } = (await share(match)).body;
  const body = { move: { x: 0, y: 0 }, moveCount: 0, action: 'offer', text: 'hello', shared: false };
  for (const deed of ['moves', 'resign', 'draw', 'takeback', 'messages', 'rematch', 'big-screen'])
    expect([deed, (await host.as('nina').post(`${match.path}/${deed}`, body)).status]).toEqual([deed, 404]);
  await match.play({ x: 0, y: 0 });
  expect((await stream.next('match')).version).toBe(version);
  expect((await stream.next('match')).version).toBe(version + 1);
});

test('a guest neither watches, nor lists, nor puts up a match', async () => {
  const own = await inviteToMatch(host, { players: ['vera', 'guest_cousin'] });
  const guest = host.as({ id: 'guest_cousin', role: 'guest', guestMatch: own.id });
  await guest.post(`${own.path}/accept`);
  const stream = await guest.stream('?as=onlooker');
  const match = await startMatch(host);
  await share(match);
  expect((await guest.get(`${match.path}?as=onlooker`)).status).toBe(403);
  expect((await guest.get('/big-screen')).status).toBe(403);
  expect((await guest.post(`${own.path}/big-screen`, { shared: true })).status).toBe(403);
  await own.play({ x: 0, y: 0 });
  expect((await stream.next('match')).id).toBe(own.id);
});

test('only a match in play goes up, and the request must say which way', async () => {
  const invitation = await inviteToMatch(host);
  expect((await share(invitation)).body.reason).toBe('not-playing');
  expect((await share(invitation, 'yes')).body.reason).toBe('invalid-request');
});

test('the last match put up comes first, also after a restart, and a result stays for half an hour', async () => {
  const [first, second] = [await startMatch(host), await startMatch(host)];
  await share(first);
  await share(second);
  await first.play({ x: 0, y: 0 });
  expect(await listed()).toEqual([second.id, first.id]);
  await share(first);
  await first.seats[0].post(`${first.path}/resign`);
  await host.restart(29 * MINUTE);
  expect(await listed()).toEqual([first.id, second.id]);
  host.advance(MINUTE);
  expect(await listed()).toEqual([second.id]);
});

test.each([true, false])('a rematch takes its match’s place as it starts (still up: %s)', async (stillUp) => {
  const [match, later] = [await startMatch(host), await startMatch(host)];
  await share(match);
  await share(later);
  await match.seats[0].post(`${match.path}/resign`);
  const { id } = (await match.seats[0].post(`${match.path}/rematch`)).body;
  expect(await listed()).toEqual([later.id, match.id]);
  expect((await host.as('nina').get(`/matches/${id}`)).status).toBe(404);
  if (!stillUp) await share(match, false);
  await match.seats[1].post(`${match.path}/rematch`);
  expect(await listed()).toEqual(stillUp ? [later.id, id] : [later.id]);
});

test('so does a rematch against computers alone, which nobody has to accept', async () => {
  const vera = host.as('vera');
  const seats = [{ id: 'vera', name: 'vera' }, { computer: 'easy' }, { computer: 'easy' }];
  const { body } = await vera.post('/matches', { game: 'moonrace', options: { players: 3 }, seats });
  const path = `/matches/${body.id}`;
  await share({ path, seats: [vera] });
  await vera.post(`${path}/resign`);
  const { id } = (await vera.post(`${path}/rematch`)).body;
  expect(await listed()).toEqual([id]);
});

test('the list does not read the matches that left the screen long ago', async () => {
  const { read } = host.services.db;
  const queries = [];
  read.on('query', (query) => queries.push(query));
  await bigScreen(host.services);
  const [{ sql, bindings }] = queries;
  const [first] = await read.raw(`EXPLAIN QUERY PLAN ${sql}`, bindings);
  expect(first.detail).toBe('SEARCH matches USING INDEX matches_shown (<expr>>?)');
});
