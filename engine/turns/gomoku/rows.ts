import type { Crossing, CrossingsPosition } from '../crossings.js';
import type { Pair } from '../two-seats.js';

/** Seat 0 is Black. */
export const STONES: Pair<string> = ['b', 'w'];
export const WINNING_LENGTH = 5;
export const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
] as const;

export interface Row {
  readonly length: number;
  readonly ends: Pair<Crossing>;
}

/** The longest unbroken row of the stone on `from`. */
export function longestRow({ size, board }: Pick<CrossingsPosition, 'size' | 'board'>, from: Crossing): Row {
  const letterAt = ({ x, y }: Crossing) => (x >= 0 && x < size ? board[y * size + x] : undefined);
  const endTowards = (dx: number, dy: number): Crossing => {
    let end = from;
    while (letterAt({ x: end.x + dx, y: end.y + dy }) === letterAt(from))
      end = { x: end.x + dx, y: end.y + dy };
    return end;
  };
  const rows = DIRECTIONS.map(([dx, dy]): Row => {
    const [first, last] = [endTowards(-dx, -dy), endTowards(dx, dy)];
    return { length: 1 + Math.max(last.x - first.x, Math.abs(last.y - first.y)), ends: [first, last] };
  });
  return rows.reduce((longest, row) => (row.length > longest.length ? row : longest));
}
