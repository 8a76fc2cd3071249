import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import { challengeOn } from '../../engine/turns/challenge.js';
import { challenge } from '../../engine/turns/checkers/challenge.js';
import { computerMove } from '../../engine/turns/computer.js';
import { loadPart } from '../../engine/turns/games.js';
import { opponentsMove } from '../../engine/turns/opponent.js';
import { requireGame } from '../../engine/turns/registry.js';
import { playOut } from '../../engine/turns/testing/random-play.js';
import { startTestHost } from '../testing/test-host.js';
import { checkRecord } from '../workers/check-record.js';

let host;
beforeEach(async () => void (host = await startTestHost()));
afterEach(() => host.stop());

let keys = 0;
const read = async (path, who = 'vera') => (await host.as(who).get(path)).body;
const board = () =>
  Promise.all(['/stats', '/awards', '/challenges', '/strengths/gomoku'].map((path) => read(path)));

/** Sends a game under a new key, and returns its line in the history. */
async function send(record, who = 'vera') {
  const key = `counting-${keys++}`;
  const finishedAt = new Date(Date.UTC(2026, 0, 2, 0, keys)).toISOString();
  const usual = { key, options: {}, seed: 1, mode: 'computer', assisted: false, finishedAt };
  expect((await host.as(who).post('/records', { ...usual, ...record })).status).toBe(201);
  return read(`/records/${key}`, who);
}

const chessGame = (moves, computer, more = {}) => ({
  game: 'chess',
  moves: moves.map((text) => ({ from: text.slice(0, 2), to: text.slice(2) })),
  computer: { seat: 0, level: 'hard', version: 1, ...computer },
  ...more,
});
const FOOLS_MATE = ['f2f3', 'e7e5', 'g2g4', 'd8h4'];
const BLITZ = { clock: { minutes: 5, increment: 0 } };

/** The computer has seat 0, and the member plays as `level` does. */
async function played(game, { options, seed }, claimed, level) {
  const computer = await loadPart(game, 'computer');
  const { moves } = playOut(requireGame(game), options, seed, (view, ply, mover) =>
    computerMove(computer, { view, seed, ply, ...(mover === 0 ? claimed : { level }) }),
  );
  return { game, options, seed, moves, computer: { seat: 0, version: computer.version, ...claimed } };
}
const gomokuWin = (claimed) => played('gomoku', { options: { size: 15 }, seed: 4 }, claimed, 'normal');

describe('a game that the host disproves stays in the history, and moves nothing', () => {
  test.each([
    ['a fool’s mate against Master', () => chessGame(FOOLS_MATE, { level: 'master' })],
    ['a fool’s mate against Hard', () => chessGame(FOOLS_MATE)],
    ['a fool’s mate against a version yet to come', () => chessGame(FOOLS_MATE, { version: 2 })],
    ['a fool’s mate against a version that never was', () => chessGame(FOOLS_MATE, { version: 0 })],
    [
      'Master resigning',
      () => chessGame([], { level: 'master' }, { ending: { reason: 'resigned', seat: 0 } }),
    ],
    [
      'a flag that fell before its clock ran',
      () => chessGame([], {}, { options: BLITZ, ending: { reason: 'timeout', seat: 0 } }),
    ],
    [
      'a flag that fell on the other side’s turn',
      () =>
        chessGame(['e2e4'], { level: 'master' }, { options: BLITZ, ending: { reason: 'timeout', seat: 0 } }),
    ],
    [
      'a win over a weaker "Match me" than is claimed',
      async () => {
        const game = await gomokuWin({ level: 'easy', strength: 0 });
        return { ...game, computer: { ...game.computer, strength: 90 } };
      },
    ],
    [
      'an older version, said of Master',
      async () => {
        const game = await played(
          'dots',
          { options: { size: 10, targetCaptures: 5 }, seed: 1 },
          { level: 'easy' },
          'normal',
        );
        return { ...game, computer: { seat: 0, level: 'master', version: 2 } };
      },
    ],
  ])('%s', async (_, game) => {
    const before = await board();
    expect(await send(await game())).toMatchObject({ uncounted: 'disproved', winner: 1 });
    expect(await board()).toEqual(before);
  });
});

describe('a result that cannot be checked', () => {
  test('is rated, with no award, if an older computer played it or the TV reports it', async () => {
    const game = await played(
      'dots',
      { options: { size: 10, targetCaptures: 1 }, seed: 1 },
      { level: 'easy' },
      'normal',
    );
    await send({ ...game, computer: { seat: 0, level: 'hard', version: 2 } });
    for (const key of ['from-the-tv', 'from-the-tv-again'])
      await host.as('vera').post('/computer-results', { key, game: 'dots', level: 'hard', result: 'won' });
    expect((await read('/stats')).ratings).toMatchObject([{ games: 3, streak: 3 }]);
    expect((await read('/awards/new')).awards).toEqual([]);
  });

  test('is one whose check runs out of time', async () => {
    const { game, computer, ...stored } = await gomokuWin({ level: 'easy' });
    const record = { game, computer, stored: { ...stored, computers: [0] }, assisted: false };
    expect((await checkRecord({ ...record, budgetMs: -1 })).verdict).toBe('unchecked');
    expect((await checkRecord({ ...record, budgetMs: Infinity })).verdict).toBe('verified');
  });

  test('is only tallied if it was played on from a replay, or the computer lost on time', async () => {
    await send(chessGame(FOOLS_MATE, {}, { assisted: true }));
    const view = requireGame('chess').createGame({}, 1);
    const first = await opponentsMove('chess', { view, level: 'hard', seed: 1, ply: 0 }, null);
    await send(
      chessGame(
        [first.from + first.to, 'e7e6'],
        {},
        { options: BLITZ, ending: { reason: 'timeout', seat: 0 } },
      ),
    );
    expect(await read('/stats')).toMatchObject({ computer: { all: [{ won: 2, points: 0 }] }, ratings: [] });
    expect((await read('/awards/new')).awards).toEqual([]);
  });
});

describe('the same game', () => {
  test('counts once for each member, whatever its key, date, times or board', async () => {
    const game = await gomokuWin({ level: 'easy', strength: 20 });
    expect(await send(game)).toMatchObject({ uncounted: null });
    const once = await board();
    expect(once[0].ratings).toMatchObject([{ games: 1, streak: 1 }]);
    expect(await send({ ...game, moveTimes: game.moves.map(() => 7) })).toMatchObject({
      uncounted: 'repeat',
    });
    expect(await send({ ...game, moves: game.moves.map(({ x, y }) => ({ y, x, note: 1 })) })).toMatchObject({
      uncounted: 'repeat',
    });
    expect(await board()).toEqual(once);
    expect(await send(game, 'ilya')).toMatchObject({ uncounted: null });
  });

  test('counts once under another seed, options and level, where no replay could tell', async () => {
    const game = await played(
      'dots',
      { options: { size: 10, targetCaptures: 1 }, seed: 1 },
      { level: 'easy' },
      'normal',
    );
    const older = { ...game, computer: { ...game.computer, version: 1 } };
    await send(older);
    const varied = {
      seed: 2,
      options: { size: 30, targetCaptures: 1 },
      computer: { ...older.computer, level: 'hard' },
    };
    expect(await send({ ...older, ...varied })).toMatchObject({ uncounted: 'repeat' });
  });

  test('counts once when it is sent several times at once', async () => {
    const game = await gomokuWin({ level: 'easy' });
    const kept = await Promise.all([send(game), send(game), send(game)]);
    expect(kept.filter(({ uncounted }) => uncounted === null)).toHaveLength(1);
  });

  test('adds nothing to a daily challenge, but another day’s is another game', async () => {
    const givenUp = (date) => ({
      game: 'checkers',
      ...challengeOn(challenge, date),
      moves: [],
      ending: { reason: 'resigned', seat: 1 - challenge.computer.seat },
      computer: { ...challenge.computer, version: 0 },
    });
    await send(givenUp('2026-01-01'));
    expect(await send(givenUp('2026-01-01'))).toMatchObject({ uncounted: 'repeat' });
    expect(await send(givenUp('2026-01-02'))).toMatchObject({ uncounted: null });
    expect((await read('/stats')).computer.all).toMatchObject([{ played: 2 }]);
  });
});
