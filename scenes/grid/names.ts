import type { Point } from '../stage/geometry.js';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** A to Z, then AA, AB … */
export const columnName = (x: number): string =>
  (x < LETTERS.length ? '' : columnName(Math.floor(x / LETTERS.length) - 1)) +
  LETTERS.charAt(x % LETTERS.length);

/** What people call a crossing: D4. Rows count from the top. */
export const crossingName = ({ x, y }: Point): string => `${columnName(x)}${y + 1}`;

export { crossingId } from '../../engine/turns/crossings.js';

export function crossingOf(id: string): Point | null {
  const [, x, y] = /^(\d+),(\d+)$/.exec(id) ?? [];
  return x && y ? { x: Number(x), y: Number(y) } : null;
}
