import { range } from '../../engine/core/lists.js';
import type { Side } from '../../engine/turns/two-seats.js';

/** `a1` to `h8`. It is also the square's target id. */
export type Square = string;

export const FILES = 'abcdefgh';

/** Files and ranks count from 0. */
export const squareAt = (file: number, rank: number): Square => `${FILES.charAt(file)}${rank + 1}`;
export const fileOf = (square: Square): number => FILES.indexOf(square.charAt(0));
export const rankOf = (square: Square): number => Number(square.charAt(1)) - 1;

/** In reading order, as White sees them: a8, b8 … h1. */
export const SQUARES: readonly Square[] = range(64).map((index) => squareAt(index % 8, 7 - (index >> 3)));

export interface Piece {
  readonly seat: Side;
  /** The game's own word for it: `man`, `q`. */
  readonly kind: string;
}

export type Placement = ReadonlyMap<Square, Piece>;

/** A move's origin and every square that it lands on. */
export type Route = readonly Square[];

export const samePiece = (a: Piece | undefined, b: Piece | undefined): boolean =>
  a?.seat === b?.seat && a?.kind === b?.kind;

export const samePlacement = (a: Placement, b: Placement): boolean =>
  a.size === b.size && [...a].every(([square, piece]) => samePiece(piece, b.get(square)));
