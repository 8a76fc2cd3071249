import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import { range } from '../../engine/core/lists.js';
import { pick, roll, seededRandom, shuffled } from '../../engine/core/random.js';
import { winnerOf } from '../../engine/turns/seats.js';
import { addRun } from '../arcade/runs.js';
import { addRecord } from '../record-store/records.js';
import { bareOutcome } from '../record-store/result.js';
import { DAY, HOUR, iso } from '../support/time.js';
import { CAPTURE, startMatch } from '../testing/matches.js';
import { startTestHost } from '../testing/test-host.js';
import { MOST_STEPS_REDONE } from './ratings.js';
import { MOST_POINTS } from './trends.js';

const NOW = Date.parse('2027-03-20T12:00:00Z');
const FAMILY = ['vera', 'ilya', 'nina'];

let host;
async function freshHost() {
  const fresh = await startTestHost({}, { frozenAt: NOW });
  const members = [...FAMILY, 'guest_1'].map((id) => ({ id, name: id }));
  await fresh.services.db.write((trx) => trx('members').insert(members));
  return fresh;
}
beforeEach(async () => void (host = await freshHost()));
afterEach(() => host.stop());

let keys = 0;
const game = (players, winner, daysAgo, more = {}) => ({
  game: 'chess',
  options: {},
  mode: players.includes(null) ? 'computer' : 'online',
  source: { senderId: 'vera', key: `key-${keys++}` },
  players,
  result: bareOutcome(winner),
  assisted: false,
  verified: false,
  finishedAt: iso(NOW - daysAgo * DAY),
  ...more,
});
const store = (records, on = host) =>
  on.services.db.write(async (trx) => {
    for (const record of records) await addRecord(trx, record);
  });
const stats = async (on = host) => (await on.as('vera').get('/stats')).body;
const trend = async (on = host) => (await on.as('vera').get('/stats/chess/trend')).body;
const ratings = async () => Object.fromEntries((await stats()).ratings.map(({ id, rating }) => [id, rating]));
const versus = (computer, winner, daysAgo = 1, more = {}) =>
  game(['vera', null], winner, daysAgo, { computer, ...more });

function history(count) {
  const random = seededRandom(5);
  return range(count).map((index) => {
    const [first, second] = shuffled(random, FAMILY);
    const computer = roll(random, 0, 2) === 0 ? { level: pick(random, ['easy', 'hard']) } : undefined;
    const daysAgo = ((count - index) * 9 * HOUR) / DAY;
    return game([first, computer ? null : second], pick(random, [0, 1, null]), daysAgo, { computer });
  });
}

describe('ratings', () => {
  test('a match played online moves both players, and reaches every section', async () => {
    const match = await startMatch(host, { options: { size: 10, targetCaptures: 1 } });
    await match.play(...CAPTURE);
    const board = await stats();
    expect(await ratings()).toEqual({ vera: 1020, ilya: 980 });
    expect(board.month).toMatchObject([
      { id: 'vera', game: 'dots', won: 1, drawn: 0, played: 1 },
      { id: 'ilya', game: 'dots', won: 0, drawn: 0, played: 1 },
    ]);
    expect(board.all).toEqual(board.month);
    expect(board.headToHead.all[0]).toMatchObject({ id: 'vera', rival: { id: 'ilya' }, won: 1 });
    expect(board).toMatchObject({ streak: { id: 'vera', game: 'dots', streak: 1 } });
  });

  test.each([
    [{ level: 'easy' }, 1004],
    [{ level: 'normal' }, 1026],
    [{ level: 'hard' }, 1038],
    [{ level: 'master' }, 1040],
    [{ level: 'easy', strength: 50 }, 1026],
    [{ level: 'easy', strength: 30, version: 1 }, 1004],
    [{ level: 'normal', strength: 80, version: 1 }, 1034],
    [{ level: 'hard', strength: 100, version: 1 }, 1038],
  ])('a first win against %j gives %i', async (computer, rating) => {
    await store([versus(computer, 0)]);
    expect((await stats()).ratings).toMatchObject([{ id: 'vera', rating, games: 1 }]);
  });

  test('the weight falls from 40 to 24 after ten games', async () => {
    const draws = range(10).map((index) => game(['vera', 'ilya'], null, 20 - index));
    await store([...draws, game(['vera', 'ilya'], 1, 1)]);
    expect(await ratings()).toEqual({ ilya: 1012, vera: 988 });
  });

  test('help, a set start, one screen and guests leave them alone', async () => {
    await store([
      versus({ level: 'hard' }, 0, 1, { assisted: true }),
      versus({ level: 'easy' }, 1, 1, { options: { start: { moves: [] } } }),
      game(['vera', 'vera'], 0, 1, { mode: 'local' }),
      game(['vera', 'guest_1'], 0, 1),
    ]);
    const board = await stats();
    expect(board).toMatchObject({ ratings: [], all: [], month: [], streak: null });
    expect(board.computer.all).toMatchObject([{ played: 2, won: 1, wins: { hard: 0 }, points: 0 }]);
  });

  test('a draw or a loss ends a streak, and the longest is kept', async () => {
    await store([0, 0, 0, null, 0].map((winner, index) => game(['vera', 'ilya'], winner, 9 - index)));
    expect((await stats()).streak).toMatchObject({ id: 'vera', streak: 1, longest: 3 });
  });
});

test('wins against the computer score by level, and the month leaves out older games', async () => {
  await store([
    versus({ level: 'hard' }, 0, 40),
    versus({ level: 'easy' }, 0),
    versus({ level: 'normal', strength: 70 }, 0),
    versus({ level: 'hard' }, null),
    versus({ level: 'master' }, 0, 40),
  ]);
  expect((await stats()).computer).toMatchObject({
    month: [{ played: 3, won: 2, drawn: 1, wins: { easy: 1, normal: 1, hard: 0 }, points: 3 }],
    all: [{ played: 5, won: 4, drawn: 1, wins: { easy: 1, normal: 1, hard: 1, master: 1 }, points: 11 }],
  });
});

test('results that arrive late and jumbled give the figures of those that came in order', async () => {
  const records = history(90);
  await store(records);
  const other = await freshHost();
  try {
    const jumbled = shuffled(seededRandom(9), records);
    while (jumbled.length > 0) {
      await store(jumbled.splice(0, 13), other);
      await Promise.all([stats(other), stats(other)]);
    }
    expect((await stats()).ratings).toHaveLength(3);
    expect(await stats(other)).toEqual(await stats());
    expect(await trend(other)).toEqual(await trend());
  } finally {
    await other.stop();
  }
});

test('the figures since any moment are those of the games that finished from then on', async () => {
  const records = history(300);
  await store(records);
  const lastOfJanuary = records.findLast(({ finishedAt }) => finishedAt < '2027-02').finishedAt;
  const firstOfFebruary = records.find(({ finishedAt }) => finishedAt > '2027-02-01T01').finishedAt;
  const edges = [lastOfJanuary, firstOfFebruary].flatMap((time) => [time, iso(Date.parse(time) + 1)]);
  const days = ['0001-01-01', '2026-12-16', '2027-01-01', '2027-03-19', '2027-03-21', '9999-12-31'];
  for (const since of [...edges, ...days]) {
    const { month, computer } = (await host.as('vera').get(`/stats?since=${since}`)).body;
    const expected = (mode) =>
      FAMILY.flatMap((id) => {
        const own = records.filter(
          (each) => each.mode === mode && each.players.includes(id) && each.finishedAt >= since,
        );
        const won = own.filter(({ players, result }) => players[winnerOf(result.ranks)] === id).length;
        return own.length > 0 ? [`${id} ${won}/${own.length}`] : [];
      }).sort();
    const found = (rows) => rows.map(({ id, won, played }) => `${id} ${won}/${played}`).sort();
    expect([since, found(month), found(computer.month)]).toEqual([
      since,
      expected('online'),
      expected('computer'),
    ]);
  }
});

test('a database from before the monthly tallies upgrades whole', async () => {
  await store(history(120));
  const match = await startMatch(host);
  await match.seats[0].post(`${match.path}/big-screen`, { shared: true });
  const answers = async () => [await stats(), (await host.as('nina').get('/big-screen')).body];
  const before = await answers();
  expect([before[0].month.length, before[1].matches.length]).toEqual([3, 1]);
  for (const statement of [
    'DROP TABLE month_tallies',
    'DROP INDEX matches_shown',
    'CREATE INDEX matches_shared ON matches (shared_at) WHERE shared_at IS NOT NULL',
    `DELETE FROM honour_cursors WHERE name = 'months'`,
    `DELETE FROM knex_migrations WHERE name = '202612251045-long-histories'`,
  ]) {
    await host.services.db.read.raw(statement);
  }
  await host.restart();
  expect(await answers()).toEqual(before);
});

test('reading touches no result from before the month', async () => {
  await store(history(400).slice(0, 300));
  const run = {
    memberId: 'vera',
    game: 'sputnik',
    variant: 'A',
    ticks: 1,
    replay: null,
    finishedAt: iso(NOW - 50 * DAY),
  };
  await host.services.db.write(async (trx) => {
    for (const score of [3, 9, 4]) await addRun(trx, { ...run, score, key: `run-${score}` });
  });
  const before = await stats();
  expect(before.arcade.all).toMatchObject([{ best: 9, played: 3 }]);

  const { read } = host.services.db;
  const queries = [];
  read.on('query', (query) => queries.push(query));
  await store([versus({ level: 'easy' }, 0, 0)]);
  await Promise.all([stats(), trend(), host.as('vera').get('/stats/sputnik/trend')]);
  const reads = queries.splice(0).filter(({ sql }) => /^(select|with|delete)/i.test(sql));
  const plans = await Promise.all(
    reads.map(({ sql, bindings }) => read.raw(`EXPLAIN QUERY PLAN ${sql}`, bindings)),
  );
  const steps = plans
    .flat()
    .map(({ detail }) => detail)
    .filter((step) => /\b(records|arcade_runs|top|rating_steps)\b/.test(step));
  expect(steps.length).toBeGreaterThan(5);
  expect(steps).toContain('SEARCH records USING INDEX records_by_time (finished_at>? AND finished_at<?)');
  expect(steps.filter((step) => !step.startsWith('SEARCH'))).toEqual([]);
});

test('a very late result is rated once, and takes back only the latest steps', async () => {
  const count = MOST_STEPS_REDONE + 50;
  await store(range(count).map((index) => versus({ level: 'normal' }, index % 2, count - index)));
  await stats();
  const firstSteps = () => host.services.db.read('rating_steps').orderBy('games').limit(50);
  const before = await firstSteps();
  for (const [index, daysAgo] of [count + 9, count + 20, MOST_STEPS_REDONE - 1, 0].entries()) {
    await store([versus({ level: 'hard' }, 0, daysAgo)]);
    expect((await stats()).ratings).toMatchObject([{ games: count + index + 1 }]);
  }
  expect(await firstSteps()).toEqual(before);
});

test('a chart gets the latest points, ending on the rating', async () => {
  await store(range(MOST_POINTS + 5).map((index) => versus({ level: 'normal' }, index % 2, 200 - index)));
  const [{ points }] = (await trend()).lines;
  expect(points).toHaveLength(MOST_POINTS);
  expect(points.at(-1)).toEqual({ at: iso(NOW - 96 * DAY), value: (await ratings()).vera });
  expect((await host.as('vera').get('/stats/go/trend')).status).toBe(404);
});
