import { expect, test } from '@jest/globals';
import { contains } from '../stage/geometry.js';
import { fitGrid, rectOf } from './grid.js';
import { choiceRects } from './picker.js';
import { SQUARES } from './squares.js';
import { facingOf } from './themes.js';

test('a 360 px phone gets squares of 44 px', () => {
  expect(fitGrid({ width: 360, height: 400 }, 3).cell).toBe(44);
});

test.each([
  [344, 344, 2.625],
  [700, 390, 3],
  [900, 733, 1],
  [2400, 2000, 1],
])('the board fits %d×%d at ratio %d, on whole device pixels', (width, height, ratio) => {
  const { outer, field, cell } = fitGrid({ width, height }, ratio);
  expect(
    Math.min(outer.x, outer.y, width - outer.x - outer.width, height - outer.y - outer.height),
  ).toBeGreaterThanOrEqual(0);
  expect(Math.min(width, height) - outer.width).toBeLessThan(2);
  for (const length of [field.x, field.y, cell / 2])
    expect(length * ratio).toBeCloseTo(Math.round(length * ratio));
});

test('a1 is at the near left for White and the far right for Black', () => {
  const grid = fitGrid({ width: 360, height: 360 }, 1);
  expect(rectOf(grid, 'a1', 0)).toMatchObject({ x: 4, y: 312 });
  expect(rectOf(grid, 'a1', 1)).toMatchObject({ x: 312, y: 4 });
});

test('the picker stays on the board beside any square', () => {
  const grid = fitGrid({ width: 360, height: 360 }, 1);
  const choices = SQUARES.flatMap((square) => choiceRects(grid, rectOf(grid, square, 0), 4));
  const corners = choices.flatMap(({ x, y, width }) => [
    { x, y },
    { x: x + width, y: y + width },
  ]);
  expect(corners.filter((corner) => !contains(grid.field, corner))).toEqual([]);
});

test('the board faces the one person, and turns for two only if asked to', () => {
  const view = { status: { kind: 'playing', turn: 1 } };
  const over = { status: { kind: 'finished', winner: 1, reason: 'resigned' } };
  const preferences = { turning: 'turns' };
  expect(facingOf({ seats: [0], view, preferences }, 1)).toBe(0);
  expect(facingOf({ seats: [1], view, preferences: {} }, 0)).toBe(1);
  expect(facingOf({ seats: [], view, preferences }, 1)).toBe(0);
  expect(facingOf({ seats: [0, 1], view, preferences: {} }, 1)).toBe(0);
  expect(facingOf({ seats: [0, 1], view, preferences }, 0)).toBe(1);
  expect(facingOf({ seats: [0, 1], view: over, preferences }, 1)).toBe(1);
});
