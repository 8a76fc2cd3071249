import { expect, test } from '@jest/globals';
import { seededRandom, shuffled } from '../../core/random.js';
import { checkers } from './index.js';
import { forcesOf, jumpedBy, LONG_DIAGONAL } from './squares.js';
import { playAll, positionAt } from './testing/positions.js';

const kingsOf = ({ board }) => forcesOf(board, 0).kings + forcesOf(board, 1).kings;
const onDiagonal = ({ board }, seat) =>
  LONG_DIAGONAL.filter((square) => board[square]?.player === seat).length;

/**
 * Plays on to the end with no capture, crowning or repetition, through positions that are `allowed`. Only kings
 * move, but for a man each time they have had `menEvery` plies.
 */
function drift(
  state,
  { allowed = () => true, menEvery = Infinity } = {},
  hunt = { random: seededRandom(1), tries: 0 },
) {
  if (++hunt.tries > 3000) throw new Error('No such way to a draw was found.');
  if (state.status.kind === 'finished') return state.status.winner === null ? state : undefined;
  const wantsMan = state.counts.seen.length > menEvery;
  for (const move of shuffled(hunt.random, checkers.legalMoves(state))) {
    if (state.board[move.path[0]].king === wantsMan || jumpedBy(state, move.path).length) continue;
    const next = checkers.applyMove(state, move);
    if (next.drawnBy === 'repetition' || kingsOf(next) !== kingsOf(state) || !allowed(next)) continue;
    const end = drift(next, { allowed, menEvery }, hunt);
    if (end) return end;
  }
  return undefined;
}

const held = { allowed: (state) => onDiagonal(state, 1) === 1 && onDiagonal(state, 0) === 0 };
const notHeld = { allowed: (state) => onDiagonal(state, 1) === 0 };
const whiteOff = { allowed: (state) => onDiagonal(state, 0) === 0 };
const FOUR_EACH = 'W:WKc1,Ke1,a3,h2:BKb8,Kd8,h6,a7';

test.each([
  ['kings-only', 30, 'russian', FOUR_EACH, {}],
  ['kings-only', 80, 'english', FOUR_EACH, {}],
  ['kings-only', 40, 'spanish', FOUR_EACH, {}],
  ['kings-only', 80, 'english', 'W:WKc1:BKb8', {}],
  ['kings-only', 40, 'spanish', 'W:WKc1,Ke1:BKb8', {}],
  ['lone-king', 10, 'russian', 'W:WKc1:BKb8', {}],
  ['lone-king', 10, 'russian', 'W:WKc1,a3:BKb8', {}],
  ['lone-king', 10, 'russian', 'W:WKc1:BKb8,Kd8', {}],
  ['lone-king', 30, 'russian', 'W:WKc1,Ke1,Kg1:BKd8', notHeld],
  ['lone-king', 30, 'russian', 'W:WKc1,Ke1,Kg1,a3:BKh8', { menEvery: 16 }],
  ['long-diagonal', 10, 'russian', 'W:WKc1,a3,h2:BKh8', held],
  ['kings-only', 30, 'russian', 'W:WKc1,a3,h2:BKd8', notHeld],
  ['kings-only', 30, 'russian', 'W:WKc1,a1,h2:BKh8', {}],
  ['no-progress', 60, 'russian', 'W:WKc1,h2:BKd8,a7', { menEvery: 24 }],
  ['no-progress', 60, 'russian', 'W:WKc1,h2,g1:BKd8,a7', { menEvery: 24 }],
  ['no-progress', 120, 'russian', 'W:WKc1,h2,g1:BKd8,a7,b8', { menEvery: 24 }],
  ['no-progress', 120, 'russian', 'W:WKc1,h2,g1,e1:BKd8,a7,b8', { menEvery: 24 }],
  ['long-diagonal', 26, 'spanish', 'W:WKa1,Ke1,Kg1:BKd8', {}],
  ['kings-only', 40, 'spanish', 'W:WKc1,Ke1,Kg1:BKd8', whiteOff],
  ['kings-only', 40, 'spanish', 'W:WKa1,Kc1,Ke1,Kg1:BKd8', {}],
])('%s draws after %d plies: %s %s', (rule, plies, rules, fen, manner) => {
  const end = drift(positionAt(rules, fen), manner);
  expect([end.drawnBy, end.moves.length]).toEqual([rule, plies]);
  expect(end.status).toEqual({ kind: 'finished', winner: null, reason: 'agreed' });
});

test.each(['russian', 'english', 'spanish'])('%s: the third time of a position draws', (rules) => {
  const round = ['c1 d2', 'd8 e7', 'd2 c1', 'e7 d8'];
  const almost = playAll(positionAt(rules, FOUR_EACH), ...round, ...round.slice(0, 3));
  expect(almost.status.kind).toBe('playing');
  expect(playAll(almost, 'e7 d8').status).toEqual({ kind: 'finished', winner: null, reason: 'repetition' });
});

test('the same pieces with the other side to move are another position', () => {
  const triangle = ['c1 d2', 'd8 e7', 'd2 e3', 'e7 d8', 'e3 c1'];
  const state = playAll(positionAt('russian', FOUR_EACH), ...triangle, 'd8 e7', 'c1 d2', 'e7 d8', 'd2 c1');
  expect(state.status.kind).toBe('playing');
});

test('a man’s move restarts the count of king moves', () => {
  const state = playAll(positionAt('russian', FOUR_EACH), 'c1 d2', 'd8 f6', 'a3 b4');
  expect(drift(state).moves).toHaveLength(3 + 30);
});

test('a crowning restarts a lone king’s count, and so does a capture', () => {
  const crowned = playAll(positionAt('russian', 'W:WKc1,a7:BKh4'), 'c1 b2', 'h4 e1', 'a7 b8');
  expect(drift(crowned).moves).toHaveLength(3 + 10);
  const captured = playAll(positionAt('russian', 'W:WKc1,g3:BKd8'), 'c1 b2', 'd8 h4', 'b2 a1', 'h4 e1');
  expect(drift(captured).moves).toHaveLength(4 + 10);
});

test('Russian: the count starts when the lone king takes the diagonal, and again when it comes back', () => {
  const taken = playAll(positionAt('russian', 'B:WKc1,a3,h2:BKd8'), 'd8 f6');
  expect(drift(taken, held).moves).toHaveLength(1 + 10);
  const back = playAll(taken, 'c1 d2', 'f6 d8', 'd2 c1', 'd8 e7', 'c1 d2', 'e7 f6');
  expect(drift(back, held).moves).toHaveLength(7 + 10);
});

test('Spanish: the count starts when a king reaches the diagonal, and runs on when it leaves', () => {
  const left = playAll(positionAt('spanish', 'W:WKc1,Ke1,Kg1:BKd8'), 'c1 b2', 'd8 c7', 'b2 a3');
  expect(drift(left, whiteOff).moves).toHaveLength(1 + 26);
});

test('a win outranks a draw that is due on the same ply', () => {
  const state = positionAt('russian', 'W:WKb2,Kd2:BKa1');
  const due = { ...state, counts: { ...state.counts, sameForces: 9 } };
  expect(playAll(due, 'd2 e1').drawnBy).toBe('lone-king');
  expect(playAll(due, 'd2 c3')).toMatchObject({ drawnBy: null, status: { winner: 0, reason: 'board-full' } });
});
