import { describe, expect, test } from '@jest/globals';
import { evaluate, parseGrid, storeGrid } from './grid.js';
import { crossmath, withTile, wrongLines } from './rules.js';

// 1 + 6 + 7
// 6 + 2 + 8
// 4 + 5 + 8
const stored = {
  givens: '1...2...8',
  bank: '456678',
  lines: ['++=14', '++=16', '++=17', '++=11', '+-=3', '+-=7'],
};
const grid = parseGrid(stored);
const cells = [1, 6, 7, 6, 2, 8, 4, 5, 8];
const judge = (work, hints = 0, timeFactor = 1) =>
  crossmath.judge(grid, crossmath.parseWork(work, grid), { hints, tries: 0, seconds: 9 }, timeFactor);

test.each([
  [[2, 3, 4], '+*', 14],
  [[9, 6, 3], '-/', 7],
  [[8, 4, 2], '/*', 4],
  [[9, 3, 2], '--', 4],
  [[3, 4, 6], '*/', 2],
  [[4, 4, 1], '-+', 1],
  [[3, 6, 4], '/*', 'remainder'],
  [[2, 5, 9], '-+', 'negative'],
  [[5, 2, 3], '-*', 'negative'],
])('%j with %s comes to %s', (numbers, signs, value) => {
  expect(evaluate(numbers, [...signs])).toBe(value);
});

test('a grid is stored as it was read, and a damaged one is refused', () => {
  expect(storeGrid(grid)).toEqual(stored);
  expect(() => parseGrid({ ...stored, bank: '45667' })).toThrow('The bank');
  expect(() => parseGrid({ ...stored, givens: '1...2...' })).toThrow('The side');
  expect(() => parseGrid({ ...stored, lines: stored.lines.with(2, '+=17') })).toThrow('A line');
});

describe('judging', () => {
  test('the score is the time factor times the share laid without hints', () => {
    expect(judge({ cells }).score).toBe(1);
    expect(judge({ cells, hinted: [1] }, 3, 0.8).score).toBeCloseTo(0.4);
    expect(judge({ cells }, 7).score).toBe(0);
  });

  test('any full grid whose lines all hold wins', () => {
    const loose = parseGrid({
      givens: '..3..3333',
      bank: '1122',
      lines: ['++=6', '++=6', '++=9', '++=6', '++=6', '++=9'],
    });
    for (const answer of [
      [1, 2, 3, 2, 1, 3, 3, 3, 3],
      [2, 1, 3, 1, 2, 3, 3, 3, 3],
    ]) {
      const effort = { hints: 0, tries: 0, seconds: 1 };
      expect(crossmath.judge(loose, { cells: answer, hinted: [] }, effort, 1).score).toBe(1);
    }
  });

  test.each([
    ['an empty square', { cells: cells.with(1, null) }, 'empty squares'],
    ['swapped tiles', { cells: cells.with(1, 7).with(2, 6) }, 'do not make 3 in column 2'],
    ['a changed given', { cells: cells.with(0, 2) }, 'given as 1'],
    ['a tile used twice', { cells: cells.with(1, 7) }, 'uses 7 more often'],
    ['a tile the bank never held', { cells: cells.with(1, 9) }, 'uses 9 more often'],
    ['too many cells', { cells: [...cells, 1] }, 'list of 9'],
    ['text for a number', { cells: cells.with(1, '6') }, 'whole number'],
    ['a hint on a given', { cells, hinted: [0] }, 'must hold a tile'],
    ['a hint left uncounted', { cells, hinted: [1] }, 'hints were counted'],
    ['no work', null, 'must be an object'],
  ])('refuses %s', (_, work, cause) => {
    expect(() => judge(work)).toThrow(cause);
  });
});

test('only full lines can be wrong', () => {
  const started = [1, 4, 5, null, 2, null, null, null, 8];
  expect(wrongLines(grid, started)).toEqual([grid.lines[0]]);
});

test('a hinted tile loses its dot when it is taken back', () => {
  expect(withTile({ cells, hinted: [1, 2] }, 1, null)).toEqual({ cells: cells.with(1, null), hinted: [2] });
});
