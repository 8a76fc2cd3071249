import { otherSide } from '../../two-seats.js';
import type { Board } from '../board.js';
import {
  CASTLE,
  DOUBLE_STEP,
  EMPTY,
  fromOf,
  letterOf,
  nameOf,
  promotionOf,
  QUEEN,
  squareNamed,
  toOf,
} from '../codes.js';
import { boardOf, codesAlong, diagramOf, spellMove } from '../diagram.js';
import { candidatesOf } from '../generate.js';
import { chess } from '../index.js';
import { refusalOf } from '../refusals.js';
import { sanOf } from '../san.js';
import type { ChessMove, ChessState, Diagram } from '../types.js';

/** The board itself keeps an en passant square only if a king would be safe after the capture. */
function kinglessBoard(diagram: Diagram): Board {
  const board = boardOf(diagram);
  if (diagram.enPassant !== null) board.enPassant = squareNamed(diagram.enPassant);
  return board;
}

const codesIn = (board: Board): number[] =>
  candidatesOf(board).filter((code) => !(code & CASTLE) && [EMPTY, QUEEN].includes(promotionOf(code)));

function prepare(state: ChessState, move: ChessMove): { board: Board; code: number } {
  const board = kinglessBoard(state);
  const [code] = codesAlong(codesIn(board), move);
  if (code === undefined) throw refusalOf(state, move);
  return { board, code };
}

export function kinglessState(diagram: Diagram, past: Pick<ChessState, 'moves' | 'taken'>): ChessState {
  const { toMove } = diagram;
  const status: ChessState['status'] =
    codesIn(kinglessBoard(diagram)).length > 0
      ? { kind: 'playing', turn: toMove }
      : { kind: 'finished', winner: otherSide(toMove), reason: 'blocked' };
  return { ...diagram, moves: past.moves, taken: past.taken, check: false, seen: [], status };
}

/** Chess for the first lessons: there is no check, a pawn becomes a queen, and a side that cannot move has lost. */
export const kingless: typeof chess = {
  ...chess,
  legalMoves: (state) => codesIn(kinglessBoard(state)).map(spellMove),

  applyMove(state, move) {
    const { board, code } = prepare(state, move);
    const victim = board.victimOf(code);
    board.make(code);
    const enPassant = code & DOUBLE_STEP ? nameOf((fromOf(code) + toOf(code)) >> 1) : null;
    return kinglessState(
      { ...diagramOf(board, state.moveNumber + state.toMove), enPassant },
      {
        moves: [...state.moves, spellMove(code)],
        taken: victim === EMPTY ? state.taken : state.taken + letterOf(victim),
      },
    );
  },

  narrate(before, move) {
    const { board, code } = prepare(before, move);
    return {
      by: before.toMove,
      kind: 'move',
      number: before.moveNumber,
      san: sanOf(board, code),
      capture: board.victimOf(code) !== EMPTY,
      promotion: promotionOf(code) !== EMPTY,
      ...{ castle: false, check: false, mate: false },
    };
  },
};
