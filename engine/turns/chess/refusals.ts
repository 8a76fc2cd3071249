import { at } from '../../core/lists.js';
import { RuleError } from '../../core/rule-error.js';
import type { Board } from './board.js';
import {
  CASTLE,
  EMPTY,
  forwardFor,
  KING,
  kindOf,
  kingHome,
  longRight,
  PAWN,
  rankFor,
  shortRight,
  sideOf,
  squareNamed,
} from './codes.js';
import { boardOf, codesAlong } from './diagram.js';
import { candidatesOf, isLegal } from './generate.js';
import { bearsOn } from './lines.js';
import type { ChessMove, ChessState } from './types.js';

export const REFUSALS = {
  'no-piece': 'there is no piece to move',
  'not-yours': 'that piece belongs to the other side',
  'own-piece': 'one of your own pieces stands there',
  'pawn-way': 'a pawn moves one square forward, or two on its first move',
  'knight-way': 'a knight moves two squares one way and one square across',
  'bishop-way': 'a bishop moves along diagonals',
  'rook-way': 'a rook moves along ranks and files',
  'queen-way': 'a queen moves along ranks, files and diagonals',
  'king-way': 'a king moves one square at a time',
  blocked: 'another piece is in the way',
  'pawn-blocked': 'a pawn cannot take straight ahead',
  'nothing-to-take': 'a pawn moves diagonally only to take',
  'in-check': 'the king would still be in check',
  'into-check': 'the king would be under attack there',
  pinned: 'it would expose the king to check',
  'castle-moved': 'castling needs a king and a rook that have not moved',
  'castle-blocked': 'castling needs empty squares between the king and the rook',
  'castle-in-check': 'a king in check cannot castle',
  'castle-attacked': 'a castling king cannot cross or land on an attacked square',
  'promotion-needed': 'a pawn that reaches the last rank needs a promotion: q, r, b or n',
  'promotion-refused': 'only a pawn that reaches the last rank is promoted',
} as const;

export type Refusal = keyof typeof REFUSALS;

const WAYS = ['pawn-way', 'knight-way', 'bishop-way', 'rook-way', 'queen-way', 'king-way'] as const;

function whyNotPawn(board: Board, from: number, to: number): Refusal {
  const forward = forwardFor(board.side);
  if (bearsOn(board.pieceAt(from), from, to)) return 'nothing-to-take';
  if (to === from + forward) return 'pawn-blocked';
  if (to !== from + 2 * forward || rankFor(board.side, from) !== 1) return 'pawn-way';
  return board.isClearBetween(from, to) ? 'pawn-blocked' : 'blocked';
}

/** Why the piece cannot get there at all. */
function whyOutOfReach(board: Board, from: number, to: number): Refusal {
  const { side } = board;
  const piece = board.pieceAt(from);
  if (piece === EMPTY) return 'no-piece';
  if (sideOf(piece) !== side) return 'not-yours';
  if (kindOf(piece) === KING && from === kingHome(side) && Math.abs(to - from) === 2) {
    return board.castling & (to > from ? shortRight(side) : longRight(side))
      ? 'castle-blocked'
      : 'castle-moved';
  }
  if (board.pieceAt(to) !== EMPTY && sideOf(board.pieceAt(to)) === side) return 'own-piece';
  if (kindOf(piece) === PAWN) return whyNotPawn(board, from, to);
  return bearsOn(piece, from, to) ? 'blocked' : at(WAYS, kindOf(piece) - PAWN);
}

function wasJustPassed(board: Board, square: number, last: ChessMove | undefined): boolean {
  const forward = forwardFor(board.side);
  if (!last || squareNamed(last.from) !== square + forward || squareNamed(last.to) !== square - forward)
    return false;
  return kindOf(board.pieceAt(square - forward)) === PAWN;
}

/** Why a move that is not among the legal ones is refused. */
export function whyIllegal(state: ChessState, move: ChessMove): Refusal {
  const board = boardOf(state);
  const [from, to] = [squareNamed(move.from), squareNamed(move.to)];
  const [code] = codesAlong(candidatesOf(board), move);
  const inCheck = board.inCheck();
  if (code === undefined) {
    const reason = whyOutOfReach(board, from, to);
    // The board forgets an en passant capture that the king's safety forbids.
    if (reason !== 'nothing-to-take' || !wasJustPassed(board, to, state.moves.at(-1))) return reason;
    return inCheck ? 'in-check' : 'pinned';
  }
  if (isLegal(board, code, inCheck)) return move.promotion ? 'promotion-refused' : 'promotion-needed';
  if (code & CASTLE) return inCheck ? 'castle-in-check' : 'castle-attacked';
  if (from === board.kingOf(board.side)) return 'into-check';
  return inCheck ? 'in-check' : 'pinned';
}

export function refusalOf(state: ChessState, move: ChessMove): RuleError {
  const reason = whyIllegal(state, move);
  return new RuleError(reason, `The move from ${move.from} to ${move.to} is illegal: ${REFUSALS[reason]}.`);
}
