import type { Board } from '../board.js';
import { fromOf, kindOf, promotionOf, toOf } from '../codes.js';
import { bearsOn, slides } from '../lines.js';
import { gainsAtLeast, priceOf } from './exchange.js';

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
  depth <= 8 && lead >= 70 * depth - (improving ? 50 : 0);

/** Whether only captures could make up `deficit` within `depth` plies. */
export const isDesperate = (deficit: number, depth: number): boolean =>
  depth <= 3 && deficit >= 100 + 150 * depth;

/** Whether so many moves have failed that the remaining quiet ones will too. */
export const hasTriedEnough = (tried: number, depth: number, improving: boolean): boolean =>
  depth <= 8 && tried >= (improving ? 4 + depth * depth : 2 + ((depth * depth + 1) >> 1));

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
  depth <= 6 && deficit >= 70 + 75 * depth;

/** Whether a quiet move cannot make up `deficit` within `depth` plies, or, being in `danger`, gives something away. */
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

/** Whether a quiet move has failed so often that it is not worth a shallow search. */
export const isDiscredited = (merit: number, depth: number): boolean => depth <= 4 && merit < -2500 * depth;

/** Whether a forcing move loses more than `depth` plies are likely to win back. */
const isRash = (board: Board, move: number, depth: number): boolean =>
  depth <= 7 && !gainsAtLeast(board, move, -100 * depth);

/** Whether a capture or promotion is rash, or wins too little to make up `deficit`. */
export function isPointless(board: Board, move: number, depth: number, deficit: number): boolean {
  const isTooSmall = !promotionOf(move) && isOutOfReach(deficit - priceOf(board.victimOf(move)) - 100, depth);
  return (isTooSmall && !givesCheck(board, move)) || isRash(board, move, depth);
}
