import type { Board } from './board.js';
import {
  CASTLE,
  EMPTY,
  fileOf,
  fromOf,
  kindOf,
  letterOf,
  nameOf,
  PAWN,
  promotionOf,
  rankOf,
  toOf,
} from './codes.js';
import { legalMovesOf } from './generate.js';

/** As much of a piece's origin as tells it from its twins that could go to the same square. */
function originOf(board: Board, move: number): string {
  const from = fromOf(move);
  const twins = legalMovesOf(board)
    .filter((other) => other !== move && toOf(other) === toOf(move))
    .map(fromOf)
    .filter((square) => board.pieceAt(square) === board.pieceAt(from));
  const name = nameOf(from);
  if (twins.length === 0) return '';
  if (twins.every((twin) => fileOf(twin) !== fileOf(from))) return name.charAt(0);
  return twins.every((twin) => rankOf(twin) !== rankOf(from)) ? name.charAt(1) : name;
}

/** A legal move in standard algebraic notation, without the sign for check or mate. */
export function sanOf(board: Board, move: number): string {
  const [from, to] = [fromOf(move), toOf(move)];
  if (move & CASTLE) return to > from ? 'O-O' : 'O-O-O';
  const kind = kindOf(board.pieceAt(from));
  const takes = board.victimOf(move) === EMPTY ? '' : 'x';
  if (kind !== PAWN) return letterOf(kind) + originOf(board, move) + takes + nameOf(to);
  const promotion = promotionOf(move) ? `=${letterOf(promotionOf(move))}` : '';
  return (takes && nameOf(from).charAt(0)) + takes + nameOf(to) + promotion;
}
