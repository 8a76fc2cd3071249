import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { seededRandom } from '../../engine/core/random.js';
import { hasSecrets } from '../../engine/turns/contract.js';
import { optionsFrom } from '../../engine/turns/form-options.js';
import { requireGame, turnGames } from '../../engine/turns/registry.js';
import { seatsOf } from '../../engine/turns/seats.js';
import { DAY } from '../support/time.js';
import { inviteToMatch } from '../testing/matches.js';
import { startTestHost } from '../testing/test-host.js';

const E4 = { from: 'e2', to: 'e4' };

let host;
beforeAll(async () => void (host = await startTestHost({}, { frozenAt: Date.now() })));
afterAll(() => host.stop());

const send = (client, path, move, moveCount = 0) => client.post(`${path}/moves`, { move, moveCount });
const reasonOf = async (answer) => (await answer).body.reason;

test('the sender makes one move at once, and no clock runs until the invitation is accepted', async () => {
  const { path, seats } = await inviteToMatch(host, { game: 'chess', options: { clock: { days: 1 } } });
  expect((await seats[0].get(`${path}?legal=1`)).body).toMatchObject({
    mayOpen: true,
    legalMoves: { length: 20 },
  });
  expect((await seats[1].get(path)).body).not.toHaveProperty('mayOpen');
  expect(await reasonOf(send(seats[1], path, E4))).toBe('not-playing');
  host.advance(2 * DAY);
  const { body } = await send(seats[0], path, E4);
  expect(body).toMatchObject({ status: 'invited', moves: [E4], turn: null, awaited: [1] });
  expect(body).not.toHaveProperty('mayOpen');
  for (const seat of seats)
    expect(await reasonOf(send(seat, path, { from: 'e7', to: 'e5' }, 1))).toBe('not-playing');

  host.advance(2 * DAY);
  await host.restart();
  expect((await host.as('vera').get(path)).body.clock).toMatchObject({ left: [DAY, DAY], running: null });
  await host.as('ilya').post(`${path}/accept`);
  expect((await host.as('ilya').get(path)).body).toMatchObject({
    status: 'playing',
    turn: 1,
    clock: { left: [DAY, DAY], running: 1 },
  });
});

test('a declined invitation leaves no game, though a move was made', async () => {
  const { path, seats } = await inviteToMatch(host, { game: 'chess', options: {}, players: ['olga', 'tom'] });
  await send(seats[0], path, E4);
  await seats[1].post(`${path}/decline`);
  expect((await seats[0].get('/matches')).body.matches).toEqual([]);
  expect((await seats[0].get('/records')).body.records).toEqual([]);
});

test('a sender who moves second waits, and so does one who would roll', async () => {
  const opponent = { id: 'ilya', name: 'Ilya' };
  const vera = host.as('vera');
  const { body } = await vera.post('/matches', { game: 'chess', opponent, seat: 1 });
  expect(await reasonOf(send(vera, `/matches/${body.id}`, E4))).toBe('not-playing');
  const { path } = await inviteToMatch(host, { game: 'moonrace', options: {} });
  expect(await reasonOf(send(vera, path, { kind: 'roll' }))).toBe('not-playing');
});

test('a fleet is deployed at once, and only its owner sees it', async () => {
  const { path, seats } = await inviteToMatch(host, { game: 'starbattle', options: {} });
  const { state } = (await seats[0].get(path)).body;
  const { body } = await send(seats[0], path, requireGame('starbattle').randomMove(state, seededRandom(1)));
  expect(body.state.sectors[0].vessels).toHaveLength(10);
  for (const read of [path, `${path}/view?ply=1`])
    expect((await seats[1].get(read)).body.state.sectors[0].vessels).toEqual([]);
});

const dealt = turnGames.filter((game) => hasSecrets(game) && !game.setsUp);

test.each(dealt)(
  'an invitation to $id shows nothing of its deal, which comes as play begins',
  async (game) => {
    const options = optionsFrom(game);
    const seats = seatsOf(options).map((seat) => ({ id: `${game.id}-${seat}`, name: `Seat ${seat}` }));
    const [sender, ...others] = seats.map(({ id }) => host.as(id));
    const invite = async () =>
      `/matches/${(await sender.post('/matches', { game: game.id, options, seats })).body.id}`;
    const [path, other] = [await invite(), await invite()];
    const { state, mayOpen } = (await sender.get(other)).body;
    expect(mayOpen).toBeUndefined();
    for (const client of [sender, ...others])
      for (const read of [path, `${path}/view?ply=0`])
        expect((await client.get(read)).body.state).toEqual(state);

    const stream = await sender.stream();
    for (const client of others) await client.post(`${path}/accept`);
    let change;
    while (change?.status !== 'playing') change = await stream.next('match');
    await stream.close();
    expect(change.state).not.toEqual(state);
    expect(change.state).toEqual((await sender.get(path)).body.state);
  },
);
