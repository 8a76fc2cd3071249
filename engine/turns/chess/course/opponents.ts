import { bestBy } from '../../../core/lists.js';
import type { Random } from '../../../core/random.js';
import type { ChessMove, ChessState } from '../types.js';
import { kingless } from './kingless.js';

/** The share of its turns on which the opponent in the pawns' game notices that it can take. */
const NOTICES_CAPTURES = 0.5;

const takes = (state: ChessState, move: ChessMove): boolean =>
  kingless.applyMove(state, move).taken !== state.taken;

export const capturesIn = (state: ChessState): ChessMove[] =>
  kingless.legalMoves(state).filter((move) => takes(state, move));

/** Takes whatever it can, which shows why a move was not safe. */
export const greedyMove = (state: ChessState): ChessMove =>
  bestBy(kingless.legalMoves(state), (move) => Number(takes(state, move)));

/** Has no plan and overlooks half of its captures, but takes the last step when it is there. */
export function gentleMove(state: ChessState, random: Random): ChessMove {
  const captureWorth = random() < NOTICES_CAPTURES ? 1 : -1;
  return bestBy(
    kingless.legalMoves(state),
    (move) => (move.promotion ? 3 : 0) + (takes(state, move) ? captureWorth : 0) + random(),
  );
}
