import { worstOf, type Dangers, type Loss, type Threat } from '../learning/dangers.js';
import { otherSide } from '../two-seats.js';
import type { Board } from './board.js';
import { EMPTY, forwardFor, fromOf, KING, kindOf, nameOf, toOf } from './codes.js';
import { boardOf, codesAlong, spellMove } from './diagram.js';
import { legalMovesOf } from './generate.js';
import { after, canMate, isMated, netOf, spoilsOf } from './captures.js';
import type { ChessMove, ChessState } from './types.js';

/** More than all the pieces are worth. */
const MATE_COST = 200;

/** A pawn that is taken en passant stands beside the one that takes it. */
const victimsSquare = (board: Board, move: number): number =>
  board.pieceAt(toOf(move)) === EMPTY ? toOf(move) - forwardFor(board.side) : toOf(move);

/** The mates of the side to move, and the captures by which it would gain. */
function lossesTo(board: Board): Loss[] {
  const by = board.side;
  return legalMovesOf(board).flatMap((move): Loss[] => {
    const loss = (kind: Threat['kind'], cost: number, victim: number): Loss[] => [
      {
        cost,
        threat: { kind, by, route: [fromOf(move), toOf(move)].map(nameOf), victims: [nameOf(victim)] },
      },
    ];
    if (after(board, move, () => isMated(board))) return loss('mate', MATE_COST, board.kingOf(by ^ 1));
    const cost = board.victimOf(move) === EMPTY ? 0 : netOf(board, move);
    // A piece whose capture allows a mate is bait.
    if (cost <= 0 || after(board, move, () => canMate(board))) return [];
    return loss('capture', cost, victimsSquare(board, move));
  });
}

const threatsOf = (board: Board): Threat[] => lossesTo(board).map(({ threat }) => threat);

/** A side in check cannot stand still, so what counts is that which the king's flight leaves behind, as in a fork. */
function threatsBesideCheck(board: Board): Threat[] {
  const flights = legalMovesOf(board).filter((move) => kindOf(board.pieceAt(fromOf(move))) === KING);
  const [first = [], ...others] = flights.map((move) => after(board, move, () => threatsOf(board)));
  return first.filter(
    ({ kind, victims }) =>
      kind === 'capture' && others.every((threats) => threats.some((each) => each.victims[0] === victims[0])),
  );
}

export const dangers: Dangers<ChessState, ChessMove> = {
  threatsIn: (state) =>
    state.check
      ? threatsBesideCheck(boardOf(state))
      : threatsOf(boardOf({ ...state, toMove: otherSide(state.toMove), enPassant: null })),

  lossAfter(state, played) {
    const board = boardOf(state);
    const move = codesAlong(legalMovesOf(board), played).find(
      (code) => spellMove(code).promotion === played.promotion,
    );
    if (move === undefined) return null;
    return worstOf(
      after(board, move, () => lossesTo(board)),
      spoilsOf(board, move),
    );
  },
};
