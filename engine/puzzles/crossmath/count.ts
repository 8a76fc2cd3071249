import { at } from '../../core/lists.js';
import { emptyAmong, emptySquares, lineState, NUMBERS, tilesLeft } from './grid.js';
import type { Cells, Grid, Line } from './grid.js';

/**
 * Up to `limit` solutions, by plain backtracking. It shares no reasoning with the deducing solver, so each
 * checks the other.
 */
export function findSolutions(grid: Grid, limit: number): Cells[] {
  const cells = [...grid.givens];
  const left = tilesLeft(grid, cells);
  const steps = fillingOrder(grid);
  const found: Cells[] = [];
  const fill = (depth: number): void => {
    const step = steps[depth];
    if (!step) {
      found.push([...cells]);
      return;
    }
    for (const tile of NUMBERS) {
      const count = at(left, tile);
      if (count === 0 || found.length === limit) continue;
      cells[step.square] = tile;
      left[tile] = count - 1;
      if (step.completes.every((line) => lineState(line, cells) === 'right')) fill(depth + 1);
      left[tile] = count;
    }
  };
  if (grid.lines.every((line) => lineState(line, cells) !== 'wrong')) fill(0);
  return found;
}

/** Always works on the line nearest to full, so that a wrong tile is caught early. */
function fillingOrder(grid: Grid): { square: number; completes: Line[] }[] {
  const cells = [...grid.givens];
  return emptySquares(cells).map(() => {
    const open = grid.lines.map((line) => emptyAmong(line.squares, cells)).filter(({ length }) => length > 0);
    const nearest = open.reduce((best, blanks) => (blanks.length < best.length ? blanks : best));
    const square = at(nearest, 0);
    cells[square] = 1;
    const completes = grid.lines.filter(
      ({ squares }) => squares.includes(square) && emptyAmong(squares, cells).length === 0,
    );
    return { square, completes };
  });
}
