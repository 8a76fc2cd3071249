import { expect, test } from '@jest/globals';
import { range } from '../../../core/lists.js';
import { seededRandom } from '../../../core/random.js';
import { computerMove } from '../../computer.js';
import { computer } from '../computer.js';
import { dots } from '../index.js';
import { BETWEEN_POLLS, master } from './index.js';
import { FEATURES } from './policy.js';
import { LOG_STRENGTHS } from './weights.js';

/** Blue to move on a 10×10 sheet whose top rows are given. */
function position(rows, more = {}) {
  const board = range(10).map((y) => (rows[y] ?? '').padEnd(10, '.'));
  return { ...dots.createGame({ size: 10, targetCaptures: null }, 0), board: board.join(''), ...more };
}

function think(view, simulations, seed = 1) {
  let polls = 0;
  const shouldStop = () => polls++ * BETWEEN_POLLS >= simulations;
  const move = master.chooseMove(view, { random: seededRandom(seed), shouldStop });
  return { move, spent: polls * BETWEEN_POLLS };
}
const choices = (view) => range(3).map((seed) => think(view, 500, seed).move);

/** Master plays blue against hard for at most `plies` moves. */
function playOn(start, plies) {
  let view = start;
  for (let ply = 0; ply < plies && view.status.kind === 'playing'; ply++) {
    const move =
      view.status.turn === 0
        ? think(view, 400).move
        : computerMove(computer, { view, level: 'hard', seed: 1, ply });
    view = dots.applyMove(view, move);
  }
  return view;
}

test('there is a weight for every feature', () => expect(LOG_STRENGTHS).toHaveLength(FEATURES));

test('reaches the target without searching', () => {
  const view = position(['', '', '...b', '..br', '...b'], { target: 1 });
  expect(think(view, 500)).toEqual({ move: { x: 4, y: 3 }, spent: 0 });
});

test('closes a wide ring, far from the last dot', () => {
  const rows = ['', '..bbb', '.brr.b', '.brrr', '.b.rrb', '..bbb', '', '', '.......r'];
  expect(choices(position(rows, { last: { x: 7, y: 8 } }))).toEqual(Array(3).fill({ x: 5, y: 3 }));
});

test('joins threatened dots to the edge', () => {
  const view = position(['', '', '..rrr', '.rbbb.bbbb', '..rrr'], { last: { x: 4, y: 4 } });
  expect(choices(view)).toEqual(Array(3).fill({ x: 5, y: 3 }));
});

test('rings dots that have two ways out', () => {
  const view = position(['', '', '..bbb', '.brrrb', '.brrr', '..bb'], { last: { x: 4, y: 4 }, target: 6 });
  expect(playOn(view, 25).status).toMatchObject({ winner: 0, reason: 'target' });
});

test('keeps its house to the end, when the other side must step into it', () => {
  const rows = ['bbbbbb....', 'bb..bb', ...Array(8).fill('bbbbbb')].map((row) => row.padEnd(10, 'r'));
  expect(playOn(position(rows), 10)).toMatchObject({ score: [1, 0], status: { winner: 0 } });
});

test('keeps out of a house even when stopped at once', () => {
  const rows = range(10).map((y) => (y === 3 ? 'rrr....rrr' : y === 9 ? 'rrrrrrrrr.' : 'rrrrrrrrrr'));
  expect(think(position(rows), 0).move).toEqual({ x: 9, y: 9 });
});

test('moves quickly once nothing is at stake', () => {
  const view = position(Array(10).fill('bbbb..rrrr'));
  expect(think(view, 20_000).spent).toBeLessThan(1000);
});

test('opens in the middle, and not always alike', () => {
  const view = dots.createGame({ size: 15, targetCaptures: 10 }, 0);
  const moves = range(10).map((seed) => think(view, 500, seed).move);
  expect(moves.filter(({ x, y }) => Math.abs(x - 7) > 1 || Math.abs(y - 7) > 1)).toEqual([]);
  expect(new Set(moves.map(({ x, y }) => `${x},${y}`)).size).toBeGreaterThan(2);
});

test('what it has searched before does not change its move', () => {
  const view = position(['', '', '', '', '....br', '....rb'], { last: { x: 4, y: 5 } });
  const first = think(view, 100);
  think(dots.applyMove(dots.createGame({ size: 30, targetCaptures: 5 }, 0), { x: 20, y: 20 }), 100);
  expect(think(view, 100)).toEqual(first);
});
