import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import i18next from 'i18next';
import { hintFor, withHint } from '../../engine/puzzles/crossmath/hint.js';
import { crossmath } from '../../engine/puzzles/crossmath/rules.js';
import { shippedPuzzle } from '../../engine/puzzles/testing/shipped.js';
import { locateTiles } from './bank.js';
import { layOut } from './layout.js';
import { checkNote, hintText, squareLabel } from './speech.js';

// 1 + 6 + 7, 6 + 2 + 8, 4 + 5 + 8, from the bank 4 5 6 6 7 8.
const grid = shippedPuzzle(crossmath, 'easy-1');

function wordsOf(lng) {
  const file = new URL(`../../assets/locales/${lng}/crossmath.json`, import.meta.url);
  const words = i18next.createInstance();
  words.init({ lng, resources: { [lng]: { translation: JSON.parse(readFileSync(file, 'utf8')) } } });
  return words.t;
}

describe.each([
  [332, 420],
  [360, 600],
  [500, 350],
  [800, 680],
])('on a sheet of %i by %i', (width, height) => {
  test.each([3, 4, 5, 6])('a grid of %i and nine piles fit apart, each a finger wide', (size) => {
    const layout = layOut({ area: { x: 0, y: 0, width, height }, size, piles: 9, uiScale: 1 });
    const ends = (rect) => ({ ...rect, right: rect.x + rect.width, bottom: rect.y + rect.height });
    const board = ends(layout.grid);
    for (const part of [board, ...layout.piles.map(ends)]) {
      expect(Math.min(part.x, part.y, width - part.right, height - part.bottom)).toBeGreaterThan(-0.01);
      expect(part === board || part.x > board.right || part.y > board.bottom).toBe(true);
    }
    expect(Math.min(layout.pitch, layout.piles[0].width)).toBeGreaterThanOrEqual(44);
  });
});

test('a tile that changes squares is the same tile, and its twin stays in the tray', () => {
  const laid = locateTiles(grid, grid.givens.with(1, 6), []);
  expect(laid).toEqual([null, null, null, 1, null, null]);
  const both = locateTiles(grid, grid.givens.with(1, 6).with(3, 6), laid);
  const one = locateTiles(grid, grid.givens.with(3, 6), both);
  expect(locateTiles(grid, grid.givens.with(7, 6), one)).toEqual([null, null, 7, null, null, null]);
});

test('a square reads out both its equations', () => {
  const tiles = { cells: grid.givens.with(1, 6).with(2, 7), hinted: [2] };
  expect(squareLabel(wordsOf('en'), grid, tiles, 2)).toBe(
    'Row 1, column 3: tile 7, from a hint. Across: 1 plus 6 plus 7 equals 14, correct. ' +
      'Down: 7 plus blank minus 8 equals 7',
  );
});

test('Check tells wrong lines from empty squares', () => {
  const cells = [1, 4, 5, null, 2, null, null, 7, 8];
  expect(checkNote(wordsOf('en'), grid, cells)).toEqual({
    tone: 'bad',
    text: 'Row 1 comes to 10, not 14. 1 more line is wrong. 3 squares are still empty.',
  });
  expect(checkNote(wordsOf('en'), grid, cells.with(1, 4).with(2, null)).text).toMatch(
    'Column 2 goes below zero',
  );
  expect(checkNote(wordsOf('ru'), grid, grid.givens).text).toBe(
    'Заполненных линий пока нет. Осталось 6 пустых клеток.',
  );
});

test.each(['en', 'ru'])('every hint is a whole sentence in %s that names its tile', (language) => {
  const t = wordsOf(language);
  for (const id of ['easy-60', 'medium-60', 'hard-50', 'expert-40']) {
    const puzzle = shippedPuzzle(crossmath, id);
    let tiles = crossmath.startWork(puzzle);
    for (let hint; (hint = hintFor(puzzle, tiles.cells)); tiles = withHint(tiles, hint)) {
      const text = hintText({ t, language }, puzzle, tiles.cells, hint);
      expect(text).toMatch(/^[\p{Lu}\d][^{}]+\.$/u);
      expect(text).toContain(String(hint.tile));
    }
  }
});
