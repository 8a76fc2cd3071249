import { range } from '../../engine/core/lists.js';
import { writeFen } from '../../engine/turns/chess/diagram.js';
import { findFen } from '../../engine/turns/chess/pasted-fen.js';
import { castlingsIn } from '../../engine/turns/chess/setup.js';
import type { ChessOptions, Diagram } from '../../engine/turns/chess/types.js';
import type { Arrangement, PositionEditor, Right } from '../squares/editor.js';
import { squareAt } from '../squares/squares.js';
import { ART } from './art.js';
import { chessBoard, placementOf } from './board.js';

const arrangementOf = (diagram: Diagram): Arrangement => ({
  placement: placementOf(diagram),
  toMove: diagram.toMove,
  rights: [...diagram.castling, ...(diagram.enPassant ? [diagram.enPassant] : [])],
  counters: [diagram.quietPlies, diagram.moveNumber],
});

function diagramOf({ placement, toMove, rights, counters = [] }: Arrangement): Diagram {
  const letters = range(64).map((index) => {
    const piece = placement.get(squareAt(index % 8, index >> 3));
    return piece?.seat === 0 ? piece.kind.toUpperCase() : (piece?.kind ?? '.');
  });
  return {
    board: letters.join(''),
    toMove,
    castling: [...'KQkq'].filter((right) => rights.includes(right)).join(''),
    enPassant: rights.find((right) => right.length === 2) ?? null,
    quietPlies: counters[0] ?? 0,
    moveNumber: counters[1] ?? 1,
  };
}

/** The squares that a pawn may just have passed over, with another beside it to take it. */
function passedSquares({ placement, toMove }: Arrangement): string[] {
  const [rank, ahead] = toMove === 0 ? [4, 1] : [3, -1];
  const pawnOn = (file: number) => {
    const piece = placement.get(squareAt(file, rank));
    return piece?.kind === 'p' ? piece.seat : null;
  };
  return range(8)
    .filter((file) => pawnOn(file) === 1 - toMove && [pawnOn(file - 1), pawnOn(file + 1)].includes(toMove))
    .filter((file) => [1, 2].every((step) => !placement.has(squareAt(file, rank + step * ahead))))
    .map((file) => squareAt(file, rank + ahead));
}

const castling = (id: string): Right => ({
  id,
  group: 'castling',
  label: id.toLowerCase() === 'k' ? 'O-O' : 'O-O-O',
  seat: id === id.toUpperCase() ? 0 : 1,
});

export const editor: PositionEditor<ChessOptions, Diagram> = {
  art: ART,
  pieceName: (piece, t) => chessBoard.pieceName(piece, t),
  arrangementOf,
  read: (text) => arrangementOf(findFen(text)),
  write: (arrangement) => writeFen(diagramOf(arrangement)),
  rightsIn: (arrangement) => [
    ...castlingsIn(diagramOf(arrangement)).map(castling),
    ...passedSquares(arrangement).map((id) => ({ id, group: 'enPassant', label: id, isExclusive: true })),
  ],
};
