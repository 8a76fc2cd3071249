import type { Attempt, Lesson } from '../../lessons/lesson.js';
import type { Side } from '../../two-seats.js';
import { nameOf, SQUARES } from '../codes.js';
import { writeFen } from '../diagram.js';
import { stateFromFen } from '../state.js';
import { PROMOTIONS, type ChessEvent, type ChessMove, type ChessState, type Diagram } from '../types.js';
import { kinglessState } from './kingless.js';

export type ChessLesson = Lesson<ChessState, ChessMove, ChessEvent>;
export type ChessAttempt = Attempt<ChessState, ChessMove, ChessEvent>;

/** `pieces` is like `Ke1 Rh1 pd7`, with Black's letters in lower case. */
function diagramWith(pieces: string, toMove: Side, castling: string): Diagram {
  const letters = new Map(pieces.split(' ').map((piece) => [piece.slice(1), piece.charAt(0)]));
  const board = SQUARES.map((square) => letters.get(nameOf(square)) ?? '.').join('');
  return { board, toMove, castling, enPassant: null, quietPlies: 0, moveNumber: 1 };
}

export const withKings = (pieces: string, castling = ''): ChessState =>
  stateFromFen(writeFen(diagramWith(pieces, 0, castling)));

export const withoutKings = (pieces: string, toMove: Side = 0): ChessState =>
  kinglessState(diagramWith(pieces, toMove, ''), { moves: [], taken: '' });

/** `line` is like `e2e4 e7e8q`. */
export const movesOf = (line: string): ChessMove[] =>
  line.split(' ').map((move) => {
    const promotion = PROMOTIONS.find((letter) => letter === move.charAt(4));
    return { from: move.slice(0, 2), to: move.slice(2, 4), ...(promotion && { promotion }) };
  });
