import { at, range } from '../../core/lists.js';
import type { Side } from '../two-seats.js';
import { columnOf, DARK_SQUARES, rowOf } from './squares.js';
import type { Checker, Setup, Squares } from './types.js';

// The generator's board is the 32 dark squares in 45 cells. The spare cells are walls, so placed that each
// diagonal step is the same offset everywhere and every way off the board meets one.

export const CELL_COUNT = 45;
export const cellOf = (square: number): number => (9 * rowOf(square) + columnOf(square) + 9) >> 1;
export const PLAYING_CELLS = Uint8Array.from(DARK_SQUARES, cellOf);
export const squareOf = (cell: number): number => at(DARK_SQUARES, PLAYING_CELLS.indexOf(cell));

/** White's two forward steps, then Black's. */
export const STEPS = Int8Array.of(-5, -4, 4, 5);

// What a cell holds. A piece is its side's bit, with KING or without.
export const EMPTY = 0;
export const WHITE = 1;
export const BLACK = 2;
export const KING = 4;
export const WALL = 8;

export const sideOf = (seat: Side): number => (seat === 0 ? WHITE : BLACK);

/** For each cell, the side whose men are crowned on it. */
export const CROWNS = new Uint8Array(CELL_COUNT);
for (const square of DARK_SQUARES) {
  CROWNS[cellOf(square)] = rowOf(square) === 0 ? WHITE : rowOf(square) === 7 ? BLACK : EMPTY;
}

/** Indexed by what a cell holds. */
export const PIECE_LETTERS = '.wb??WB';

const pieceOf = (checker: Checker | null): number =>
  checker ? sideOf(checker.player) | (checker.king ? KING : 0) : EMPTY;

/** A position as a short string: a letter for each dark square, then the seat to move. */
export const diagramOf = ({ board, toMove }: Setup): string =>
  DARK_SQUARES.map((square) => PIECE_LETTERS.charAt(pieceOf(board[square] ?? null))).join('') + toMove;

export function squaresFrom(cells: Uint8Array): Squares {
  const board = range(64).map((): Checker | null => null);
  for (const square of DARK_SQUARES) {
    const piece = at(cells, cellOf(square));
    if (piece !== EMPTY) board[square] = { player: piece & WHITE ? 0 : 1, king: (piece & KING) !== 0 };
  }
  return board;
}
