import { at } from '../../core/lists.js';
import { malformed } from '../../core/parse.js';
import { Board } from './board.js';
import {
  CASTLING_LETTERS,
  EMPTY,
  fromOf,
  letterOf,
  nameOf,
  NOWHERE,
  pieceLettered,
  promotionOf,
  QUEEN,
  squareNamed,
  SQUARES,
  toOf,
  WHITE,
} from './codes.js';
import { PROMOTIONS, type ChessMove, type Diagram } from './types.js';

// Between the plain JSON of states and moves, and the generator's board and codes.

export function boardOf(diagram: Diagram): Board {
  const board = new Board();
  SQUARES.forEach((square, index) => {
    const piece = pieceLettered(diagram.board.charAt(index));
    if (piece !== EMPTY) board.put(square, piece);
  });
  const rights = [...diagram.castling].reduce(
    (bits, right) => bits | (1 << CASTLING_LETTERS.indexOf(right)),
    0,
  );
  const passed = diagram.enPassant === null ? NOWHERE : squareNamed(diagram.enPassant);
  board.begin(diagram.toMove, rights, passed, diagram.quietPlies);
  return board;
}

export const diagramOf = (board: Board, moveNumber: number): Diagram => ({
  board: SQUARES.map((square) => letterOf(board.pieceAt(square))).join(''),
  toMove: board.side === WHITE ? 0 : 1,
  castling: [...CASTLING_LETTERS].filter((_, bit) => board.castling & (1 << bit)).join(''),
  enPassant: board.enPassant === NOWHERE ? null : nameOf(board.enPassant),
  quietPlies: board.quietPlies,
  moveNumber,
});

export function spellMove(code: number): ChessMove {
  const move = { from: nameOf(fromOf(code)), to: nameOf(toOf(code)) };
  return promotionOf(code) ? { ...move, promotion: at(PROMOTIONS, QUEEN - promotionOf(code)) } : move;
}

/** Those of `codes` that join the move's two squares: four for a promotion, otherwise one at most. */
export function codesAlong(codes: readonly number[], move: ChessMove): number[] {
  const [from, to] = [squareNamed(move.from), squareNamed(move.to)];
  return codes.filter((code) => fromOf(code) === from && toOf(code) === to);
}

const FEN = /^([1-8pnbrqkPNBRQK/]+) ([wb]) (K?Q?k?q?|-) ([a-h][36]|-) (\d+) (\d+)$/;

/** Reads Forsyth–Edwards notation. It checks the form, not whether the position could arise in a game. */
export function readFen(fen: string): Diagram {
  const [, placement = '', side, castling = '', passed = '', quietPlies, moveNumber] = FEN.exec(fen) ?? [];
  const ranks = placement.replace(/\d/g, (gap) => '.'.repeat(Number(gap))).split('/');
  if (ranks.length !== 8 || ranks.some((rank) => rank.length !== 8)) {
    throw malformed('A FEN record must have six fields, the first with eight ranks of eight squares.');
  }
  return {
    board: ranks.reverse().join(''),
    toMove: side === 'w' ? 0 : 1,
    castling: castling.replace('-', ''),
    enPassant: passed === '-' ? null : passed,
    quietPlies: Number(quietPlies),
    moveNumber: Number(moveNumber),
  };
}

export function writeFen({ board, toMove, castling, enPassant, quietPlies, moveNumber }: Diagram): string {
  const ranks = (board.match(/.{8}/g) ?? []).reverse().join('/');
  const placement = ranks.replace(/\.+/g, (gap) => String(gap.length));
  return [
    placement,
    toMove === 0 ? 'w' : 'b',
    castling || '-',
    enPassant ?? '-',
    quietPlies,
    moveNumber,
  ].join(' ');
}
