import { range } from '../../../core/lists.js';
import { columnOf, DARK_SQUARES, LONG_DIAGONAL, rowOf } from '../squares.js';

// A set of dark squares is a 32-bit number: bit 0 is b8 and bit 31 is g1, four to a row. Each side sees the board
// from its own end, so its men always go up, and turning the board round reverses the bits.

export const upLeft = (set: number): number => ((set & 0x0f0f0f0f) >>> 4) | ((set & 0xe0e0e0e0) >>> 5);
export const upRight = (set: number): number => ((set & 0x07070707) >>> 3) | ((set & 0xf0f0f0f0) >>> 4);
export const downLeft = (set: number): number => ((set & 0x0f0f0f0f) << 4) | ((set & 0xe0e0e0e0) << 3);
export const downRight = (set: number): number => ((set & 0x07070707) << 5) | ((set & 0xf0f0f0f0) << 4);
export const above = (set: number): number => upLeft(set) | upRight(set);
export const below = (set: number): number => downLeft(set) | downRight(set);

export function turned(set: number): number {
  let result = 0;
  for (let left = set; left; left &= left - 1) result |= 1 << Math.clz32(left & -left);
  return result;
}

export const FAR_ROW = 0xf;
export const DIAGONAL = LONG_DIAGONAL.reduce((set, square) => set | (1 << DARK_SQUARES.indexOf(square)), 0);

/** The two ways up come first. */
const WAYS = [upLeft, upRight, downLeft, downRight];

/** By 4 × square + way: the next square as a set, which is empty at the edge. */
export const NEXT = Int32Array.from(range(32).flatMap((square) => WAYS.map((way) => way(1 << square))));

/** By 4 × square + way: every square from there to the edge. */
export const RAYS = Int32Array.from(
  range(32).flatMap((square) =>
    WAYS.map((way) => range(7).reduce((ray) => ray | way(ray), way(1 << square))),
  ),
);

/** By 32 × one square + another: a short king's steps between them. */
export const STEPS_APART = Uint8Array.from(
  DARK_SQUARES.flatMap((from) =>
    DARK_SQUARES.map((to) =>
      Math.max(Math.abs(rowOf(from) - rowOf(to)), Math.abs(columnOf(from) - columnOf(to))),
    ),
  ),
);

/** The first of the `occupied` squares along a ray, as a set. */
export function firstAlong(square: number, way: number, occupied: number): number {
  const met = (RAYS[4 * square + way] ?? 0) & occupied;
  return way < 2 && met ? 1 << (31 - Math.clz32(met)) : met & -met;
}
