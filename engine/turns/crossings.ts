import { asInteger, asObject } from '../core/parse.js';
import { pick, type Random } from '../core/random.js';
import { RuleError } from '../core/rule-error.js';
import { turnOf, type Position } from './contract.js';
import type { Side } from './two-seats.js';

// For games played on the crossings of a square grid.

/** Counted from 0 at the top left. */
export interface Crossing {
  readonly x: number;
  readonly y: number;
}

export interface CrossingsPosition extends Position<Side> {
  readonly size: number;
  /** A letter for each crossing, row by row. */
  readonly board: string;
}

/** The letter of a crossing that can be played. */
export const OPEN = '.';

export const crossingAt = (index: number, size: number): Crossing => ({
  x: index % size,
  y: Math.floor(index / size),
});

/** The id of a crossing's target on the board. */
export const crossingId = ({ x, y }: Crossing): string => `${x},${y}`;

export function parseCrossing(raw: unknown, largestSize: number): Crossing {
  const { x, y } = asObject(raw, 'A move');
  return {
    x: asInteger(x, 'The column x', 0, largestSize - 1),
    y: asInteger(y, 'The row y', 0, largestSize - 1),
  };
}

/** Where a crossing is in the board's letters. One that is off the board is refused. */
export function indexOn({ size }: CrossingsPosition, { x, y }: Crossing): number {
  if (x < 0 || y < 0 || x >= size || y >= size) {
    throw new RuleError('off-board', `Point ${x},${y} is off the ${size}×${size} board.`);
  }
  return y * size + x;
}

export function openCrossings(position: CrossingsPosition): Crossing[] {
  const { size, board } = position;
  const open: Crossing[] = [];
  if (turnOf(position) === null) return open;
  for (let index = board.indexOf(OPEN); index >= 0; index = board.indexOf(OPEN, index + 1))
    open.push(crossingAt(index, size));
  return open;
}

/** Any open crossing within two steps of the last move, or failing that any at all. */
export function crossingNearby(
  position: CrossingsPosition & { readonly last: Crossing | null },
  random: Random,
): Crossing {
  const { x, y } = position.last ?? { x: position.size >> 1, y: position.size >> 1 };
  const open = openCrossings(position);
  const near = open.filter((crossing) => Math.abs(crossing.x - x) <= 2 && Math.abs(crossing.y - y) <= 2);
  return pick(random, near.length > 0 ? near : open);
}

/** The board with `letter` on each of these crossings. */
export function boardWith(size: number, letter: string, crossings: readonly Crossing[]): string {
  const letters = [...OPEN.repeat(size * size)];
  for (const { x, y } of crossings) letters[y * size + x] = letter;
  return letters.join('');
}
