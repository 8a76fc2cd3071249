import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { range } from '../../engine/core/lists.js';
import { addAndJoin, newBrowser, outcome, setUpAdmin, startHousehold } from '../testing/household.js';
import { DOTS, openRoom } from '../testing/rooms.js';
import { nameOf, routesOf, urlOf } from '../testing/samples.js';

const VISITORS = '/api/household/visitors';

let host, vera, room;
beforeEach(async () => {
  host = await startHousehold();
  vera = await setUpAdmin(host);
  room = await openRoom(vera.browser, [vera.browser]);
});
afterEach(() => host.stop());

async function admitted(name) {
  const visitor = await room.askToVisit(host, name);
  await vera.browser.post(`${room.path}/people/${visitor.id}/admit`);
  return visitor;
}

test('a visitor is nobody until a member lets them in, and then plays game after game', async () => {
  const { browser, id } = await room.askToVisit(host, 'Tom');
  expect((await browser.get(`${VISITORS}/${room.code}`)).body).toEqual({ status: 'waiting' });
  expect((await browser.get(room.path)).status).toBe(401);
  await vera.browser.post(`${room.path}/people/${id}/admit`);
  await host.restart();
  expect((await browser.get('/me')).body.user).toMatchObject({
    id,
    name: 'Tom',
    role: 'guest',
    guestRoom: room.code,
  });

  const stream = await browser.stream();
  await browser.post(`${room.path}/rounds`, DOTS);
  await room.resign(vera.browser);
  const { round } = (await browser.post(`${room.path}/rounds`, { game: 'dominoes', options: { players: 3 } }))
    .body;
  let change;
  while (change?.id !== round.matchId) change = await stream.next('match');
  expect(change.state.tiles).toHaveLength(7);
  expect((await room.read()).people[0]).toMatchObject({ id, guest: true, points: 3 });
  await stream.close();
});

test('a visitor sees nothing of the family but the room, and runs nothing in it', async () => {
  const ilya = await addAndJoin(host, vera.browser, 'Ilya');
  const { id } = (await vera.browser.post('/matches', { ...DOTS, opponent: ilya })).body;
  await ilya.browser.post(`/matches/${id}/accept`);
  const { browser } = await admitted('Tom');
  const stream = await browser.stream();
  await ilya.browser.post(`/matches/${id}/big-screen`, { shared: true });
  const other = await openRoom(ilya.browser, [ilya.browser]);

  const open = [];
  for (const route of routesOf('household').filter(({ access }) => access !== 'public')) {
    const params = { id, code: other.code, person: ilya.id, game: 'dots', day: 'x', device: 'x' };
    const body =
      route.method === 'GET' ? undefined : { moveCount: 0, action: 'offer', text: 'Hi', reaction: 'wow' };
    const answer = await browser.fetch(route.method, urlOf(route.path, { params }), body);
    await answer.body.cancel();
    if (answer.ok) open.push(nameOf(route));
  }
  expect(open.sort()).toEqual(['GET /matches', 'GET /me', 'GET /stream', 'GET /summary']);
  expect((await browser.get('/matches')).body.matches).toEqual([]);
  for (const route of ['close', `people/${vera.id}/remove`, `people/${vera.id}/admit`])
    expect(outcome(await browser.post(`${room.path}/${route}`))).toEqual([403, 'guest-refused']);

  // The first that the stream tells of is the room's own, and they may watch that.
  const { round } = (await vera.browser.post(`${room.path}/rounds`, { ...DOTS, people: [vera.id] })).body;
  expect((await stream.next('room')).code).toBe(room.code);
  expect((await browser.get(`/matches/${round.matchId}`)).status).toBe(200);
  await stream.close();
});

test.each(['remove', 'close'])('a visitor’s access and stream end with %s', async (step) => {
  const { browser, id } = await admitted('Tom');
  const { matchId } = (await browser.post(`${room.path}/rounds`, DOTS)).body.round;
  const stream = await browser.stream();
  await vera.browser.post(step === 'close' ? `${room.path}/close` : `${room.path}/people/${id}/remove`);
  expect(await stream.next('resync')).toBeUndefined();
  for (const path of ['/me', room.path, `/matches/${matchId}`])
    expect((await browser.get(path)).status).toBe(401);
  expect((await vera.browser.get(`/matches/${matchId}`)).body.status).not.toBe('playing');
});

test('a visitor’s write needs the page’s CSRF token', async () => {
  const { browser } = await admitted('Tom');
  expect(outcome(await browser.post(`${room.path}/rounds`, DOTS, { 'X-CSRF-Token': 'other' }))).toEqual([
    403,
    'csrf',
  ]);
});

test('a visitor’s run counts in the race, and goes on no board', async () => {
  const { browser } = await admitted('Tom');
  await browser.post(`${room.path}/rounds`, { game: 'torpedo' });
  for (const racer of [browser, vera.browser])
    await racer.post(`${room.path}/race/run`, { round: 1, log: [] });
  expect((await room.read()).round.ranks).toEqual([1, 1]);
  expect((await vera.browser.get('/stats')).body.arcade.all.map(({ name }) => name)).toEqual(['Vera']);
});

test('one who was turned away is told, and cannot be let in on that request', async () => {
  const { browser, id } = await room.askToVisit(host, 'Tom');
  await vera.browser.post(`${room.path}/people/${id}/remove`);
  expect((await browser.get(`${VISITORS}/${room.code}`)).body).toEqual({ status: 'left' });
  expect(outcome(await vera.browser.post(`${room.path}/people/${id}/admit`))).toEqual([409, 'not-waiting']);
});

test('a member who is removed from the family is out of the room', async () => {
  const ilya = await addAndJoin(host, vera.browser, 'Ilya');
  await ilya.browser.post(`${room.path}/join`, {});
  await vera.browser.send('DELETE', `/api/household/members/${ilya.id}`);
  expect((await room.read()).queue).toEqual([vera.id]);
});

test('names, the queue at the door and guessing codes have their limits', async () => {
  expect(outcome((await room.askToVisit(host, 'vera')).answer)).toEqual([409, 'name-taken']);
  for (const number of range(12)) await room.askToVisit(host, `Visitor ${number}`);
  expect(outcome((await room.askToVisit(host, 'Late')).answer)).toEqual([429, 'too-many-waiting']);

  const guesser = await newBrowser(host);
  for (const guess of range(10)) expect((await guesser.get(`${VISITORS}/WRONG${guess}`)).status).toBe(404);
  expect(outcome(await guesser.get(`${VISITORS}/${room.code}`))).toEqual([429, 'too-many-tries']);
});
