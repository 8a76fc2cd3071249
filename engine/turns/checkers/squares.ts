import { range } from '../../core/lists.js';
import type { Side } from '../two-seats.js';
import type { Checker, Setup, Squares } from './types.js';

export const MEN_PER_SIDE = 12;

export const rowOf = (square: number): number => square >> 3;
export const columnOf = (square: number): number => square & 7;

/** The 32 dark squares, from b8 to g1. */
export const DARK_SQUARES: readonly number[] = range(64).filter(
  (square) => (rowOf(square) + columnOf(square)) % 2 === 1,
);

/** a1–h8. */
export const LONG_DIAGONAL: readonly number[] = range(8).map((step) => 56 - 7 * step);

export const squareName = (square: number): string =>
  `${'abcdefgh'.charAt(columnOf(square))}${8 - rowOf(square)}`;

export const squareNamed = (name: string): number =>
  8 * (8 - Number(name.charAt(1))) + 'abcdefgh'.indexOf(name.charAt(0));

export const OPENING_BOARD: Squares = range(64).map((square): Checker | null => {
  const order = DARK_SQUARES.indexOf(square);
  if (order >= DARK_SQUARES.length - MEN_PER_SIDE) return { player: 0, king: false };
  return order >= 0 && order < MEN_PER_SIDE ? { player: 1, king: false } : null;
});

/** The squares that lie between two on one diagonal; none for any other pair. */
export function between(from: number, to: number): number[] {
  const rows = Math.abs(rowOf(to) - rowOf(from));
  if (rows === 0 || rows !== Math.abs(columnOf(to) - columnOf(from))) return [];
  return range(rows - 1).map((step) => from + ((step + 1) * (to - from)) / rows);
}

/** The opposing pieces that a path, or the start of one, passes over. */
export const jumpedBy = ({ board, toMove }: Setup, path: readonly number[]): number[] =>
  path
    .flatMap((square, leg) => between(path[leg - 1] ?? square, square))
    .filter((square) => board[square] && board[square].player !== toMove);

export interface Forces {
  readonly pieces: number;
  readonly kings: number;
}

export function forcesOf(board: Squares, seat: Side): Forces {
  const own = board.filter((checker) => checker?.player === seat);
  return { pieces: own.length, kings: own.filter((checker) => checker?.king).length };
}
