import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import { solvedTiles } from '../../engine/puzzles/crossmath/testing/answers.js';
import { chessTactics } from '../../engine/puzzles/tactics/chess.js';
import { shippedPuzzle } from '../../engine/puzzles/testing/shipped.js';
import { readConfig } from '../config/config.js';
import { DAY, HOUR } from '../support/time.js';
import { startTestHost } from '../testing/test-host.js';
import { carryOverResults } from './carry-over.js';

let host;
beforeEach(async () => {
  host = await startTestHost({ TZ: 'America/New_York' });
  setClock('2027-03-13T17:00:00Z');
});
afterEach(() => host.stop());

const setClock = (time) => host.stepDate(Date.parse(time) - host.services.now());
const solve = (who, id, more = {}) =>
  host.as(who).post(`/crossmath/${id}/result`, { play: solvedTiles(id), hints: 0, seconds: 30, ...more });
const read = async (who, path) => (await host.as(who).get(path)).body;
const daily = async (who = 'vera') => (await read(who, '/puzzles/daily')).games.crossmath;
const board = async () => (await read('vera', '/crossmath/board')).members;

describe('a result', () => {
  test('is scored and rated by the host, whatever the sender claims, and outlives a restart', async () => {
    const { status, body } = await solve('vera', 'easy-1', { seconds: 120, score: 1, after: 3000 });
    expect([status, body]).toMatchObject([200, { recorded: true, before: 800, after: 810 }]);
    await host.restart();
    const me = await read('vera', '/crossmath/me');
    expect(me).toMatchObject({ rating: 810, rated: 1 });
    expect(me.solves).toMatchObject([{ id: 'easy-1', score: 0.75, before: 800, after: 810 }]);
    expect(me.levels.easy).toEqual({ solved: 1, proved: 0, total: 60, bestSeconds: 120 });
    expect(await read('ilya', '/crossmath/me')).toMatchObject({ rating: 800, solves: [] });
  });

  test('sent many times at once counts once', async () => {
    const answers = await Promise.all([1, 2, 3, 4].map(() => solve('vera', 'easy-1')));
    expect(answers.filter(({ body }) => body.recorded)).toHaveLength(1);
    expect(answers.map(({ body }) => body.after)).toEqual([820, 820, 820, 820]);
    const events = await host.services.db.read('events').select('event', 'level', 'actor_id');
    expect(events).toEqual([{ event: 'crossmath.solve', level: 'info', actor_id: 'vera' }]);
  });

  test('of a repeat betters only the best time', async () => {
    await solve('vera', 'easy-1');
    const { body } = await solve('vera', 'easy-1', { seconds: 12 });
    expect(body).toMatchObject({ recorded: false, newBest: true, before: 820, after: 820 });
    expect((await read('vera', '/crossmath/me')).solves).toMatchObject([{ seconds: 30, bestSeconds: 12 }]);
  });

  test('that is forged, unsolved or oversized gets a 400 naming the cause, and stores nothing', async () => {
    const { cells } = solvedTiles('easy-1');
    const refusals = [
      [{ play: { cells: cells.with(1, null) } }, 'empty squares'],
      [{ play: solvedTiles('easy-2') }, 'is given as'],
      [{ play: { cells: Array(500).fill(1) } }, 'list of 9'],
      [{ play: { cells, hinted: [1] } }, 'hints were counted'],
      [{ play: 'done' }, 'play'],
      [{ seconds: -1 }, 'seconds'],
      [{ hints: 0.5 }, 'hints'],
      [{ finishedAt: 'today' }, 'finishedAt'],
    ];
    for (const [change, cause] of refusals) {
      const { status, body } = await solve('vera', 'easy-1', change);
      expect([status, body.error]).toEqual([400, expect.stringContaining(cause)]);
    }
    expect(await board()).toEqual([]);
  });

  test('of an unknown puzzle is 404 before its body is checked', async () => {
    const { status, body } = await host.as('vera').post('/crossmath/easy-61/result', {});
    expect([status, body.reason]).toEqual([404, 'unknown-puzzle']);
  });
});

test('a device that has an earlier answer is sent only what has changed, until the host starts again', async () => {
  const since = async ({ mark }, known) => {
    const { kept, solves } = await read('vera', `/crossmath/me?mark=${mark}&known=${known}`);
    return [kept, solves.map(({ id }) => id)];
  };
  for (const id of ['easy-1', 'easy-2', 'easy-3']) await solve('vera', id);
  const first = await read('vera', '/crossmath/me');
  await solve('ilya', 'easy-1');
  expect(await since(first, 3)).toEqual([3, []]);
  await solve('vera', 'easy-4');
  expect(await since(first, 3)).toEqual([3, ['easy-4']]);
  expect(await since(first, 2)).toEqual([2, ['easy-3', 'easy-4']]);
  await solve('vera', 'easy-2', { seconds: 5 });
  expect(await since(first, 3)).toEqual([1, ['easy-2', 'easy-3', 'easy-4']]);
  await host.restart();
  expect(await since(first, 3)).toEqual([0, ['easy-1', 'easy-2', 'easy-3', 'easy-4']]);
});

test('guests get nothing', async () => {
  const guest = { id: 'guest_1', role: 'guest', guestMatch: 'm1' };
  const answers = await Promise.all([
    solve(guest, 'easy-1'),
    ...['/crossmath/me', '/crossmath/board', '/puzzles/daily'].map((path) => host.as(guest).get(path)),
  ]);
  expect(answers.map(({ status }) => status)).toEqual([403, 403, 403, 403]);
});

describe('the daily puzzle', () => {
  test("turns at the host's midnight", async () => {
    setClock('2027-03-14T04:50:00Z');
    const late = await read('vera', '/puzzles/daily');
    setClock('2027-03-14T05:00:00Z');
    const early = await read('vera', '/puzzles/daily');
    expect(late).toMatchObject({
      date: '2027-03-13',
      zone: 'America/New_York',
      games: { crossmath: { id: 'daily-29' } },
    });
    expect(early).toMatchObject({ date: '2027-03-14', games: { crossmath: { id: 'daily-30' } } });
  });

  test("ranks each member's first solve by hints, then time, and is rated as its level", async () => {
    const { id } = await daily();
    await solve('ilya', id, { hints: 1, seconds: 10 });
    await solve('vera', id, { seconds: 90 });
    expect((await solve('oma', id, { seconds: 60 })).body.after).toBe(834);
    await solve('vera', id, { seconds: 5 });
    expect((await daily()).solvers.map(({ name, seconds }) => [name, seconds])).toEqual([
      ['oma', 60],
      ['vera', 90],
      ['ilya', 10],
    ]);
  });

  test('of tactics ranks wrong moves with hints, so that trying every move wins nothing', async () => {
    const tactics = async () => (await read('vera', '/puzzles/daily')).games['chess-tactics'];
    const { id } = await tactics();
    const play = { moves: shippedPuzzle(chessTactics, id).line };
    const efforts = {
      tom: { hints: 0, tries: 7, seconds: 5 },
      ilya: { hints: 0, tries: 1, seconds: 10 },
      oma: { hints: 1, tries: 0, seconds: 60 },
      vera: { hints: 0, tries: 0, seconds: 90 },
    };
    for (const [who, effort] of Object.entries(efforts))
      await host.as(who).post(`/chess-tactics/${id}/result`, { play, ...effort });
    expect((await tactics()).solvers).toMatchObject(Object.values(efforts).reverse());
  });

  test('sent late counts for its own day, and a change of the clocks breaks no streak', async () => {
    await solve('vera', 'daily-29');
    host.advance(2 * DAY - HOUR);
    expect((await daily()).streak).toBe(0);
    await solve('vera', 'daily-30', { date: '2027-03-14' });
    expect(await daily()).toEqual({ id: 'daily-31', solvers: [], streak: 2 });
    await solve('vera', 'daily-31');
    expect((await daily()).streak).toBe(3);
  });

  test('begun after its day is rated and ticked in the calendar, but mends no streak', async () => {
    await solve('vera', 'daily-27', { date: '2027-03-11' });
    expect((await solve('vera', 'daily-28', { date: '2027-03-12', late: true })).body.recorded).toBe(true);
    // The host's date decides that a day is not over.
    await solve('vera', 'daily-29', { date: '2027-03-13', late: true });
    expect((await daily()).streak).toBe(1);
    const calendar = async (who) => (await read(who, '/puzzles/calendar')).pools[0];
    expect(await calendar('vera')).toEqual({
      ...{ game: 'crossmath', pool: 'daily' },
      ...{ onTime: ['2027-03-11', '2027-03-13'], late: ['2027-03-12'] },
    });
    expect(await calendar('ilya')).toMatchObject({ onTime: [], late: [] });
    host.advance(366 * DAY);
    expect(await calendar('vera')).toMatchObject({ onTime: [], late: [] });
  });

  test('for children has its own solvers and streak, and moves no rating', async () => {
    await solve('ilya', 'gentle-28', { date: '2027-03-12' });
    const { body } = await solve('ilya', 'gentle-29', { hints: 4, seconds: 900 });
    expect(body).toMatchObject({ recorded: true, before: 800, after: 800 });
    expect((await read('ilya', '/crossmath/me')).rated).toBe(0);
    expect(await read('ilya', '/puzzles/daily')).toMatchObject({
      games: { crossmath: { solvers: [], streak: 0 } },
      gentle: { crossmath: { id: 'gentle-29', solvers: [{ id: 'ilya' }], streak: 2 } },
    });
    expect(await read('ilya', '/crossmath/me')).toMatchObject({ rating: 800, rated: 0 });
    expect(await board()).toMatchObject([{ id: 'ilya', solved: 2, streak: 2 }]);
    expect((await solve('ilya', 'gentle-40')).body.reason).toBe('wrong-day');
  });

  test('of another day, or of a day to come, is refused', async () => {
    for (const [id, date] of [['daily-30'], ['daily-30', '2027-03-14'], ['daily-28', '2027-03-13']]) {
      expect((await solve('vera', id, { date })).body.reason).toBe('wrong-day');
    }
  });

  test('ranks again when the pool comes round, but is not rated again', async () => {
    await solve('vera', 'daily-29');
    host.advance(366 * DAY);
    expect((await solve('vera', 'daily-29', { seconds: 44 })).body).toMatchObject({
      before: 834,
      after: 834,
    });
    expect((await daily()).solvers).toMatchObject([{ id: 'vera', seconds: 44 }]);
  });
});

test("the board orders by rating, and counts the month in the host's zone", async () => {
  await solve('vera', 'easy-1', { finishedAt: '2027-03-01T04:00:00.000Z' });
  await solve('vera', 'daily-29');
  await solve('ilya', 'easy-1', { finishedAt: '2030-01-01T00:00:00.000Z' });
  expect(await board()).toEqual([
    { id: 'vera', name: 'vera', rating: 853, solved: 2, solvedThisMonth: 1, proved: 0, streak: 1 },
    { id: 'ilya', name: 'ilya', rating: 820, solved: 1, solvedThisMonth: 1, proved: 0, streak: 0 },
  ]);
  host.advance(30 * DAY);
  expect((await board()).map(({ solvedThisMonth }) => solvedThisMonth)).toEqual([0, 0]);
});

test('imported results carry the rating and its K over, and solve nothing', async () => {
  const rows = Array.from({ length: 20 }, (_, index) => ({
    ...{ id: 20 - index, member_id: 'vera', puzzle_id: `easy-${index + 1}`, level: 'easy', hints: 0 },
    ...{ seconds: null, best_seconds: null, rating_before: 1090 - index, rating_after: 1100 - index },
    finished_at: '2026-11-01T10:00:00.000Z',
  }));
  const carry = () => host.services.db.write((trx) => carryOverResults(trx, 'crossmath', rows));
  await read('vera', '/me');
  await carry();
  await carry();
  expect(await read('vera', '/crossmath/me')).toMatchObject({ rating: 1100, rated: 20, solves: [] });
  expect(await board()).toMatchObject([{ id: 'vera', rating: 1100, solved: 0 }]);
  expect((await solve('vera', 'easy-1')).body).toMatchObject({ recorded: true, before: 1100, after: 1103 });
});

test('TZ is read in its usual forms, and a misspelt one is named', () => {
  expect(() => readConfig({ TZ: 'Europe/Moskow' })).toThrow('TZ must be a time zone');
  expect(readConfig({ TZ: ':europe/moscow' }).timeZone).toBe('Europe/Moscow');
  expect(['MSK-3', 'UTC0'].map((TZ) => readConfig({ TZ }).timeZone)).toEqual(['Etc/GMT-3', 'UTC']);
});
