import { turnOf, type GameDefinition, type Position } from '../../engine/turns/contract.js';
import { foresee } from '../../engine/turns/step.js';
import { otherSide, type Side } from '../../engine/turns/two-seats.js';
import type { BoardFrame, TwoSeatTypes } from '../turns/board-scene.js';

/** The seat that can enter its next move while the other thinks, if there is one. */
export function premoverOf(
  frame: Pick<BoardFrame<TwoSeatTypes>, 'view' | 'seats' | 'waits' | 'confirms' | 'preferences'>,
): Side | null {
  const turn = turnOf(frame.view);
  if (!frame.waits || frame.confirms || frame.preferences.premoves === 'off' || turn === null) return null;
  return frame.seats.includes(turn) ? null : otherSide(turn);
}

/** Every move that is legal after some reply of the side to move, so no game needs rules of its own for them. */
export function premovesIn(game: GameDefinition, view: Position<Side>): object[] {
  const turn = turnOf(view);
  if (turn === null) return [];
  const moves = game.legalMoves(view, turn).flatMap((reply) => {
    const after = foresee(game, view, turn, reply)?.state;
    return after ? game.legalMoves(after, otherSide(turn)) : [];
  });
  return [...new Map(moves.map((move) => [JSON.stringify(move), move])).values()];
}
