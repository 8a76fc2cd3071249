import { at, range, sum } from '../../../engine/core/lists.js';
import type { Board } from '../../../engine/turns/chess/board.js';
import {
  EMPTY,
  isOnBoard,
  KING,
  kindOf,
  sideOf,
  squareNamed,
  SQUARES,
} from '../../../engine/turns/chess/codes.js';
import { boardOf } from '../../../engine/turns/chess/diagram.js';
import type { ChessMove, ChessState } from '../../../engine/turns/chess/index.js';
import { directionOf, slides } from '../../../engine/turns/chess/lines.js';
import type { Ply } from './subject.js';

export type ChessPly = Ply<ChessState, ChessMove>;

/** In pawns, by kind. A king outweighs any piece. */
const WORTHS = [0, 1, 3, 3, 5, 9, 100];

export const worthOn = (board: Board, square: number): number => at(WORTHS, kindOf(board.pieceAt(square)));

export const squaresOf = (board: Board, side: number): number[] =>
  SQUARES.filter((square) => board.pieceAt(square) !== EMPTY && sideOf(board.pieceAt(square)) === side);

export function leadIn(state: ChessState): number {
  const board = boardOf(state);
  const worthOf = (side: number) => sum(squaresOf(board, side).map((square) => worthOn(board, square)));
  return worthOf(board.side) - worthOf(board.side ^ 1);
}

/** Whether the piece on `from` attacks or defends a square. */
export function reaches(board: Board, from: number, to: number): boolean {
  const piece = board.pieceAt(from);
  return piece !== EMPTY && board.attacks(piece, from, to);
}

export const reaching = (board: Board, side: number, square: number): number[] =>
  squaresOf(board, side).filter((from) => reaches(board, from, square));

/** Whether an attack on a piece must be met: it is worth more than its attacker, or has no defender. */
export const threatens = (board: Board, from: number, to: number): boolean =>
  reaches(board, from, to) &&
  (worthOn(board, to) > worthOn(board, from) || reaching(board, sideOf(board.pieceAt(to)), to).length === 0);

/** The piece of the same side that the one on `front` shields from a bishop, rook or queen on `from`. */
export function behind(board: Board, from: number, front: number): number | undefined {
  if (!slides(kindOf(board.pieceAt(from))) || !reaches(board, from, front)) return undefined;
  const next = range(7)
    .map((step) => front + (step + 1) * directionOf(from, front))
    .find((square) => !isOnBoard(square) || board.pieceAt(square) !== EMPTY);
  const isShielded =
    next !== undefined && isOnBoard(next) && sideOf(board.pieceAt(next)) === sideOf(board.pieceAt(front));
  return isShielded ? next : undefined;
}

/** A ply on the move generator's boards. */
export function stepOf({ before, move, after }: ChessPly) {
  const [board, from, to] = [boardOf(before), squareNamed(move.from), squareNamed(move.to)];
  return {
    before: board,
    after: boardOf(after),
    side: board.side,
    from,
    to,
    /** In pawns; 0 if it takes nothing. */
    takes: after.taken === before.taken ? 0 : Math.max(1, worthOn(board, to)),
    checks: after.check,
    promotes: move.promotion !== undefined,
    byKing: kindOf(board.pieceAt(from)) === KING,
  };
}

export type Step = ReturnType<typeof stepOf>;
