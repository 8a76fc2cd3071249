import { describe, expect, test } from '@jest/globals';
import { seededRandom, shuffled } from '../../core/random.js';
import { shippedFaults, shippedPuzzle } from '../testing/shipped.js';
import { findSolutions } from './count.js';
import { deduce, forcedBy, openLines } from './deduce.js';
import { emptySquares, parseGrid } from './grid.js';
import { hintFor, withHint } from './hint.js';
import { crossmathMaker } from './maker.js';
import { crossmath, withTile } from './rules.js';
import { solvedTiles } from './testing/answers.js';

const twoWays = parseGrid({
  givens: '..3..3333',
  bank: '1122',
  lines: ['++=6', '++=6', '++=9', '++=6', '++=6', '++=9'],
});

test('every shipped puzzle is fit for its level, and a sample is made again', () => {
  expect(shippedFaults(crossmathMaker, 10)).toEqual([]);
});

test('the count finds both answers of a loose grid, and deduction picks neither', () => {
  expect(findSolutions(twoWays, 9)).toHaveLength(2);
  expect(findSolutions(twoWays, 1)).toHaveLength(1);
  expect(deduce(twoWays, 3)).toBeNull();
  expect(crossmathMaker.faults('easy', twoWays)).toEqual([
    'It has the wrong number of blanks.',
    'Its signs are not those of the level.',
    'A line has no blank.',
    'It needs a guess.',
  ]);
});

test.each(['hard-1', 'expert-1'])('%s defeats a reach of two', (id) => {
  const grid = shippedPuzzle(crossmath, id);
  expect(deduce(grid, 2)).toBeNull();
  expect(deduce(grid, 3).cells).toEqual(solvedTiles(id).cells);
});

describe('hints', () => {
  const ids = ['easy-1', 'easy-60', 'medium-30', 'medium-60', 'hard-50', 'expert-1', 'expert-40', 'daily-7'];

  test.each(ids)('finish %s, each with a reason that is enough and has no spare line', (id) => {
    const grid = shippedPuzzle(crossmath, id);
    let tiles = crossmath.startWork(grid);
    for (let left = grid.bank.length; left > 0; left--) {
      const hint = hintFor(grid, tiles.cells);
      const cited = openLines(grid, tiles.cells, 3).filter(({ line }) => hint.lines.includes(line));
      const { square, tile, rule } = hint;
      expect(forcedBy(grid, tiles.cells, cited)).toContainEqual({ square, tile, rule });
      for (const spare of cited) {
        expect(
          forcedBy(
            grid,
            tiles.cells,
            cited.filter((line) => line !== spare),
          ),
        ).toEqual([]);
      }
      tiles = withHint(tiles, hint);
    }
    expect(tiles.cells).toEqual(solvedTiles(id).cells);
    expect(tiles.hinted).toHaveLength(grid.bank.length);
    expect(hintFor(grid, tiles.cells)).toBeNull();
  });

  test.each(ids)('carry on in %s from right tiles laid in any order', (id) => {
    const grid = shippedPuzzle(crossmath, id);
    const answer = solvedTiles(id).cells;
    let tiles = crossmath.startWork(grid);
    for (const square of shuffled(seededRandom(5), emptySquares(grid.givens))) {
      const hint = hintFor(grid, tiles.cells);
      expect([hint.kind, hint.tile]).toEqual(['lay', answer[hint.square]]);
      tiles = withTile(tiles, square, answer[square]);
    }
  });

  test('start from a line with one blank', () => {
    const grid = shippedPuzzle(crossmath, 'easy-1');
    const hint = hintFor(grid, [1, 6, null, null, 2, null, null, null, 8]);
    expect(hint).toEqual({ kind: 'lay', square: 2, tile: 7, rule: 'last', lines: [grid.lines[0]] });
  });

  test('flag a misplaced tile first, and leave it where it is', () => {
    const grid = shippedPuzzle(crossmath, 'easy-1');
    const tiles = withTile(crossmath.startWork(grid), 7, 4);
    const hint = hintFor(grid, tiles.cells);
    expect(hint).toEqual({ kind: 'misplaced', square: 7, tile: 4 });
    expect(withHint(tiles, hint)).toBe(tiles);
  });
});
