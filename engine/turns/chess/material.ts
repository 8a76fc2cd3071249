import type { Board } from './board.js';
import { BISHOP, BLACK, kindOf, KNIGHT, shadeOf, SQUARES, WHITE } from './codes.js';

/** The fifty-move rule, in plies. */
export const QUIET_PLY_LIMIT = 100;

const minorsOf = (board: Board, side: number): number =>
  board.count(side, KNIGHT) + board.count(side, BISHOP);

/** No mate is possible: kings alone, with one minor piece, or with bishops that all stand on one colour. */
export function isDeadPosition(board: Board): boolean {
  const others = board.menOf(WHITE) + board.menOf(BLACK) - 2;
  if (others <= 1) return others === minorsOf(board, WHITE) + minorsOf(board, BLACK);
  if (others !== board.count(WHITE, BISHOP) + board.count(BLACK, BISHOP)) return false;
  const bishops = SQUARES.filter((square) => kindOf(board.pieceAt(square)) === BISHOP);
  return new Set(bishops.map(shadeOf)).size === 1;
}

/** A bare king cannot win on time, nor can one minor piece against a bare king. */
export function canWinOnTime(board: Board, side: number): boolean {
  const isLoneMinor = board.menOf(side) === 2 && minorsOf(board, side) === 1;
  return board.menOf(side) > 1 && !(isLoneMinor && board.menOf(side ^ 1) === 1);
}
