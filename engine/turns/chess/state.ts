import { moverOf, type Status } from '../contract.js';
import { otherSide, type Side } from '../two-seats.js';
import type { Board } from './board.js';
import { CASTLE, EMPTY, letterOf } from './codes.js';
import { boardOf, codesAlong, diagramOf, readFen, spellMove } from './diagram.js';
import { legalMovesOf } from './generate.js';
import { isDeadPosition, QUIET_PLY_LIMIT } from './material.js';
import { refusalOf } from './refusals.js';
import { sanOf } from './san.js';
import type { ChessEvent, ChessMove, ChessState } from './types.js';

export const OPENING_FEN = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';

type Past = Pick<ChessState, 'moves' | 'taken' | 'seen'>;

const drawn = (reason: 'stalemate' | 'material' | 'repetition' | 'fifty-moves'): Status<Side> => ({
  kind: 'finished',
  winner: null,
  reason,
});

function statusOf(board: Board, toMove: Side, seen: readonly number[]): Status<Side> {
  // Mate stands even on the move that would have drawn by the fifty-move rule.
  if (legalMovesOf(board).length === 0) {
    return board.inCheck()
      ? { kind: 'finished', winner: otherSide(toMove), reason: 'checkmate' }
      : drawn('stalemate');
  }
  if (isDeadPosition(board)) return drawn('material');
  if (seen.filter((key) => key === board.key).length >= 2) return drawn('repetition');
  return board.quietPlies >= QUIET_PLY_LIMIT ? drawn('fifty-moves') : { kind: 'playing', turn: toMove };
}

function stateOf(board: Board, moveNumber: number, past: Past): ChessState {
  const diagram = diagramOf(board, moveNumber);
  return { ...diagram, check: board.inCheck(), ...past, status: statusOf(board, diagram.toMove, past.seen) };
}

export function stateFromFen(fen: string): ChessState {
  const diagram = readFen(fen);
  return stateOf(boardOf(diagram), diagram.moveNumber, { moves: [], taken: '', seen: [] });
}

/** The move's code, and a board on which to make it. */
function prepare(state: ChessState, move: ChessMove): { board: Board; code: number } {
  const board = boardOf(state);
  const code = codesAlong(legalMovesOf(board), move).find(
    (legal) => spellMove(legal).promotion === move.promotion,
  );
  if (code === undefined) throw refusalOf(state, move);
  return { board, code };
}

export function stateAfter(state: ChessState, move: ChessMove): ChessState {
  const mover = moverOf(state);
  const { board, code } = prepare(state, move);
  const { key } = board;
  const victim = board.victimOf(code);
  board.make(code);
  return stateOf(board, state.moveNumber + mover, {
    moves: [...state.moves, spellMove(code)],
    taken: victim === EMPTY ? state.taken : state.taken + letterOf(victim),
    seen: board.quietPlies === 0 ? [] : [...state.seen, key],
  });
}

export function eventOf(before: ChessState, move: ChessMove, { check, status }: ChessState): ChessEvent {
  const { board, code } = prepare(before, move);
  const mate = status.kind === 'finished' && status.reason === 'checkmate';
  return {
    by: before.toMove,
    kind: 'move',
    number: before.moveNumber,
    san: sanOf(board, code) + (mate ? '#' : check ? '+' : ''),
    capture: board.victimOf(code) !== EMPTY,
    castle: (code & CASTLE) !== 0,
    promotion: move.promotion !== undefined,
    check,
    mate,
  };
}
