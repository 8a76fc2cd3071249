import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { range } from '../../engine/core/lists.js';
import { CAPTURE } from '../testing/matches.js';
import { startTestHost } from '../testing/test-host.js';
import { MAX_JOBS } from '../workers/pool.js';

let host;
beforeAll(async () => void (host = await startTestHost()));
afterAll(() => host.stop());

const request = { game: 'dots', options: { size: 10, targetCaptures: 1 }, moves: [] };
const play = (changes) => host.as('vera').post('/play', { ...request, ...changes });

test('the computer makes one move, and only on its turn', async () => {
  const waiting = await play({ computer: { seat: 1, level: 'easy' } });
  expect(waiting.body).toMatchObject({ moves: [], feed: [], computerMove: null });
  expect(waiting.body.legalMoves).toHaveLength(100);
  const { body } = await play({ computer: { seat: 0, level: 'easy' } });
  expect(body).toMatchObject({
    moves: [body.computerMove],
    feed: [{ by: 0 }],
    state: { status: { turn: 1 } },
  });
  expect(body.legalMoves).toHaveLength(99);
});

test.each(['dots', 'checkers', 'chess', 'gomoku'])('master plays %s', async (game) => {
  const { body } = await play({ game, options: { size: 15 }, computer: { seat: 0, level: 'master' } });
  expect(body).toMatchObject({ moves: [body.computerMove], state: { status: { turn: 1 } } });
});

test('a finished game has no moves for anyone', async () => {
  const { body } = await play({ moves: CAPTURE, computer: { seat: 1, level: 'easy' } });
  expect(body).toMatchObject({ legalMoves: [], computerMove: null, state: { status: { winner: 0 } } });
});

test.each([
  ['an illegal move', { moves: [CAPTURE[0], CAPTURE[0]] }, /^Move 2/],
  ['too many moves', { moves: range(1001) }, /1000/],
  ['bad options', { options: { size: 7 } }, /size/i],
])('refuses %s', async (_, changes, error) => {
  expect(await play(changes)).toMatchObject({ status: 400, body: { error: expect.stringMatching(error) } });
});

test('refuses JSON that is nested without end', async () => {
  const nested = `{"game":"dots","options":${'['.repeat(50_000)}${']'.repeat(50_000)}}`;
  expect((await host.as('vera').post('/play', nested)).status).toBe(400);
});

test('past its queue the pool answers 429, and then serves again', async () => {
  const jobs = range(MAX_JOBS + 1).map(() => host.services.workers.run('play', { ...request, luck: 1 }));
  const refused = (await Promise.allSettled(jobs)).filter(({ status }) => status === 'rejected');
  expect(refused).toMatchObject([{ reason: { status: 429, reason: 'busy' } }]);
  expect((await play({})).status).toBe(200);
});
