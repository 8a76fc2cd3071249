import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { act } from '../referee.js';
import { restoreMatch } from '../replay.js';
import { dots } from './index.js';

const cases = JSON.parse(readFileSync(new URL('./fixtures/captures.json', import.meta.url), 'utf8'));
const movesOf = (id) => cases.find((game) => game.id === id).moves.map(([x, y]) => ({ x, y }));
const play = (moves, targetCaptures = null) =>
  restoreMatch(dots, { options: { size: 10, targetCaptures }, seed: 0, moves });

test.each(cases)('$id', ({ id, size, score, scoreChanges, board, playableCount }) => {
  let state = dots.createGame({ size, targetCaptures: null }, 0);
  const changes = [];
  movesOf(id).forEach((move, index) => {
    const before = state.score;
    state = dots.applyMove(state, move);
    if (String(before) !== String(state.score)) changes.push({ afterMoves: index + 1, score: state.score });
  });
  expect(state.board).toBe(board.join(''));
  expect(state.score).toEqual(score);
  expect(changes).toEqual(scoreChanges);
  expect(dots.legalMoves(state)).toHaveLength(playableCount);
});

test.each([
  ['occupied', { x: 4, y: 2 }],
  ['occupied', { x: 4, y: 5 }],
  ['territory', { x: 4, y: 4 }],
  ['off-board', { x: 10, y: 0 }],
])('refuses a point as %s', (reason, move) => {
  expect(() => play([...movesOf('capture-with-empty-points'), move])).toThrow(
    expect.objectContaining({ reason }),
  );
});

test.each([{}, { size: 12 }, { size: 10, targetCaptures: 0 }, { size: 10, targetCaptures: 101 }])(
  'refuses the options %j',
  (options) => expect(() => dots.parseOptions(options)).toThrow(/must be/),
);

test('the feed tells a capture from a dot lost in a house', () => {
  const lastEvent = (id) => play(movesOf(id)).plies.at(-1).event;
  expect(lastEvent('double-capture')).toMatchObject({ kind: 'dot', captured: 3, lost: false });
  expect(lastEvent('playing-into-a-house')).toMatchObject({ by: 1, x: 6, y: 4, captured: 0, lost: true });
});

describe('the end', () => {
  test.each(['simple-capture', 'playing-into-a-house'])('blue reaches the target in %s', (id) => {
    expect(play(movesOf(id), 1).state.status).toEqual({ kind: 'finished', winner: 0, reason: 'target' });
  });

  test('a full sheet with equal scores is a draw', () => {
    const halves = Array.from({ length: 50 }, (_, point) => [point, 99 - point]).flat();
    const { state } = play(halves.map((point) => ({ x: point % 10, y: Math.floor(point / 10) })));
    expect(state.status).toEqual({ kind: 'finished', winner: null, reason: 'board-full' });
  });

  test('the higher score wins an agreed end', () => {
    const offered = act(play(movesOf('simple-capture')), 1, { kind: 'draw', step: 'offer' }, 0);
    const { state } = act(offered, 0, { kind: 'draw', step: 'accept' }, 0);
    expect(state.status).toEqual({ kind: 'finished', winner: 0, reason: 'agreed' });
  });
});
