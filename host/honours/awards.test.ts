import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, jest, test } from '@jest/globals';
import { arcadeGames } from '../../engine/arcade/registry.js';
import { knownRuns } from '../../engine/arcade/testing/runs.js';
import { solvedTiles } from '../../engine/puzzles/crossmath/testing/answers.js';
import { puzzleGames } from '../../engine/puzzles/registry.js';
import { challengeOn } from '../../engine/turns/challenge.js';
import { challenge } from '../../engine/turns/checkers/challenge.js';
import { turnGames } from '../../engine/turns/registry.js';
import { addRun } from '../arcade/runs.js';
import { withFile } from '../db/connect.js';
import { statements } from '../db/migrations/202612250700-honours.js';
import { statements as totals } from '../db/migrations/202701010300-running-totals.js';
import { addRecord } from '../record-store/records.js';
import { bareOutcome } from '../record-store/result.js';
import { DAY, iso } from '../support/time.js';
import { CAPTURE, startMatch } from '../testing/matches.js';
import { startTestHost } from '../testing/test-host.js';

// Still the 20th in New York.
const NOW = Date.parse('2027-03-21T02:00:00Z');

let host;
const read = async (path, who = 'vera') => (await host.as(who).get(path)).body;
const news = async (who) => (await read('/awards/new', who)).awards.map(({ id }) => id);

beforeEach(async () => {
  host = await startTestHost({ TZ: 'America/New_York' }, { frozenAt: NOW });
  await read('/me');
});
afterEach(() => host.stop());

const winDots = async (players) =>
  (await startMatch(host, { options: { size: 10, targetCaptures: 1 }, players })).play(...CAPTURE);

let keys = 0;
/** Stored as a win that the host has verified, which spares the test a long game against the hard computer. */
function storeWin({ options, seed }, more = {}) {
  const replay = { options, seed, moves: [], ending: { reason: 'resigned', seat: 0 } };
  return host.services.db.write(async (trx) => {
    await addRecord(trx, {
      ...{
        game: 'checkers',
        options,
        mode: 'computer',
        players: [null, 'vera'],
        computer: { level: 'hard' },
      },
      source: { senderId: 'vera', key: `key-${keys++}`, replay },
      result: { ...bareOutcome(1, 'resigned'), moveCount: 0 },
      ...{ assisted: false, verified: true, finishedAt: iso(NOW), ...more },
    });
    // With no moves, each would be a repeat of the first.
    await trx('records').update({ uncounted: null });
  });
}
const ORDINARY = { options: { rules: 'russian' }, seed: 1 };

test('every game has three awards or more, with words and an emblem', async () => {
  const { awards } = await read('/awards');
  const asset = (path) => new URL(`../../assets/${path}`, import.meta.url);
  const wordsOf = ({ id, game }) =>
    JSON.parse(readFileSync(asset(`locales/en/${game}.json`), 'utf8')).awards[id];
  for (const { id } of [...turnGames, ...puzzleGames, ...arcadeGames]) {
    const enough = awards.filter(({ game }) => game === id).length >= 3;
    expect([id, enough, existsSync(asset(`art/${id}/emblem.svg`))]).toEqual([id, true, true]);
  }
  expect(awards.filter((award) => !wordsOf(award)?.name || !wordsOf(award).text)).toEqual([]);
  expect(new Set(awards.map(({ id }) => id)).size).toBe(awards.length);
});

test('a win earns its award once, and is announced until it has been seen', async () => {
  await winDots();
  expect([await news('vera'), await news('ilya')]).toEqual([['dt-win'], []]);
  await host.as('ilya').post('/awards/seen', { ids: ['dt-win'] });
  expect(await news()).toEqual(['dt-win']);
  await host.as('vera').post('/awards/seen', { ids: ['dt-win'] });
  host.advance(DAY);
  await winDots();
  expect(await news()).toEqual([]);
  expect((await read('/awards')).awards.find(({ game }) => game === 'dots')).toMatchObject({
    id: 'dt-win',
    holders: [{ id: 'vera', at: iso(NOW) }],
  });
});

test('only verified play without help earns one', async () => {
  await host
    .as('vera')
    .post('/computer-results', { key: 'a-bare-win', game: 'checkers', level: 'hard', result: 'won' });
  await storeWin(ORDINARY, { verified: false });
  await storeWin(ORDINARY, { assisted: true });
  await storeWin(ORDINARY, { mode: 'local', players: ['vera', 'vera'], computer: undefined });
  await storeWin({ options: { rules: 'russian', start: { moves: [{ path: [42, 35] }] } }, seed: 1 });
  await storeWin({ options: { rules: 'damaged' }, seed: 1 });
  const run = { memberId: 'vera', key: 'carried', game: 'sputnik', variant: 'A', score: 900, ticks: 1 };
  await host.services.db.write((trx) => addRun(trx, { ...run, replay: null, finishedAt: iso(NOW) }));
  expect(await news()).toEqual([]);
  await storeWin(ORDINARY, { computer: { level: 'hard', strength: 10 } });
  expect(await news()).toEqual(['ck-win']);
  await storeWin(ORDINARY);
  expect(await news()).toEqual(['ck-win', 'ck-hard']);
});

test('a win is replayed once, in a worker, and waits if none is free', async () => {
  const run = jest.spyOn(host.services.workers, 'run').mockRejectedValueOnce(new Error('Busy'));
  await storeWin(ORDINARY);
  expect(await news()).toEqual([]);
  expect(await Promise.all([news(), news()])).toEqual(Array(2).fill(['ck-win', 'ck-hard']));
  expect(run.mock.calls.map(([task]) => task)).toEqual(['judgeVictory', 'judgeVictory']);
});

test('a result that is replaced while it is judged earns nothing', async () => {
  const { db, workers } = host.services;
  const run = workers.run.bind(workers);
  jest.spyOn(workers, 'run').mockImplementationOnce(async (...task) => {
    await db.write((trx) => trx('record_seats').update({ rank: 1 }));
    return run(...task);
  });
  await storeWin(ORDINARY);
  expect(await news()).toEqual([]);
});

test('a replayed run and a checked puzzle earn theirs, and reach their charts', async () => {
  const { game, recording } = knownRuns.find(
    (run) => run.game.id === 'torpedo' && run.score >= 1500 && run.score < 4000,
  );
  const { body } = await host
    .as('vera')
    .post('/arcade/scores', { key: 'a-known-run', game: game.id, ...recording });
  await host
    .as('vera')
    .post('/crossmath/easy-1/result', { play: solvedTiles('easy-1'), hints: 0, seconds: 30 });
  expect(await news()).toEqual(['cm-first', 'tp-aim', 'tp-bonus']);
  expect((await read('/stats/torpedo/trend')).lines).toMatchObject([
    { variant: 'standard', points: [{ value: body.score }] },
  ]);
  expect((await read('/stats/crossmath/trend')).lines).toMatchObject([
    { id: 'vera', points: [{ value: 820 }] },
  ]);
  expect((await read('/stats')).puzzles.crossmath).toMatchObject([{ id: 'vera', rating: 820, solved: 1 }]);
});

describe('the daily challenge', () => {
  const today = async () => (await read('/challenges')).games.checkers;

  test('counts for its own day in the host’s zone, earns awards and is unrated', async () => {
    await storeWin(challengeOn(challenge, '2027-03-19'));
    expect(await read('/challenges')).toEqual({
      date: '2027-03-20',
      games: { checkers: { winners: [], streak: 1 } },
    });
    await storeWin(challengeOn(challenge, '2027-03-20'));
    expect(await today()).toMatchObject({ winners: [{ id: 'vera' }], streak: 2 });
    expect([await news(), (await read('/stats')).ratings]).toEqual([['ck-win', 'ck-hard'], []]);
    expect((await read('/stats')).computer.all).toMatchObject([{ won: 2, points: 0 }]);
  });

  test('is not won with help, at another level, from another opening or ahead of its day', async () => {
    const set = challengeOn(challenge, '2027-03-20');
    await storeWin(set, { assisted: true });
    await storeWin(set, { verified: false });
    await storeWin(set, { computer: { level: 'easy' } });
    await storeWin({ ...challengeOn(challenge, '2027-03-01'), seed: set.seed });
    await storeWin(challengeOn(challenge, '2027-03-21'));
    expect(await today()).toEqual({ winners: [], streak: 0 });
    host.advance(DAY);
    expect(await today()).toEqual({ winners: [], streak: 0 });
  });
});

test('a restore brings back the board of its day, even from before there was a board', async () => {
  const admin = host.as({ id: 'system:backup', role: 'admin' });
  const board = async () => [await read('/stats'), await read('/awards')];
  const restore = async (bytes) =>
    expect(
      (await admin.post('/admin/restore', new Blob([bytes]), { 'Content-Type': 'application/vnd.sqlite3' }))
        .status,
    ).toBe(200);
  await winDots();
  const run = { memberId: 'vera', key: 'a-run', game: 'sputnik', variant: 'A', score: 7, ticks: 1 };
  await host.services.db.write((trx) => addRun(trx, { ...run, replay: null, finishedAt: iso(NOW) }));
  const then = await board();
  const backup = Buffer.from(await (await admin.fetch('GET', '/admin/backup')).arrayBuffer());
  await winDots(['ilya', 'vera']);
  const later = await board();
  expect(later).not.toEqual(then);

  await restore(backup);
  expect(await board()).toEqual(then);
  await winDots(['ilya', 'vera']);
  expect(await board()).toEqual(later);

  const file = join(host.folder, 'older.sqlite');
  writeFileSync(file, backup);
  await withFile(file, 'write', async (db) => {
    for (const [, kind, name] of [...statements, ...totals].join().matchAll(/CREATE (TABLE|INDEX) (\w+)/g)) {
      await db.raw(`DROP ${kind} IF EXISTS ${name}`);
    }
    await db.raw('ALTER TABLE puzzle_days DROP COLUMN follows');
    await db('month_tallies').delete();
    await db('knex_migrations')
      .whereLike('name', '%-honours')
      .orWhereLike('name', '%-running-totals')
      .delete();
  });
  await restore(readFileSync(file));
  expect(await board()).toEqual(then);
});
