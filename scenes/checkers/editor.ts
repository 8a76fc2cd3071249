import { range } from '../../engine/core/lists.js';
import { writeFen } from '../../engine/turns/checkers/fen.js';
import { findFen } from '../../engine/turns/checkers/pasted-fen.js';
import { SPELLINGS } from '../../engine/turns/checkers/spellings.js';
import { DARK_SQUARES, squareName, squareNamed } from '../../engine/turns/checkers/squares.js';
import type { CheckersOptions, Setup } from '../../engine/turns/checkers/types.js';
import { SetupError } from '../../engine/turns/setup-error.js';
import type { Arrangement, PositionEditor } from '../squares/editor.js';
import { ART } from './art.js';
import { checkersBoard, placementOf } from './board.js';

const arrangementOf = (setup: Setup): Arrangement => ({
  placement: placementOf(setup),
  toMove: setup.toMove,
  rights: [],
});

export const editor: PositionEditor<CheckersOptions, Setup> = {
  art: ART,
  pieceName: (piece, t) => checkersBoard.pieceName(piece, t),
  arrangementOf,
  read: (text, { rules }) => arrangementOf(findFen(text, rules)),
  rightsIn: () => [],

  write({ placement, toMove }, { rules }) {
    if ([...placement.keys()].some((square) => !DARK_SQUARES.includes(squareNamed(square))))
      throw new SetupError('lightSquare', 'Pieces stand on the dark squares.');
    const board = range(64).map((square) => {
      const piece = placement.get(squareName(square));
      return piece ? { player: piece.seat, king: piece.kind === 'king' } : null;
    });
    return writeFen({ board, toMove }, SPELLINGS[rules].name);
  },

  check({ placement }) {
    if (new Set([...placement.values()].map(({ seat }) => seat)).size < 2)
      throw new SetupError('noPieces', 'Each side must have a piece.');
  },
};
