import { at } from '../../core/lists.js';
import type { Board } from './board.js';
import { kindOf, promotionOf } from './codes.js';
import { legalMovesOf } from './generate.js';

/** By kind: its name in the words, and its worth in pawns. */
export const NAMES = ['', 'p', 'n', 'b', 'r', 'q', 'k'];
export const POINTS = [0, 1, 3, 3, 5, 9, 0];
/** How many captures in a row are followed. */
const EXCHANGE_PLIES = 8;

export function after<T>(board: Board, move: number, look: () => T): T {
  board.make(move);
  const seen = look();
  board.unmake(move);
  return seen;
}

export const spoilsOf = (board: Board, move: number): number =>
  at(POINTS, kindOf(board.victimOf(move))) + Math.max(0, at(POINTS, promotionOf(move)) - 1);

/** The pawns' worth that the side to move can gain by captures alone, if that lies between `least` and `most`. */
export function bestGain(board: Board, least = 0, most = Infinity, plies = EXCHANGE_PLIES): number {
  let best = Math.max(0, least);
  if (plies === 0 || best >= most) return best;
  const captures = legalMovesOf(board)
    .map((move) => ({ move, spoils: spoilsOf(board, move) }))
    .sort((a, b) => b.spoils - a.spoils);
  for (const { move, spoils } of captures) {
    if (spoils <= best || best >= most) break;
    const lost = after(board, move, () => bestGain(board, spoils - most, spoils - best, plies - 1));
    best = Math.max(best, spoils - lost);
  }
  return best;
}

export const netOf = (board: Board, move: number): number =>
  spoilsOf(board, move) - after(board, move, () => bestGain(board));

export const isMated = (board: Board): boolean => board.inCheck() && legalMovesOf(board).length === 0;

export const canMate = (board: Board): boolean =>
  legalMovesOf(board).some((move) => after(board, move, () => isMated(board)));
