import {
  checkers,
  type CheckersEvent,
  type CheckersMove,
  type CheckersOptions,
  type CheckersState,
} from '../../engine/turns/checkers/index.js';
import { whyRefused } from '../../engine/turns/checkers/refusals.js';
import { jumpedBy, squareName, squareNamed } from '../../engine/turns/checkers/squares.js';
import type { Setup } from '../../engine/turns/checkers/types.js';
import type { Accent, SquaresGame } from '../squares/game.js';
import type { Piece, Placement } from '../squares/squares.js';
import type { BoardFrame } from '../turns/board-scene.js';

export interface Checkers {
  options: CheckersOptions;
  view: CheckersState;
  move: CheckersMove;
  event: CheckersEvent;
}

export const placementOf = ({ board }: Setup): Placement =>
  new Map(
    board.flatMap((checker, square): [string, Piece][] =>
      checker ? [[squareName(square), { seat: checker.player, kind: checker.king ? 'king' : 'man' }]] : [],
    ),
  );

export const mustJump = ({ view, legalMoves }: BoardFrame<Checkers>): boolean =>
  legalMoves.some(({ path }) => jumpedBy(view, path).length > 0);

export const checkersBoard: Omit<SquaresGame<Checkers>, 'art'> = {
  definition: checkers,
  placement: placementOf,
  routeOf: ({ path }) => path.map(squareName),
  lastMove: ({ moves }) => moves.at(-1),
  pieceName: ({ seat, kind }, t) => t(`pieces.${kind}${seat}`),

  accents(frame, entered) {
    const all = (squares: Iterable<number>, mark: Accent['mark']) =>
      [...squares].map((square) => ({ square: squareName(square), mark }));
    if (entered.length > 1) return all(jumpedBy(frame.view, entered.map(squareNamed)), 'struck');
    const movable = new Set(frame.legalMoves.flatMap(({ path }) => path.slice(0, 1)));
    return all(movable, mustJump(frame) ? 'urgent' : 'ring').filter(({ square }) => square !== entered[0]);
  },

  whyNot: ({ view }, attempt, t) => t(`refusals.${whyRefused(view, attempt.map(squareNamed))}`),
};
