import { expect, test } from '@jest/globals';
import { pick, seededRandom } from '../../engine/core/random.js';
import { dots } from '../../engine/turns/dots/index.js';
import { loopsOf } from './territory.js';

const position = (...rows) => ({ size: rows.length, board: rows.join('') });
const written = (loops) => loops.map((loop) => loop.map(({ x, y }) => `${x}${y}`).join(' '));

/** How many times the loops go round a point that lies on none of them. */
function winding(loops, { x, y }) {
  let turns = 0;
  for (const loop of loops) {
    loop.forEach((from, index) => {
      const to = loop[(index + 1) % loop.length];
      const lower = from.y > to.y ? to : from;
      if (from.y !== to.y && lower.y === y && lower.x > x) turns += to.y - from.y;
    });
  }
  return turns;
}

test('a ring runs through its four dots', () => {
  expect(written(loopsOf(position('.b.', 'bRb', '.b.'), 0))).toEqual(['10 21 12 01']);
});

test('a wall that pokes into the territory leaves no dead end, and a freed dot no hole', () => {
  const poked = position('.bbb.', 'bRbRb', 'bRbRb', 'bRRRb', '.bbb.');
  expect(written(loopsOf(poked, 0))).toEqual(['10 21 30 41 42 43 34 24 14 03 02 01']);
  const freed = position('.bbb.', 'bRRRb', 'bRbRb', 'bRRRb', '.bbb.');
  expect(loopsOf(freed, 0)).toHaveLength(1);
});

test('in random games, loops pass through live dots link by link and go round all territory', () => {
  let rings = 0;
  for (let seed = 1; seed <= 25; seed++) {
    const random = seededRandom(seed);
    let state = dots.createGame({ size: 15, targetCaptures: null }, 0);
    while (state.status.kind === 'playing')
      state = dots.applyMove(state, pick(random, dots.legalMoves(state)));
    for (const [seat, wall, held] of [
      [0, 'b', 'R+'],
      [1, 'r', 'B-'],
    ]) {
      const loops = loopsOf(state, seat);
      rings += loops.length;
      for (const loop of loops) {
        const links = loop.map((dot, index) => [dot, loop[(index + 1) % loop.length]]);
        expect(loop.filter(({ x, y }) => state.board[y * 15 + x] !== wall)).toEqual([]);
        expect(links.filter(([a, b]) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) !== 1)).toEqual(
          [],
        );
      }
      const inside = [...state.board].flatMap((letter, index) =>
        held.includes(letter) ? [{ x: index % 15, y: Math.floor(index / 15) }] : [],
      );
      expect(inside.filter((point) => winding(loops, point) === 0)).toEqual([]);
    }
  }
  expect(rings).toBeGreaterThan(100);
});
