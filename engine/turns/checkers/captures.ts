import { sum } from '../../core/lists.js';
import { checkers } from './index.js';
import { jumpedBy } from './squares.js';
import type { CheckersMove, CheckersState } from './types.js';

/** The men's worth that a move takes. */
export const takenBy = (state: CheckersState, { path }: CheckersMove, kingWorth = 1): number =>
  sum(jumpedBy(state, path).map((square) => (state.board[square]?.king ? kingWorth : 1)));

export const capturesIn = (state: CheckersState): CheckersMove[] =>
  checkers.legalMoves(state).filter((move) => takenBy(state, move) > 0);

/** What the mover is ahead by, once both sides have made the best of the captures that they must make. */
export const netOf = (state: CheckersState, move: CheckersMove, kingWorth = 1): number =>
  takenBy(state, move, kingWorth) - bestNet(checkers.applyMove(state, move), kingWorth);

export function bestNet(state: CheckersState, kingWorth = 1): number {
  const captures = capturesIn(state);
  return captures.length > 0 ? Math.max(...captures.map((move) => netOf(state, move, kingWorth))) : 0;
}
