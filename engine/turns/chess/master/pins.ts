import type { Board } from '../board.js';
import { EMPTY, kindOf, PAWN, sideOf } from '../codes.js';
import { bearsOn, directionOf } from '../lines.js';
import type { Survey } from './survey.js';

/**
 * Counts what alone stands between a sliding piece and its target: as `term` an enemy pawn, as the next an enemy piece,
 * then a piece of its own that can step aside, and last anything else.
 */
export function weighScreen(board: Board, survey: Survey, from: number, target: number, term: number): void {
  const piece = board.pieceAt(from);
  if (!bearsOn(piece, from, target)) return;
  const side = sideOf(piece);
  const step = directionOf(from, target);
  let screens = 0;
  let screen = EMPTY;
  for (let square = from + step; square !== target; square += step) {
    if (board.pieceAt(square) === EMPTY) continue;
    screens++;
    screen = board.pieceAt(square);
  }
  if (screens === 0) return;
  const isPawn = kindOf(screen) === PAWN;
  const isOwn = sideOf(screen) === side;
  survey.add(side, term + (screens > 1 || (isOwn && isPawn) ? 3 : isOwn ? 2 : isPawn ? 0 : 1), 1);
}
