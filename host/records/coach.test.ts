import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { computerMove } from '../../engine/turns/computer.js';
import { turnOf } from '../../engine/turns/contract.js';
import { loadPart } from '../../engine/turns/games.js';
import { gomoku } from '../../engine/turns/gomoku/index.js';
import { playOut } from '../../engine/turns/testing/random-play.js';
import { startMatch } from '../testing/matches.js';
import { startTestHost } from '../testing/test-host.js';

let host;
beforeAll(async () => void (host = await startTestHost()));
afterAll(() => host.stop());

const options = { size: 15 };
const recordWhere = (where) => host.services.db.read('records').where(where).first();
const matchMe = async (who, game = 'gomoku') => (await host.as(who).get(`/strengths/${game}`)).body;

let keys = 0;
async function send(who, record) {
  const key = `coach-key-${keys++}`;
  const finishedAt = new Date(Date.UTC(2026, 0, 1, keys)).toISOString();
  const usual = { key, game: 'gomoku', options, seed: 4, assisted: false, finishedAt };
  const { status } = await host.as(who).post('/records', { ...usual, ...record });
  return { status, ...(await recordWhere({ key })) };
}

/** Normal, in seat 1, stands in for a member who beats "Match me". */
async function wonAgainst(strength, claimed = {}, seed = 4) {
  const computer = await loadPart('gomoku', 'computer');
  const { moves } = playOut(gomoku, options, seed, (view, ply) =>
    computerMove(computer, { view, level: 'normal', seed, ply, ...(turnOf(view) === 0 && { strength }) }),
  );
  return {
    seed,
    moves,
    mode: 'computer',
    computer: { seat: 0, level: 'easy', version: computer.version, strength, ...claimed },
  };
}

test('a game against "Match me" is verified at its strength, which alone decides its level', async () => {
  expect(await send('vera', await wonAgainst(20, { level: 'hard' }))).toMatchObject({
    status: 201,
    verified: 1,
    strength: 20,
    level: 'easy',
  });
  expect(await send('vera', await wonAgainst(0, { strength: 60 }))).toMatchObject({ verified: 0 });
  expect(await send('vera', await wonAgainst(0, { strength: 101 }))).toEqual({ status: 400 });
});

test("the strength follows each member's latest result in each game", async () => {
  expect(await matchMe('ilya')).toEqual({ strength: 20, games: 0 });
  await send('ilya', await wonAgainst(20));
  expect(await matchMe('ilya')).toEqual({ strength: 38, games: 1 });
  expect((await host.as('ilya').get('/records')).body.records).toMatchObject([{ strength: 20 }]);
  const next = await wonAgainst(38);
  await send('ilya', { ...next, moves: [], ending: { reason: 'resigned', seat: 1 } });
  expect(await matchMe('ilya')).toEqual({ strength: 22, games: 2 });
  await send('ilya', { ...(await wonAgainst(22, {}, 5)), assisted: true });
  await send('ilya', { ...(await wonAgainst(0)), finishedAt: '2025-01-01T00:00:00Z' });
  expect(await matchMe('ilya')).toEqual({ strength: 22, games: 4 });
  expect(await matchMe('ilya', 'chess')).toEqual({ strength: 20, games: 0 });
  expect(await matchMe('ilya', 'ludo')).toMatchObject({ reason: 'unknown-game' });
});

const boardOf = async (who) =>
  (await host.as(who).get('/stats')).body.computer.all.find(({ id }) => id === who);
const awardsOf = async (who) => (await host.as(who).get('/awards/new')).body.awards.map(({ id }) => id);

test('a strength chosen by hand is verified, leaves "Match me" alone, and scores no more than it reaches', async () => {
  const weak = await wonAgainst(10, { level: 'hard', byHand: true });
  expect(await send('nina', weak)).toMatchObject({ verified: 1, level: 'beginner', strength: 10 });
  expect(await boardOf('nina')).toMatchObject({ won: 1, points: 0 });
  expect(await send('nina', await wonAgainst(35, { byHand: true }, 5))).toMatchObject({ level: 'easy' });
  expect(await boardOf('nina')).toMatchObject({ won: 2, points: 1 });
  expect(await matchMe('nina')).toEqual({ strength: 20, games: 0 });
  expect((await host.as('nina').get('/records')).body.records[0]).toMatchObject({
    strength: 35,
    byHand: true,
  });
  expect(await send('nina', await wonAgainst(10, { byHand: true, strength: undefined }))).toEqual({
    status: 400,
  });
});

test('a win against Beginner is verified and earns the first medal, but no feat, points or rating', async () => {
  const computer = await loadPart('gomoku', 'computer');
  const { moves } = playOut(gomoku, options, 4, (view, ply) =>
    computerMove(computer, { view, level: turnOf(view) === 0 ? 'beginner' : 'normal', seed: 4, ply }),
  );
  const claim = (level) => ({
    moves,
    mode: 'computer',
    computer: { seat: 0, level, version: computer.version },
  });
  expect(moves.length).toBeLessThanOrEqual(20);
  expect(await send('mila', claim('beginner'))).toMatchObject({ verified: 1, level: 'beginner' });
  expect((await awardsOf('mila')).filter((id) => id.startsWith('gm-'))).toEqual(['gm-win']);
  expect(await boardOf('mila')).toMatchObject({ won: 1, points: 0, wins: { easy: 0, hard: 0 } });
  const { ratings } = (await host.as('mila').get('/stats')).body;
  expect(ratings.find(({ id }) => id === 'mila').rating).toBe(1000);
  expect(await send('petya', claim('hard'))).toMatchObject({ verified: 0, uncounted: 'disproved' });
});

const start = { odds: 'two-stones', helped: 1 };

test('a fair start on one screen is assisted, whatever the device says', async () => {
  const game = { mode: 'local', moves: [], ending: { reason: 'resigned', seat: 0 } };
  expect(await send('vera', { ...game, options: { ...options, start } })).toMatchObject({ assisted: 1 });
  expect(await send('vera', game)).toMatchObject({ assisted: 0, options: '{"size":15}' });
});

test('a fair start online is assisted, and in the rematch it helps the same person', async () => {
  const { id, path, seats } = await startMatch(host, { game: 'gomoku', options: { ...options, start } });
  await seats[0].post(`${path}/resign`);
  expect(await recordWhere({ match_id: id })).toMatchObject({ assisted: 1 });
  const { body } = await seats[0].post(`${path}/rematch`);
  expect(body.players[body.options.start.helped].id).toBe('ilya');
});
