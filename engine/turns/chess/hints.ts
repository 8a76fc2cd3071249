import { at } from '../../core/lists.js';
import type { Reason } from '../hint.js';
import { otherSide } from '../two-seats.js';
import type { Board } from './board.js';
import { after, canMate, NAMES, netOf, POINTS, spoilsOf } from './captures.js';
import { BISHOP, CASTLE, EMPTY, fromOf, kindOf, KNIGHT, PAWN, promotionOf, rankFor, toOf } from './codes.js';
import { boardOf, codesAlong, spellMove } from './diagram.js';
import { legalMovesOf } from './generate.js';
import type { ChessMove, ChessState } from './types.js';

export { drawbackOf } from './drawbacks.js';

/** Whether the other side's last move was a capture on this move's destination. */
function takesBack({ moves, quietPlies }: ChessState, { to }: ChessMove, victim: number): boolean {
  const last = moves.at(-1);
  return last?.to === to && quietPlies === 0 && (victim !== PAWN || last.from[0] !== to[0]);
}

function mateReason(board: Board, move: number): Reason | null {
  return after(board, move, () => {
    const replies = legalMovesOf(board);
    if (replies.length === 0) return { key: board.inCheck() ? 'mate' : 'stalemate' };
    return replies.every((reply) => after(board, reply, () => canMate(board))) ? { key: 'mateNext' } : null;
  });
}

/** What the other side would have done if left alone, which a move that gives nothing away has stopped. */
function defenceReason(state: ChessState, move: number, kind: number): Reason | null {
  if (state.check) return { key: 'escapes' };
  const theirs = boardOf({ ...state, toMove: otherSide(state.toMove), enPassant: null });
  const threats = legalMovesOf(theirs).filter(
    (threat) => spoilsOf(theirs, threat) > 0 && netOf(theirs, threat) > 0,
  );
  if (canMate(theirs)) return { key: 'stopsMate' };
  if (threats.some((threat) => toOf(threat) === fromOf(move))) return { key: `saves.${at(NAMES, kind)}` };
  return threats.length > 0 ? { key: 'parries' } : null;
}

export function reasonFor(state: ChessState, played: ChessMove): Reason | null {
  const board = boardOf(state);
  const legal = legalMovesOf(board);
  const move = codesAlong(legal, played).find((code) => spellMove(code).promotion === played.promotion);
  if (move === undefined) return null;
  const mate = mateReason(board, move);
  if (mate) return mate;
  if (legal.length === 1) return { key: 'only' };
  const net = netOf(board, move);
  if (net < 0 || after(board, move, () => canMate(board))) return null;

  const victim = kindOf(board.victimOf(move));
  if (promotionOf(move)) return { key: 'promotes' };
  if (victim !== EMPTY) {
    if (takesBack(state, played, victim)) return { key: 'takesBack' };
    return { key: net >= at(POINTS, victim) ? `wins.${at(NAMES, victim)}` : net > 0 ? 'goodTrade' : 'trade' };
  }
  // A check only puts off what the other side threatens.
  if (after(board, move, () => board.inCheck())) return { key: 'check' };
  const kind = kindOf(board.pieceAt(fromOf(move)));
  const defence = defenceReason(state, move, kind);
  if (defence) return defence;
  if (move & CASTLE) return { key: 'castles' };
  const leavesHome = rankFor(board.side, fromOf(move)) === 0 && (kind === KNIGHT || kind === BISHOP);
  if (leavesHome) return { key: `develops.${at(NAMES, kind)}` };
  return { key: kind === PAWN && /[de][45]/.test(played.to) ? 'centre' : 'safe' };
}
