import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { range } from '../../engine/core/lists.js';
import { optionsFrom } from '../../engine/turns/form-options.js';
import { hasPart, manifests } from '../../engine/turns/games.js';
import { requireGame } from '../../engine/turns/registry.js';
import { MINUTE } from '../support/time.js';
import { outcome } from '../testing/household.js';
import { until } from '../testing/patience.js';
import { DOTS, openRoom } from '../testing/rooms.js';
import { startTestHost } from '../testing/test-host.js';
import { standingsOf } from './standings.js';

let host;
beforeEach(async () => {
  host = await startTestHost();
});
afterEach(() => host.stop());

const roomOf = (...ids) => openRoom(host.as('vera'), ids.map(host.as));
const post = (id, room, route, body) => host.as(id).post(`${room.path}/${route}`, body);
const table = ({ people }) => people.map(({ id, place, points }) => `${place} ${id} ${points}`);

test('a screen keeps one room, whose address members find in their lobby', async () => {
  const { code } = await roomOf('ilya');
  expect((await host.as('vera').post('/rooms')).body).toEqual({
    code,
    url: `${host.url}/games/room/${code}`,
  });
  expect((await host.as('olga').get('/rooms')).body.rooms).toEqual([
    { code, people: [{ id: 'ilya', name: 'ilya' }] },
  ]);
  host.advance(6 * MINUTE);
  expect((await host.as('olga').get('/rooms')).body.rooms).toEqual([]);
});

test('a pick starts an ordinary match at once, with computers in the spare seats, and tells every phone', async () => {
  const room = await roomOf('ilya', 'olga');
  const stream = await host.as('olga').stream();
  const { round } = (
    await post('vera', room, 'rounds', { game: 'dominoes', options: { players: 4 }, level: 'easy' })
  ).body;
  expect(round.people).toEqual(['ilya', 'olga', null, null]);
  expect((await host.as('olga').get('/rooms')).body.rooms[0].round).toEqual({
    number: 1,
    people: round.people,
  });
  expect((await stream.next('room')).room.round).toEqual(round);
  const { body } = await host.as('olga').get(`/matches/${round.matchId}`);
  expect(body).toMatchObject({
    status: 'playing',
    awaited: [],
    players: [{}, {}, { computer: 'easy' }, { computer: 'easy' }],
  });
  expect(body.state.tiles).toHaveLength(7);
  expect((await host.as('vera').get(`/matches/${round.matchId}`)).body.state.tiles).toEqual([]);
  await stream.close();
});

test('a pick that the room cannot store leaves no match behind', async () => {
  const room = await roomOf('ilya', 'olga');
  await host.services.db.read.raw(
    `CREATE TRIGGER cut BEFORE UPDATE ON rooms BEGIN SELECT RAISE(ABORT, 'The power is cut.'); END`,
  );
  expect((await post('ilya', room, 'rounds', DOTS)).status).toBe(500);
  expect((await host.as('ilya').get('/matches')).body.matches).toEqual([]);
});

test('a pick writes its room once, so no later failure can leave the round unknown', async () => {
  const room = await roomOf('ilya', 'olga');
  await host.services.db.read.raw(`CREATE TRIGGER full BEFORE UPDATE ON rooms
    WHEN json_array_length(OLD.room, '$.rounds') > 0 BEGIN SELECT RAISE(ABORT, 'The disk is full.'); END`);
  expect((await post('ilya', room, 'rounds', DOTS)).body.round).toMatchObject({ number: 1, game: 'dots' });
});

test.each(manifests)('$id can be played in a room at its largest table', async ({ id, seats: { most } }) => {
  const room = await roomOf('p0');
  const terms = { game: id, options: optionsFrom(requireGame(id), { players: String(most) }) };
  if (!hasPart(id, 'computer')) {
    expect(outcome(await post('p0', room, 'rounds', terms))).toEqual([409, 'too-few-people']);
    for (const seat of range(most)) await post(`p${seat}`, room, 'join', {});
  }
  expect((await post('p0', room, 'rounds', terms)).body.round.people).toHaveLength(most);
});

test('those without a seat follow the match while it is the room’s, and nobody does afterwards', async () => {
  const room = await roomOf('ilya', 'olga', 'petya');
  const { matchId } = (await post('ilya', room, 'rounds', DOTS)).body.round;
  const stream = await host.as('petya').stream();
  await host.as('ilya').post(`/matches/${matchId}/moves`, { move: { x: 1, y: 1 }, moveCount: 0 });
  expect(await stream.next('match')).toMatchObject({ id: matchId, moveCount: 1 });
  await post('petya', room, 'reactions', { reaction: 'wow' });
  expect(await stream.next('room')).toMatchObject({
    kind: 'reaction',
    reaction: 'wow',
    from: { id: 'petya' },
  });
  await room.resign(host.as('olga'));
  expect((await post('ilya', room, 'rounds', DOTS)).body.round.people).toEqual(['petya', 'ilya']);
  expect((await host.as('vera').get(`/matches/${matchId}`)).status).toBe(404);
  await stream.close();
});

test('of two picks at once, one starts a game', async () => {
  const room = await roomOf('ilya', 'olga');
  const answers = await Promise.all(['ilya', 'olga'].map((id) => post(id, room, 'rounds', DOTS)));
  expect(answers.map(outcome).sort()).toEqual([
    [200, undefined],
    [409, 'room-busy'],
  ]);
  expect((await host.as('ilya').get('/matches')).body.matches).toHaveLength(1);
});

test.each([
  [{ ...DOTS, people: ['ilya', 'ilya'] }, 400, 'wrong-seats'],
  [{ ...DOTS, people: ['ilya', 'olga', 'petya'] }, 400, 'wrong-seats'],
  [{ ...DOTS, people: ['stranger'] }, 409, 'not-in-room'],
  [{ ...DOTS, people: ['ilya'], series: 'round-robin' }, 409, 'too-few-people'],
  [{ game: 'dominoes', options: { players: 3 }, series: 'winner-stays' }, 400, 'wrong-seats'],
  [{ game: 'crossmath' }, 400, 'unknown-game'],
  [{ game: 'sputnik', people: ['ilya'] }, 409, 'too-few-people'],
  [{ game: 'sputnik', variant: 'C' }, 400, 'invalid-request'],
])('the pick %j is refused', async (body, ...refusal) => {
  const room = await roomOf('ilya', 'olga', 'petya');
  expect(outcome(await post('ilya', room, 'rounds', body))).toEqual(refusal);
  expect((await room.read()).round).toBeNull();
});

test('a seat goes to nobody who only watches or is away, and a phone that wakes is back', async () => {
  const room = await roomOf('vera', 'ilya', 'olga');
  host.advance(6 * MINUTE);
  await post('ilya', room, 'join', { watching: true });
  await host.as('olga').get(room.path);
  // The TV is signed in as Vera, and its asking does not make her present.
  await room.read();
  expect((await room.read()).queue).toEqual(['olga']);
  await host.as('vera').get(room.path);
  expect((await room.read()).queue).toEqual(['vera', 'olga']);
});

test('a win is 3, last place nothing and anything between 1', () => {
  const rounds = [
    { people: ['a', 'b', 'c', null], ranks: [1, 2, 4, 3] },
    { people: ['b', 'c'], ranks: [1, 1] },
    { people: ['d', 'a'], ranks: null },
    { people: ['b', 'd', null, 'e'], ranks: [2, 1, 2, 1] },
  ];
  const people = standingsOf(
    [...'abcde'].map((id) => ({ id })),
    rounds,
  );
  expect(table({ people })).toEqual(['1 a 3', '1 d 3', '1 e 3', '4 b 2', '5 c 1']);
});

test('a draw that is agreed after someone has left is nobody’s win', async () => {
  const room = await roomOf('ilya', 'olga', 'petya');
  const { round } = (await post('ilya', room, 'rounds', { game: 'moonrace', options: { players: 3 } })).body;
  const path = `/matches/${round.matchId}`;
  await host.as('petya').post(`${path}/resign`);
  await host.as('ilya').post(`${path}/draw`, { action: 'offer' });
  await host.as('olga').post(`${path}/draw`, { action: 'accept' });
  await until(async () => (await room.read()).round.ranks !== null);
  expect(table(await room.read())).toEqual(['1 ilya 1', '1 olga 1', '3 petya 0']);
});

test('the game, the standings and the podium outlast a restart, and a leaver keeps their points', async () => {
  const room = await roomOf('ilya', 'olga');
  await post('ilya', room, 'rounds', DOTS);
  await host.restart(MINUTE);
  await post('petya', room, 'join', {});
  await room.resign(host.as('ilya'));
  await post('olga', room, 'people/olga/remove');
  await post('ilya', room, 'podium', { shown: true });
  await host.restart();
  const after = await room.read();
  expect(table(after)).toEqual(['1 olga 3', '2 ilya 0', '2 petya 0']);
  expect(after).toMatchObject({ podium: true, queue: ['petya', 'ilya'] });
});

test('one who leaves the room gives up their seat', async () => {
  const room = await roomOf('ilya', 'olga');
  await post('ilya', room, 'rounds', DOTS);
  await post('ilya', room, 'people/ilya/remove');
  await until(async () => (await room.read()).round.ranks !== null);
  expect((await room.read()).round.ranks).toEqual([2, 1]);
});

test.each([
  [1, 'cancelled'],
  [2, 'playing'],
])('a game that is stopped after %i moves gives no points, and its match is %s', async (moves, status) => {
  const room = await roomOf('ilya', 'olga');
  const { matchId, people } = (await post('ilya', room, 'rounds', DOTS)).body.round;
  for (const x of range(moves))
    await host.as(people[x]).post(`/matches/${matchId}/moves`, { move: { x, y: 0 }, moveCount: x });
  expect((await post('olga', room, 'stop')).body).toMatchObject({
    round: null,
    people: [{ played: 0 }, { played: 0 }],
  });
  expect((await host.as('ilya').get(`/matches/${matchId}`)).body.status).toBe(status);
});

test('the winner stays on against whoever has waited longest', async () => {
  const room = await roomOf('a', 'b', 'c');
  await post('a', room, 'rounds', { ...DOTS, series: 'winner-stays' });
  expect((await room.resign(host.as('b'))).series.next).toEqual(['c', 'a']);
  expect((await post('b', room, 'next')).body.round.people).toEqual(['c', 'a']);
  await post('d', room, 'join', {});
  expect((await room.resign(host.as('a'))).series.next).toEqual(['d', 'c']);
  await post('a', room, 'stop');
  expect(outcome(await post('a', room, 'next'))).toEqual([409, 'no-next-game']);
});

test('in a round robin everyone meets everyone once, a latecomer too', async () => {
  const room = await roomOf('a', 'b', 'c');
  const met = [];
  let answer = await post('a', room, 'rounds', { ...DOTS, series: 'round-robin' });
  await post('d', room, 'join', {});
  for (; answer.status === 200; answer = await post('a', room, 'next')) {
    const pair = answer.body.round.people.toSorted();
    met.push(pair.join(''));
    await room.resign(host.as(pair[1]));
  }
  expect(met.toSorted()).toEqual(['ab', 'ac', 'ad', 'bc', 'bd', 'cd']);
  expect(table(await room.read())).toEqual(['1 a 9', '2 b 6', '3 c 3', '4 d 0']);
});

test('a room closes after half an hour with nobody in it, whatever its TV asks and the date does', async () => {
  const room = await roomOf('ilya');
  const sweeps = async () => {
    const other = await openRoom(host.as('olga'), [host.as('a'), host.as('b')]);
    await post('a', other, 'rounds', { game: 'sputnik' });
    host.advance(MINUTE);
    await until(async () => (await other.read()).round === null);
  };
  host.advance(25 * MINUTE);
  await host.as('ilya').get(room.path);
  host.advance(25 * MINUTE);
  host.stepDate(600 * MINUTE);
  await sweeps();
  expect((await room.read()).code).toBe(room.code);
  host.advance(5 * MINUTE);
  await until(async () => (await room.read()).reason === 'no-such-room');
});

test('a match that can no longer be replayed does not hold the room up', async () => {
  const room = await roomOf('ilya', 'olga');
  const { matchId } = (await post('ilya', room, 'rounds', DOTS)).body.round;
  await host.services.db.write((trx) =>
    trx('matches').where({ id: matchId }).update({ options: '{"size":3}' }),
  );
  await host.restart();
  expect((await post('ilya', room, 'rounds', DOTS)).body.round.number).toBe(2);
});

test('a restore closes every room', async () => {
  const room = await roomOf('ilya');
  const admin = host.as({ id: 'vera', role: 'admin' });
  const backup = await (await admin.fetch('GET', '/admin/backup')).blob();
  expect((await admin.post('/admin/restore', backup)).status).toBe(200);
  expect((await room.read()).reason).toBe('no-such-room');
  await host.restart();
  expect((await room.read()).reason).toBe('no-such-room');
});

test('a room holds 12, and joining and reactions have their limits', async () => {
  const room = await roomOf(...range(12).map((seat) => `p${seat}`));
  expect(outcome(await post('late', room, 'join', {}))).toEqual([409, 'room-full']);
  for (const [route, body, limit] of [
    ['join', {}, 29],
    ['reactions', { reaction: 'star' }, 40],
  ]) {
    const answers = await Promise.all(range(limit + 1).map(() => post('p0', room, route, body)));
    expect(answers.filter(({ status }) => status !== 200).map(outcome)).toEqual([[429, 'too-many-tries']]);
  }
});
