import { expect, test } from '@jest/globals';
import { range } from '../../core/lists.js';
import { seededRandom } from '../../core/random.js';
import { computerMove, BUDGETED_LEVELS } from '../computer.js';
import { playAtRandom } from '../testing/random-play.js';
import { LIVE, placeDot } from './board.js';
import { computer } from './computer.js';
import { dots } from './index.js';
import { Surveyor } from './survey.js';

/** Blue to move on a 10×10 sheet that has `rows` from 2,2, just after red's dot at `last`. */
function position(rows, last) {
  const board = range(10).map((y) => `..${rows[y - 2] ?? ''}`.padEnd(10, '.'));
  return { ...dots.createGame({ size: 10, targetCaptures: null }, 0), board: board.join(''), last };
}
const choices = (view, level) =>
  range(5).map((seed) => computerMove(computer, { view, level, seed, ply: 9 }));

test.each(BUDGETED_LEVELS)('%s takes a capture, even away from the last dot', (level) => {
  const view = position(['.b', 'br', '.b', '', '', '.....r'], { x: 7, y: 7 });
  expect(choices(view, level)).toEqual(Array(5).fill({ x: 4, y: 3 }));
});

test.each(['normal', 'hard'])('%s saves dots that are about to be ringed', (level) => {
  const view = position(['', '.rr', 'rbb', '.rr', '', '.....b'], { x: 4, y: 5 });
  for (const move of choices(view, level)) expect(move).toEqual({ x: 5, y: 4 });
});

test('hard finds the dot that threatens two at once', () => {
  const view = position(['', '..b.b', '.br.rb'], { x: 6, y: 4 });
  expect(choices(view, 'hard')).toEqual(Array(5).fill({ x: 5, y: 4 }));
});

test.each(BUDGETED_LEVELS)('%s keeps out of a house while any other point is left', (level) => {
  const board = range(100).map((point) => (point === 99 || (point > 32 && point < 37) ? '.' : 'r'));
  const view = { ...position([], { x: 4, y: 2 }), board: board.join('') };
  expect(choices(view, level)).toEqual(Array(5).fill({ x: 9, y: 9 }));
});

test("filling a group's exits captures it, and leaving one open does not", () => {
  const random = seededRandom(1);
  let checked = 0;
  for (const dice of range(10)) {
    const { board, score } = playAtRandom(dots, { size: 15, targetCaptures: null }, 0, dice).states[130];
    const sheet = { size: 15, points: board.split('') };
    for (const { seat, anchor, exits } of new Surveyor(15).survey(sheet, score).groups) {
      if (!exits) continue;
      const points = [...sheet.points];
      const last = exits[Math.floor(random() * exits.length)];
      for (const exit of exits) if (exit !== last) points[exit] = LIVE[1 - seat];
      expect(new Surveyor(15).survey({ size: 15, points }, score).groups).toContainEqual(
        expect.objectContaining({ anchor, exits: [expect.any(Number)] }),
      );
      placeDot({ size: 15, points }, last, 1 - seat);
      expect(points[anchor]).toBe(LIVE[seat].toUpperCase());
      checked++;
    }
  }
  expect(checked).toBeGreaterThan(100);
});
