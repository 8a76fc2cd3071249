// Tables of more than two, and computer seats.
import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import { range } from '../../engine/core/lists.js';
import { computerMove } from '../../engine/turns/computer.js';
import { turnOf, viewOf } from '../../engine/turns/contract.js';
import { dominoes } from '../../engine/turns/dominoes/index.js';
import { loadPart } from '../../engine/turns/games.js';
import { act, openMatch } from '../../engine/turns/referee.js';
import { restoreMatch, storeMatch } from '../../engine/turns/replay.js';
import { ADMIN, download, upload } from '../backup/testing/copies.js';
import { addAndJoin, outcome, setUpAdmin, startHousehold } from '../testing/household.js';
import { startMatch } from '../testing/matches.js';
import { until } from '../testing/patience.js';
import { startTestHost } from '../testing/test-host.js';

let host;
beforeEach(async () => void (host = await startTestHost()));
afterEach(() => host.stop());

const FOUR = ['vera', 'ilya', 'nina', 'oleg'];
const LEVELS = ['easy', 'normal', 'hard'];
const seatOf = (name) => (LEVELS.includes(name) ? { computer: name } : { id: name, name });
const invite = (names, more = {}, from = 'vera') =>
  host.as(from).post('/matches', {
    game: 'dominoes',
    options: { target: 51, players: names.length },
    seats: names.map(seatOf),
    ...more,
  });
const read = async (who, path) => (await host.as(who).get(path)).body;

async function startTable(names) {
  const path = `/matches/${(await invite(names)).body.id}`;
  for (const name of names)
    if (name !== 'vera' && !LEVELS.includes(name)) await host.as(name).post(`${path}/accept`);
  return path;
}

/** The people play their first legal move, and wait for the computers, until `isDone`. */
async function playOn(path, isDone = ({ status }) => status === 'finished') {
  for (;;) {
    const match = await read('vera', path);
    if (isDone(match)) return match;
    const { id, computer } = match.players[match.turn];
    if (computer) await until(async () => (await read('vera', path)).version > match.version);
    else {
      const { legalMoves, moveCount } = await read(id, `${path}?legal=1`);
      expect((await host.as(id).post(`${path}/moves`, { move: legalMoves[0], moveCount })).status).toBe(200);
    }
  }
}

describe('an invitation', () => {
  test('starts when the last person accepts', async () => {
    const { status, body } = await invite(['ilya', 'vera', 'hard', 'nina']);
    const path = `/matches/${body.id}`;
    expect([status, body]).toMatchObject([
      201,
      { status: 'invited', awaited: [0, 3], active: [], ranks: null, teams: [0, 1, 0, 1] },
    ]);
    expect(body.players[2]).toEqual({ id: 'computer:2', name: 'Computer', computer: 'hard' });
    for (let times = 0; times < 2; times++)
      expect((await host.as('nina').post(`${path}/accept`)).body).toMatchObject({
        status: 'invited',
        awaited: [0],
        version: 2,
      });
    expect((await read('nina', '/summary')).invitations).toEqual([]);
    expect((await read('ilya', '/summary')).invitations).toMatchObject([{ from: { id: 'vera' } }]);
    await host.restart();
    const started = (await host.as('ilya').post(`${path}/accept`)).body;
    expect(started).toMatchObject({ status: 'playing', awaited: [], active: [started.turn] });
  });

  test('is off once anyone declines', async () => {
    const path = `/matches/${(await invite(FOUR)).body.id}`;
    await host.as('ilya').post(`${path}/accept`);
    expect((await host.as('oleg').post(`${path}/decline`)).body.status).toBe('declined');
    expect((await read('ilya', '/matches')).matches).toEqual([]);
  });

  test.each([
    [['ilya', 'nina', 'oleg'], {}, 'wrong-seats'],
    [['vera', 'ilya', 'ilya'], {}, 'wrong-seats'],
    [['vera', 'ilya', 'vera'], {}, 'own-opponent'],
    [['vera', 'ilya', 'guest_1'], {}, 'wrong-seats'],
    [['vera', 'ilya', 'nina'], { options: { players: 4 } }, 'wrong-seats'],
    [['vera', 'ilya', 'nina'], { game: 'chess' }, 'wrong-seats'],
    [['vera', 'ilya'], { opponent: seatOf('ilya') }, 'invalid-request'],
    [range(9).map(String), {}, 'invalid-request'],
  ])('for %j with %j is refused as %s', async (names, more, reason) => {
    expect(outcome(await invite(names, more))).toEqual([400, reason]);
  });

  test('sent again under its key, even at once or after a restart, makes one match', async () => {
    const send = (from) => invite(['vera', 'ilya'], { key: 'sent-once' }, from);
    const both = await Promise.all([send(), send()]);
    await host.restart();
    const answers = [...both, await send()];
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 201]);
    expect(new Set(answers.map(({ body }) => body.id)).size).toBe(1);
    expect((await send('ilya')).status).toBe(201);
  });

  test('with nobody to ask starts at once, up to a limit', async () => {
    const start = () => invite(['vera', 'easy'], { game: 'gomoku' });
    for (let made = 0; made < 50; made++) expect((await start()).body.status).toBe('playing');
    expect(outcome(await start())).toEqual([409, 'too-many-matches']);
  });
});

test('an open match is listed however many have finished since', async () => {
  const { id } = await startMatch(host);
  for (let ended = 0; ended < 101; ended++) {
    const { path, seats } = await startMatch(host);
    await seats[0].post(`${path}/resign`);
  }
  const { matches } = await read('vera', '/matches');
  expect([matches.length, matches.at(-1).id]).toEqual([101, id]);
});

test('four people are ranked and rated in pairs, and counted once each', async () => {
  const path = await startTable(FOUR);
  const { id, ranks, score, winner } = await playOn(path);
  expect([ranks, score]).toEqual([
    winner === 0 ? [1, 2, 1, 2] : [2, 1, 2, 1],
    [score[2], score[3], score[0], score[1]],
  ]);
  const stats = await read('vera', '/stats');
  for (const [seat, name] of FOUR.entries()) {
    const won = Number(ranks[seat] === 1);
    const own = (rows) => rows.filter((row) => row.id === name);
    expect(own(stats.ratings)).toMatchObject([{ rating: won ? 1020 : 980, games: 1 }]);
    expect(own(stats.all)).toMatchObject([{ played: 1, won }]);
    expect(own(stats.month)).toMatchObject([{ played: 1, won }]);
    expect(
      own(stats.headToHead.all)
        .map(({ rival }) => rival.id)
        .sort(),
    ).toEqual(FOUR.filter((_, other) => other % 2 !== seat % 2).sort());
    expect((await read(name, '/awards/new')).awards.some((award) => award.id === 'dm-win')).toBe(won === 1);
    expect((await read(name, '/records')).records).toMatchObject([{ id, ranks, teams: [0, 1, 0, 1] }]);
  }
  const next = (await host.as('nina').post(`${path}/rematch`)).body;
  expect(next.players.map((player) => player.id)).toEqual(['oleg', 'vera', 'ilya', 'nina']);
  await host.as('oleg').post(`${path}/rematch`);
  expect((await read('vera', path)).rematch).toMatchObject({ offeredBy: 2, awaited: [0, 1] });
  await host.as('vera').post(`${path}/rematch`);
  expect((await host.as('ilya').post(`${path}/rematch`)).body).toMatchObject({
    id: next.id,
    status: 'playing',
  });
});

test('a draw needs every person, and no computer', async () => {
  const path = await startTable(['vera', 'ilya', 'nina', 'easy']);
  await playOn(path, ({ turn }) => turn === 0);
  const vote = async (who, action) => (await host.as(who).post(`${path}/draw`, { action })).body;
  await vote('vera', 'offer');
  expect(await vote('ilya', 'accept')).toMatchObject({
    status: 'playing',
    awaited: [2],
    asked: 2,
    draw: { offeredBy: 0, agreed: [1] },
  });
  expect((await read('nina', '/summary')).offers).toMatchObject([{ opponent: { id: 'ilya' } }]);
  expect(await vote('nina', 'accept')).toMatchObject({
    status: 'finished',
    ranks: [1, 1, 1, 1],
    winner: null,
  });
  expect((await read('vera', '/stats')).ratings).toEqual([]);
});

test('a computer takes a leaver’s seat, whose hand the leaver no longer sees, and the leaver is last', async () => {
  const path = await startTable(FOUR.slice(0, 3));
  const left = (await host.as('ilya').post(`${path}/resign`)).body;
  expect(left).toMatchObject({ status: 'playing', state: { viewer: null, tiles: [] } });
  expect(left.players[1]).toEqual({ id: 'ilya', name: 'ilya', computer: 'normal', left: true });
  for (const step of ['resign', 'moves'])
    expect(outcome(await host.as('ilya').post(`${path}/${step}`, { moveCount: 0 }))).toEqual([
      409,
      'left-table',
    ]);
  await host.restart();
  const { id, ranks, state } = await playOn(path);
  expect(ranks[1]).toBeGreaterThan(Math.max(ranks[0], ranks[2]));
  expect((await read('vera', '/stats')).ratings.at(-1)).toMatchObject({ id: 'ilya', rating: 980 });
  expect(restoreMatch(dominoes, await read('ilya', `/records/${id}`)).state.status).toEqual(state.status);
});

test('a draw among those who stayed is nobody’s win, and the leaver’s loss', async () => {
  const path = await startTable(FOUR);
  await host.as('nina').post(`${path}/resign`);
  await host.as('vera').post(`${path}/draw`, { action: 'offer' });
  for (const name of ['ilya', 'oleg']) await host.as(name).post(`${path}/draw`, { action: 'accept' });
  expect((await read('vera', path)).ranks).toEqual([1, 1, 2, 1]);
  const { all, streak } = await read('vera', '/stats');
  expect(Object.fromEntries(all.map(({ id, won, drawn }) => [id, [won, drawn]]))).toEqual({
    vera: [0, 1],
    ilya: [0, 1],
    nina: [0, 0],
    oleg: [0, 1],
  });
  expect([streak, (await read('vera', '/awards/new')).awards]).toEqual([null, []]);
});

test('a draw with the computers earns no points, though the partner has left', async () => {
  const path = await startTable(['vera', 'hard', 'ilya', 'hard']);
  await host.as('ilya').post(`${path}/resign`);
  await host.as('vera').post(`${path}/draw`, { action: 'offer' });
  const { all } = (await read('vera', '/stats')).computer;
  expect(all.find(({ id }) => id === 'vera')).toMatchObject({ played: 1, won: 0, drawn: 1, points: 0 });
});

test('a removed member leaves the table to a computer', async () => {
  await host.stop();
  host = await startHousehold();
  const vera = await setUpAdmin(host);
  const people = [
    vera,
    await addAndJoin(host, vera.browser, 'Ilya'),
    await addAndJoin(host, vera.browser, 'Nina'),
  ];
  const seats = people.map(({ id, name }) => ({ id, name }));
  const { id } = (await vera.browser.post('/matches', { game: 'dominoes', options: { players: 3 }, seats }))
    .body;
  for (const { browser } of people.slice(1)) await browser.post(`/matches/${id}/accept`);
  await vera.browser.send('DELETE', `/api/household/members/${people[2].id}`);
  await host.restart();
  expect((await vera.browser.get(`/matches/${id}`)).body).toMatchObject({
    status: 'playing',
    players: [{}, {}, { left: true }],
  });
});

describe('computer seats', () => {
  test('wait out their pace, and take up their turn after a restore', async () => {
    const slow = await startTestHost({}, { computerPace: 3_600_000 });
    const seats = ['easy', 'vera'].map(seatOf);
    const { id } = (await slow.as('vera').post('/matches', { game: 'gomoku', seats })).body;
    await slow
      .as('vera')
      .post('/matches', { game: 'dominoes', options: { players: 4 }, seats: FOUR.map(seatOf) });
    const backup = await download(slow.as(ADMIN));
    expect((await slow.as('vera').get(`/matches/${id}`)).body.moveCount).toBe(0);
    await slow.stop();
    expect((await upload(host.as(ADMIN), backup)).status).toBe(200);
    await until(async () => (await read('vera', `/matches/${id}`)).moveCount === 1);
    expect((await read('vera', '/summary')).yourMove).toMatchObject([{ id, opponent: { computer: 'easy' } }]);
  });

  test('are given their own view, and never the seed', async () => {
    const { workers } = host.services;
    const [run, asked] = [workers.run.bind(workers), []];
    workers.run = (name, input) => (asked.push(input), run(name, input));
    const path = await startTable(['vera', 'easy', 'easy']);
    await playOn(path, ({ moveCount }) => moveCount > 5);
    const { seed } = (await host.services.matches.read(path.split('/')[2])).match;
    expect(asked.length).toBeGreaterThan(0);
    expect(JSON.stringify(asked)).not.toContain(seed);
    for (const { turn } of asked)
      expect([turn.view.viewer, turn.view.held]).toEqual([turn.view.status.turn, undefined]);
  });

  test('against one person count as a game against the weakest of them, unrated', async () => {
    await playOn(await startTable(['vera', 'hard', 'easy', 'normal']));
    expect((await read('vera', '/records')).records).toMatchObject([
      { level: 'normal', players: [{ id: 'vera' }, null, null, null] },
    ]);
    expect(await read('vera', '/stats')).toMatchObject({
      all: [],
      ratings: [],
      computer: { all: [{ played: 1 }] },
    });
  });

  test('grant a takeback at once, which makes the game assisted', async () => {
    const path = `/matches/${(await invite(['vera', 'easy'], { game: 'gomoku' })).body.id}`;
    await playOn(path, ({ moveCount }) => moveCount === 2);
    expect((await host.as('vera').post(`${path}/takeback`, { action: 'offer' })).body.moveCount).toBe(0);
    await host.as('vera').post(`${path}/resign`);
    expect((await read('vera', '/records')).records).toMatchObject([{ assisted: true }]);
  });
});

test('a game against three computers on a device is verified seat by seat', async () => {
  const computer = await loadPart('dominoes', 'computer');
  let match = openMatch(dominoes, { players: 4, target: 51 }, 9, 0, [1, 2, 3]);
  for (let seat = turnOf(match.state); seat !== null; seat = turnOf(match.state)) {
    const turn = {
      view: viewOf(dominoes, match.state, seat),
      level: 'easy',
      seed: 9,
      ply: match.plies.length,
    };
    match = act(match, seat, { kind: 'move', move: computerMove(computer, turn) }, 0);
  }
  const send = (key, seat) =>
    host.as('vera').post('/records', {
      ...{
        ...storeMatch(match),
        key,
        game: 'dominoes',
        mode: 'computer',
        assisted: false,
        finishedAt: '2026-01-02T03:04:05Z',
      },
      computer: { seat, level: 'easy', version: computer.version },
    });
  expect((await send('three-computers', [1, 2, 3])).status).toBe(201);
  expect(await host.services.db.read('records').pluck('verified')).toEqual([1]);
  for (const seats of [
    [0, 1, 2, 3],
    [1, 2, 4],
  ])
    expect(outcome(await send('wrong-computers', seats))).toEqual([400, 'malformed']);
});
