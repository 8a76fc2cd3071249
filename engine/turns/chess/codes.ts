// Pieces, squares and moves as small integers, for the move generator and the search.

/** A side is a seat number. */
export const WHITE = 0;
export const BLACK = 1;

export const EMPTY = 0;
export const PAWN = 1;
export const KNIGHT = 2;
export const BISHOP = 3;
export const ROOK = 4;
export const QUEEN = 5;
export const KING = 6;

export const pieceOf = (side: number, kind: number): number => (side << 3) | kind;
export const sideOf = (piece: number): number => piece >> 3;
export const kindOf = (piece: number): number => piece & 7;

/** Indexed by piece. */
const LETTERS = '.PNBRQK  pnbrqk';
export const letterOf = (piece: number): string => LETTERS.charAt(piece);
export const pieceLettered = (letter: string): number => LETTERS.indexOf(letter);

// A square is 16 × rank + file ("0x88"), so one mask tells whether a step has left the board.
export const SQUARE_SPACE = 128;
export const NOWHERE = -1;

export const squareAt = (file: number, rank: number): number => (rank << 4) | file;
export const fileOf = (square: number): number => square & 7;
export const rankOf = (square: number): number => square >> 4;
export const isOnBoard = (square: number): boolean => (square & 0x88) === 0;
/** 0 for a dark square, 1 for a light one. */
export const shadeOf = (square: number): number => (square ^ (square >> 4)) & 1;
/** The rank as `side` counts it: 0 is home, and pawns promote on 7. */
export const rankFor = (side: number, square: number): number => rankOf(square) ^ (side * 7);
/** The step that takes a pawn of `side` forward. */
export const forwardFor = (side: number): number => 16 - 32 * side;

/** a1, b1 … h8: the order of a state's `board`. */
export const SQUARES: readonly number[] = Array.from({ length: 64 }, (_, i) => squareAt(i & 7, i >> 3));

/** A square's place in `SQUARES`. */
export const indexOf = (square: number): number => (square + (square & 7)) >> 1;

export const nameOf = (square: number): string => `${'abcdefgh'.charAt(fileOf(square))}${rankOf(square) + 1}`;
export const squareNamed = (name: string): number => squareAt(name.charCodeAt(0) - 97, Number(name[1]) - 1);

// A move is its origin, its destination, the kind that it promotes to and at most one of these flags.
export const DOUBLE_STEP = 1 << 17;
export const EN_PASSANT = 1 << 18;
export const CASTLE = 1 << 19;
export const NO_MOVE = 0;

export const moveOf = (from: number, to: number): number => from | (to << 7);
export const promoting = (move: number, kind: number): number => move | (kind << 14);
export const fromOf = (move: number): number => move & 127;
export const toOf = (move: number): number => (move >> 7) & 127;
export const promotionOf = (move: number): number => (move >> 14) & 7;

/** Castling rights are bits in this order. */
export const CASTLING_LETTERS = 'KQkq';
export const shortRight = (side: number): number => 1 << (2 * side);
export const longRight = (side: number): number => 2 << (2 * side);
export const kingHome = (side: number): number => squareAt(4, side * 7);
