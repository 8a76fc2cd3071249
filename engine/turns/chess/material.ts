import type { Board } from './board.js';
import { BISHOP, BLACK, kindOf, KNIGHT, PAWN, QUEEN, shadeOf, SQUARES, WHITE } from './codes.js';

/** The fifty-move rule, in plies. */
export const QUIET_PLY_LIMIT = 100;

const minorsOf = (board: Board, side: number): number =>
  board.count(side, KNIGHT) + board.count(side, BISHOP);

const bishopShades = (board: Board): number =>
  new Set(SQUARES.filter((square) => kindOf(board.pieceAt(square)) === BISHOP).map(shadeOf)).size;

/** No mate is possible: kings alone, with one minor piece, or with bishops that all stand on one colour. */
export function isDeadPosition(board: Board): boolean {
  const others = board.menOf(WHITE) + board.menOf(BLACK) - 2;
  if (others <= 1) return others === minorsOf(board, WHITE) + minorsOf(board, BLACK);
  if (others !== board.count(WHITE, BISHOP) + board.count(BLACK, BISHOP)) return false;
  return bishopShades(board) === 1;
}

/** Whether `side` has the men for a mate, however much the other side must help. */
export function canMate(board: Board, side: number): boolean {
  const [men, rival] = [board.menOf(side) - 1, side ^ 1];
  if (men > minorsOf(board, side)) return true;
  // A king is smothered only by men that cannot take the knight.
  if (board.count(side, KNIGHT) > 0) return men > 1 || board.menOf(rival) - 1 > board.count(rival, QUEEN);
  return men > 0 && (board.count(rival, PAWN) + board.count(rival, KNIGHT) > 0 || bishopShades(board) > 1);
}
