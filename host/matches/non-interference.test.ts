// Non-interference. Each game is played twice, on two hosts with the same clock and the same ids, and with
// only the secrets changed that one viewer may not know. All that reaches that viewer must be the same,
// byte for byte. So must the log and the events, since the admin who reads them may be that viewer.
import { request } from 'node:http';
import { text as readText } from 'node:stream/consumers';
import { afterEach, beforeEach, describe, expect, jest, test } from '@jest/globals';
import { range } from '../../engine/core/lists.js';
import { pick, roll, seededRandom } from '../../engine/core/random.js';
import { randomFor } from '../../engine/core/seed.js';
import { hasSecrets } from '../../engine/turns/contract.js';
import { turnGames } from '../../engine/turns/registry.js';
import { MOST_SEATS, seatCount, seatsOf } from '../../engine/turns/seats.js';
import { playStep } from '../../engine/turns/step.js';
import { optionSetsOf, playAtRandom } from '../../engine/turns/testing/random-play.js';
import { loadMakeTwin } from '../../engine/turns/testing/twins.js';
import * as text from '../support/text.js';
import { gatewayHeaders } from '../testing/client.js';

/** At least so many for each game, shared among its seat counts. At each, every viewer has a turn. */
const PAIRS = 60;
/** And at least so many at each seat count. */
const FEWEST_PAIRS = 20;
/** Of those, so many go on to the last move but one, and at least one at each count. The rest stop within a short game. */
const LONG_PAIRS = 3;
const SHORT_GAME = 24;
/** Who calls, after the seats: a member who only looks on. */
const RELATIVE = MOST_SEATS;

const world = { name: 'start', ids: 0 };
const frozenAt = Date.now();
jest.unstable_mockModule('../support/text.js', () => ({
  ...text,
  newId: () => `${world.name}-${world.ids++}`.padEnd(16, '_'),
}));
const { startTestHost } = await import('../testing/test-host.js');
const { gameRoutes } = await import('../routes.js');

/** Every read that could tell of a match, those added later included. */
const READS = gameRoutes
  .filter(({ method }) => method === 'GET')
  .map(({ path }) => path)
  .filter((path) => /^\/games\/api\/(matches|big-screen|summary|records|stats)/.test(path));

const hosts = [];
// Afresh for each test, since every read costs more as a host's made-up members run into thousands.
beforeEach(async () => {
  for (const side of range(2)) {
    Object.assign(world, { name: 'start', ids: 0 });
    hosts[side] = await startTestHost({}, { frozenAt });
  }
});
afterEach(() => void jest.restoreAllMocks());
afterEach(() => Promise.all(hosts.map((host) => host.stop())));

const stateAfter = ({ game, seed }, state, seat, move, ply) =>
  playStep(game, state, { seat, move, seed, ply }).state;

function refusalOf(game, state, seat, move) {
  try {
    stateAfter({ game, seed: 0 }, state, seat, move, 0);
    return null;
  } catch (error) {
    return error.message;
  }
}

/** A wrong move for this turn: if there is one, a move whose refusal differs between the two tellings. */
function slipAt(game, states, seat, candidates, viewer) {
  const judged = candidates.map((move) => ({
    move,
    said: states.map((state) => refusalOf(game, state, seat, move)),
  }));
  // If the twin takes a move of the viewer's that the first telling refuses, that is a leak to be caught.
  const wrong = judged.filter(({ said }) => said[0] && (said[1] || seat === viewer));
  return (wrong.find(({ said }) => said[0] !== said[1]) ?? wrong[0])?.move;
}

/** Each seat, and then the onlookers: a player's own TV, and another member. The `watcher` is who calls. */
const viewersAt = (players) => [
  ...range(players).map((seat) => ({ viewer: seat, watcher: seat })),
  ...[0, RELATIVE].map((watcher) => ({ viewer: null, watcher })),
];

/** Two tellings of one game, and for some of its turns a move that is wrong in both. */
function scriptsFor(game, players, makeTwin, number, isLong) {
  const random = seededRandom(number);
  const viewers = viewersAt(players);
  const { viewer, watcher } = viewers[number % viewers.length];
  const optionSets = optionSetsOf(game).filter((options) => seatCount(options) === players);
  const whole = playAtRandom(game, pick(random, optionSets), number, number);
  const length = Math.min(whole.moves.length - 1, isLong ? Infinity : roll(random, 2, SHORT_GAME));
  const first = { ...whole, moves: whole.moves.slice(0, length), states: whole.states.slice(0, length + 1) };

  const { moves, rig = (state) => state } = makeTwin(first, viewer, random);
  const states = [rig(first.states[0])];
  for (const [ply, move] of moves.entries())
    states.push(rig(stateAfter({ game, seed: number }, states.at(-1), first.movers[ply], move, ply)));

  const slips = moves.map((_, ply) => {
    if (ply > 1 && random() > 0.12) return undefined;
    const candidates = range(20).map(() => pick(random, whole.moves));
    return slipAt(game, [first.states[ply], states[ply]], first.movers[ply], candidates, viewer);
  });
  const shared = { name: `${game.id.slice(0, 4)}${players}n${number}`, viewer, slips, watcher };
  return [
    { ...first, ...shared, rig: (state) => state },
    { ...first, ...shared, moves, states, rig },
  ];
}

/** The host goes on making a secret of its own for each match, and the rules are given the script's. */
function rigHost(game, { seed, rig }) {
  const { createGame, applyMove } = game;
  const spies = [
    jest.spyOn(game, 'createGame').mockImplementation((options) => rig(createGame(options, seed))),
    jest
      .spyOn(game, 'applyMove')
      .mockImplementation((state, move, context) =>
        rig(applyMove(state, move, { ...context, stream: (index) => randomFor(seed, index) })),
      ),
  ];
  return () => spies.forEach((spy) => spy.mockRestore());
}

/** Not `fetch`, which costs more than the host does, over these thousands of requests. */
async function ask(url, method, headers, body = method === 'POST' ? {} : undefined) {
  const response = await new Promise((resolve, reject) => {
    request(url, { method, headers: { ...headers, 'Content-Type': 'application/json' } }, resolve)
      .on('error', reject)
      .end(JSON.stringify(body));
  });
  const content = await readText(response);
  return { status: response.statusCode, headers: { ...response.headers, date: undefined }, content };
}

/** Plays a script through HTTP, and gives all that its viewer and the admin were told. */
async function witness(host, game, script) {
  const { name, viewer, watcher, options, moves, movers, slips } = script;
  Object.assign(world, { name, ids: 0 });
  const seats = range(RELATIVE + 1).map((seat) => ({
    ...gatewayHeaders(`${name}-${seat}`),
    'X-Isputnik-Request-Id': name,
  }));
  const lens = viewer === null && watcher !== RELATIVE ? 'as=onlooker' : 'legal=1';
  const told = [];

  async function call(seat, expected, method, path, body, headers, seen = seat === viewer) {
    const answer = await ask(`${host.url}/games/api${path}`, method, { ...seats[seat], ...headers }, body);
    if (seen) told.push(JSON.stringify([method, path, answer]));
    // A wrong status is noted rather than thrown, so that a leak shows as a difference.
    if (expected && answer.status !== expected) told.push(`UNEXPECTED ${path} ${JSON.stringify(answer)}`);
    return answer;
  }

  const logStart = host.logLines.length;
  const stream = await host.client(seats[watcher]).stream(`?${lens}`);
  const people = seatsOf(options).map((seat) => ({ id: `${name}-${seat}`, name: `${name}-${seat}` }));
  const { id } = JSON.parse(
    (await call(0, 201, 'POST', '/matches', { game: game.id, options, seats: people })).content,
  );
  const path = `/matches/${id}`;
  const look = (expected, headers) =>
    call(watcher, expected, 'GET', `${path}?${lens}`, undefined, headers, true);
  await look(watcher === RELATIVE ? 404 : 200);
  for (const seat of seatsOf(options).slice(1)) await call(seat, 200, 'POST', `${path}/accept`);
  await call(1, 200, 'POST', `${path}/big-screen`, { shared: true });

  for (const [moveCount, move] of moves.entries()) {
    const seat = movers[moveCount];
    const send = (expected, body, headers) => call(seat, expected, 'POST', `${path}/moves`, body, headers);
    if (slips[moveCount]) await send(400, { move: slips[moveCount], moveCount });
    if (moveCount < 2 && seat !== viewer) {
      // These carry the mover's own secret, if the move has one, and are refused for another reason.
      await send(400, { move: { ...move, kind: 'spoiled' }, moveCount });
      await send(409, { move, moveCount: moveCount + 1 });
    }
    await send(200, { move, moveCount }, moveCount % 4 ? { Prefer: 'return=minimal' } : {});
    if (moveCount % 16 === 1) await look(200);
  }

  await call(watcher, watcher === RELATIVE ? 404 : 409, 'POST', `${path}/takeback`, { action: 'offer' });
  await look(304, { 'If-None-Match': (await look(200)).headers.etag });
  for (const ply of [0, moves.length >> 1, moves.length])
    await call(watcher, 200, 'GET', `${path}/view?ply=${ply}&${lens}`, undefined, undefined, true);
  for (const read of READS)
    await call(watcher, null, 'GET', `${read.replace(/:\w+/, id)}?${lens}`, undefined, undefined, true);

  for (let change; change?.moveCount !== moves.length;) {
    change = await stream.next('match');
    told.push(JSON.stringify(change));
  }
  await stream.close();
  await call(1, 200, 'POST', `${path}/big-screen`, { shared: false });
  const lines = host.logLines
    .slice(logStart)
    .map((line) => line.replace(/"(time|responseTime)":[\d.]+/g, ''));
  const rows = await host.services.db.read('events').whereIn(
    'actor_id',
    people.map(({ id }) => id),
  );
  return [...told, ...lines, ...rows.map((row) => JSON.stringify(row))];
}

async function witnessBoth(game, scripts) {
  const accounts = [];
  for (const [side, script] of scripts.entries()) {
    const unrig = rigHost(game, script);
    accounts.push(await witness(hosts[side], game, script).finally(unrig));
  }
  return accounts;
}

const firstDifference = (first, second) =>
  range(Math.max(first.length, second.length))
    .map((index) => [first[index], second[index]])
    .find(([one, other]) => one !== other);

const TABLES = turnGames.filter(hasSecrets).flatMap((game) => {
  const counts = [...new Set(optionSetsOf(game).map(seatCount))];
  const rounds = Math.ceil(PAIRS / counts.flatMap(viewersAt).length);
  const longPairs = Math.ceil(LONG_PAIRS / counts.length);
  return counts.map((players) => ({
    game,
    players,
    pairs: Math.max(FEWEST_PAIRS, rounds * viewersAt(players).length),
    longPairs,
  }));
});

describe.each(TABLES)('$game.id for $players', ({ game, players, pairs, longPairs }) => {
  test('nothing that a viewer is told depends on what it may not know', async () => {
    const makeTwin = await loadMakeTwin(game);
    let differing = 0;
    for (const pair of range(pairs)) {
      const scripts = scriptsFor(game, players, makeTwin, pair, pair < longPairs);
      const [first, second] = await witnessBoth(game, scripts);
      expect(firstDifference(first, second)).toBeUndefined();
      expect(first.filter((line) => line.startsWith('UNEXPECTED'))).toEqual([]);
      const [real, twin] = scripts.map(({ states }) => JSON.stringify(states.at(-1)));
      if (real !== twin) differing++;
    }
    // Twins that were the same game would prove nothing.
    expect(differing).toBeGreaterThan(pairs * 0.75);
  });

  test('a view that gave the state away would be caught', async () => {
    const scripts = scriptsFor(game, players, await loadMakeTwin(game), pairs + 1, false);
    const { viewFor } = game;
    jest.spyOn(game, 'viewFor').mockImplementation((state, viewer) => ({ ...viewFor(state, viewer), state }));
    const [first, second] = await witnessBoth(game, scripts);
    expect(firstDifference(first, second)).toBeDefined();
  });
});
