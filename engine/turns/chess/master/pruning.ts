import type { Board } from '../board.js';
import { fromOf, KING, QUEEN, promotionOf, toOf } from '../codes.js';
import { TWICE, type Attacks } from './attacks.js';
import { gainsAtLeast, priceOf } from './exchange.js';

// When the search may cut a corner. Margins are in hundredths of a pawn. A side is "improving" if it stands
// better than it did before its last move.

/** Whether a lead over beta is too large to be lost within `depth` plies. */
export const isSafeLead = (lead: number, depth: number, improving: boolean): boolean =>
  depth <= 8 && lead >= 58 * depth - (improving ? 30 : 0);

/** Whether the enemy queen could come safely right up to a side's king, which no lead makes up for if it is mate. */
export function isQueenAtHand(attacks: Attacks, side: number): boolean {
  let posts = 0;
  for (let half = 0; half < 2; half++) {
    const supported = attacks.by(side ^ 1, QUEEN, half) & attacks.by(side ^ 1, TWICE, half);
    posts |= supported & attacks.by(side, KING, half) & ~attacks.by(side, TWICE, half);
  }
  return posts !== 0;
}

/** Whether so many moves have failed that the remaining quiet ones will too. */
export const hasTriedEnough = (tried: number, depth: number, improving: boolean): boolean =>
  tried > (4 + ((13 * depth * depth) >> 3)) >> (improving ? 0 : 1);

/** Discovered checks are not seen. */
export const givesCheck = (board: Board, move: number): boolean =>
  board.attacks(board.pieceAt(fromOf(move)), toOf(move), board.kingOf(board.side ^ 1));

/** Whether no quiet move is likely to make up `deficit` within `depth` plies. */
export const isOutOfReach = (deficit: number, depth: number): boolean =>
  depth <= 6 && deficit >= 15 + 63 * depth;

/** Whether a quiet move has failed so often that it is not worth a shallow search. */
export const isDiscredited = (merit: number, depth: number): boolean => depth <= 4 && merit < -1900 * depth;

/** Whether a move loses more than `depth` plies are likely to win back, which is more after one that forces. */
export const isRash = (board: Board, move: number, depth: number, forces: boolean): boolean =>
  depth <= 7 && !gainsAtLeast(board, move, forces ? -130 * depth : -24 * depth * depth);

/** Whether a capture or promotion is rash, or wins too little to make up `deficit`. */
export function isPointless(board: Board, move: number, depth: number, deficit: number): boolean {
  const isTooSmall = !promotionOf(move) && isOutOfReach(deficit - priceOf(board.victimOf(move)) - 100, depth);
  return (isTooSmall && !givesCheck(board, move)) || isRash(board, move, depth, true);
}
