import { at } from '../../core/lists.js';
import { asInteger, asList, asObject, malformed } from '../../core/parse.js';
import { RuleError } from '../../core/rule-error.js';
import type { PuzzleGame } from '../contract.js';
import { emptySquares, lineState, parseGrid, tilesLeft, type Cells, type Grid, type Line } from './grid.js';
import { GENTLE_LEVEL, LEVELS } from './levels.js';

export interface Tiles {
  /** Givens included. */
  readonly cells: Cells;
  /** Squares whose tile a hint laid. */
  readonly hinted: readonly number[];
}

/** Puts `tile` on a square, or clears it. A tile that lay there goes back to the bank. */
export const withTile = ({ cells, hinted }: Tiles, square: number, tile: number | null): Tiles => ({
  cells: cells.map((old, index) => (index === square ? tile : old)),
  hinted: hinted.filter((index) => index !== square),
});

export const wrongLines = (grid: Grid, cells: Cells): Line[] =>
  grid.lines.filter((line) => lineState(line, cells) === 'wrong');

function parseTiles(raw: unknown, grid: Grid): Tiles {
  const fields = asObject(raw, 'The work');
  const squares = grid.givens.length;
  const cells = asList(fields.cells, 'The cells', squares, squares).map((value, square) => {
    const given = at(grid.givens, square);
    const tile = value === null ? given : asInteger(value, 'A cell', 1, 9);
    if (given !== null && tile !== given) {
      throw new RuleError('given-changed', `Square ${square + 1} is given as ${given} and cannot change.`);
    }
    return tile;
  });
  const overdrawn = tilesLeft(grid, cells).findIndex((left) => left < 0);
  if (overdrawn >= 0) {
    throw new RuleError('no-such-tile', `The grid uses ${overdrawn} more often than the bank holds it.`);
  }
  const hinted = asList(fields.hinted ?? [], 'The hinted squares', 0, grid.bank.length).map((square) =>
    asInteger(square, 'A hinted square', 0, squares - 1),
  );
  if (hinted.some((square) => grid.givens[square] !== null || cells[square] === null)) {
    throw malformed('A hinted square must hold a tile.');
  }
  return { cells, hinted: [...new Set(hinted)] };
}

export const crossmath: PuzzleGame<Grid, Tiles> = {
  id: 'crossmath',
  levels: LEVELS,
  dailyLevel: 'medium',
  gentleLevel: GENTLE_LEVEL,
  hasProofs: false,
  parsePuzzle: parseGrid,
  startWork: ({ givens }) => ({ cells: givens, hinted: [] }),
  parseWork: parseTiles,

  judge(grid, { cells, hinted }, { hints }, timeFactor) {
    if (emptySquares(cells).length > 0) throw new RuleError('unsolved', 'The grid still has empty squares.');
    const [wrong] = wrongLines(grid, cells);
    if (wrong) {
      throw new RuleError(
        'unsolved',
        `The tiles do not make ${wrong.total} in ${wrong.kind} ${wrong.number}.`,
      );
    }
    if (hints < hinted.length) {
      throw new RuleError('hints-uncounted', 'More tiles were laid by hints than hints were counted.');
    }
    return { score: timeFactor * Math.max(0, 1 - hints / grid.bank.length), proved: false, stars: 0 };
  },
};
