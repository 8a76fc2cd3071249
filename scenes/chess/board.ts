import { chess } from '../../engine/turns/chess/index.js';
import { whyIllegal } from '../../engine/turns/chess/refusals.js';
import type {
  ChessEvent,
  ChessMove,
  ChessOptions,
  ChessState,
  Diagram,
} from '../../engine/turns/chess/types.js';
import type { SquaresGame } from '../squares/game.js';
import {
  fileOf,
  rankOf,
  squareAt,
  SQUARES,
  type Piece,
  type Placement,
  type Square,
} from '../squares/squares.js';

export interface Chess {
  options: ChessOptions;
  view: ChessState;
  move: ChessMove;
  event: ChessEvent;
}

/** A piece's kind is its letter in lower case. */
export function pieceLettered(letter: string): Piece {
  const kind = letter.toLowerCase();
  return { seat: letter === kind ? 1 : 0, kind };
}

const letterOn = ({ board }: Diagram, square: Square): string =>
  board.charAt(8 * rankOf(square) + fileOf(square));

export const placementOf = (diagram: Diagram): Placement =>
  new Map(
    SQUARES.filter((square) => letterOn(diagram, square) !== '.').map((square) => [
      square,
      pieceLettered(letterOn(diagram, square)),
    ]),
  );

function kingToMove({ board, toMove }: Diagram): Square {
  const index = board.indexOf(toMove === 0 ? 'K' : 'k');
  return squareAt(index % 8, index >> 3);
}

/** Why a square offers no move at all. Touching an empty one is no mistake. */
function whyStuck(view: ChessState, square: Square): string | null {
  const piece = placementOf(view).get(square);
  if (!piece) return null;
  if (piece.seat !== view.toMove) return 'refusals.not-yours';
  if (piece.kind === 'k') return 'stuck.king';
  if (view.check) return 'stuck.check';
  return SQUARES.some((to) => whyIllegal(view, { from: square, to }) === 'pinned')
    ? 'stuck.pinned'
    : 'stuck.blocked';
}

/** By the king's letter and square and then the rook's, where the king lands. */
const CASTLINGS: Readonly<Record<string, Square>> = {
  Ke1Rh1: 'g1',
  Ke1Ra1: 'c1',
  ke8rh8: 'g8',
  ke8ra8: 'c8',
};

const castlingSquare = (view: ChessState, from: Square, to: Square): Square | null =>
  CASTLINGS[letterOn(view, from) + from + letterOn(view, to) + to] ?? null;

export const chessBoard: Omit<SquaresGame<Chess>, 'art'> = {
  definition: chess,
  placement: placementOf,
  routeOf: ({ from, to }) => [from, to],
  lastMove: ({ moves }) => moves.at(-1),
  pieceName: ({ seat, kind }, t) => t(`pieces.${seat}.${kind}`),
  accents: ({ view }) => (view.check ? [{ square: kingToMove(view), mark: 'check' }] : []),
  choiceOf: ({ promotion }) => promotion ?? 'p',
  landingFor: castlingSquare,

  whyNot({ view }, [from, to], t) {
    if (!from) return null;
    const key = to ? `refusals.${whyIllegal(view, { from, to })}` : whyStuck(view, from);
    return key && t(key);
  },
};
