import type { Board } from '../board.js';
import { fromOf, kindOf, toOf } from '../codes.js';
import { bearsOn, slides } from '../lines.js';
import { gainsAtLeast } from './exchange.js';

// When the search may cut a corner. Margins are in hundredths of a pawn. A side is "improving" if it stands
// better than it did before its last move.

const REDUCTIONS = Uint8Array.from({ length: 64 * 64 }, (_, index) => {
  const [depth, tried] = [Math.max(1, index >> 6), Math.max(1, index & 63)];
  return 0.8 + (Math.log(depth) * Math.log(tried)) / 2.3;
});

/** The plies to take from a quiet move that comes after `tried` others. */
export const reductionAt = (depth: number, tried: number): number =>
  REDUCTIONS[(Math.min(depth, 63) << 6) | Math.min(tried, 63)] ?? 0;

/** Whether a lead over beta is too large to be lost within `depth` plies. */
export const isSafeLead = (lead: number, depth: number, improving: boolean): boolean =>
  depth <= 7 && lead >= 85 * depth - (improving ? 55 : 0);

/** Whether so many moves have failed that the remaining quiet ones will too. */
export const hasTriedEnough = (tried: number, depth: number, improving: boolean): boolean =>
  depth <= 8 && tried >= (improving ? 4 + depth * depth : 3 + ((depth * depth) >> 1));

/** Discovered checks are not seen. */
export function givesCheck(board: Board, move: number): boolean {
  const piece = board.pieceAt(fromOf(move));
  const king = board.kingOf(board.side ^ 1);
  return (
    bearsOn(piece, toOf(move), king) && (!slides(kindOf(piece)) || board.isClearBetween(toOf(move), king))
  );
}

/** Whether no quiet move is likely to make up `deficit` within `depth` plies. */
export const isOutOfReach = (deficit: number, depth: number): boolean =>
  depth <= 6 && deficit >= 90 + 90 * depth;

/** Whether a quiet move cannot make up `deficit` within `depth` plies, or just gives something away. */
export function isFutile(
  board: Board,
  move: number,
  danger: number,
  depth: number,
  deficit: number,
): boolean {
  if (depth > 6) return false;
  if (givesCheck(board, move)) return isRash(board, move, depth + 1);
  return isOutOfReach(deficit, depth) || (danger !== 0 && !gainsAtLeast(board, move, -25 * depth * depth));
}

/** Whether a forcing move loses more than `depth` plies are likely to win back. */
export const isRash = (board: Board, move: number, depth: number): boolean =>
  depth <= 7 && !gainsAtLeast(board, move, -100 * depth);
