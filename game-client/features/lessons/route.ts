import { range } from '../../../engine/core/lists.js';
import type { Point } from '../../../scenes/stage/geometry.js';

// The path is measured in columns: a stop takes one of them, and `ROW` of one in height.

export const ROW = 1.3;
/** How far above and below its row a stop may lie. */
const SWAY = 0.09;
/** How far a turn to the next row swings out. */
const TURN = 0.6;

/** The stops wind back and forth, from the top. */
export const stopsOf = (count: number, columns: number): Point[] =>
  range(count).map((index) => {
    const [row, step] = [Math.floor(index / columns), index % columns];
    const column = row % 2 === 0 ? step : columns - 1 - step;
    return { x: column + 0.5, y: (row + 0.5) * ROW + (column % 2 === 0 ? -SWAY : SWAY) };
  });

/** An SVG path through the stops. */
export const lineThrough = (stops: readonly Point[]): string =>
  stops
    .map(({ x, y }, index) => {
      const from = stops[index - 1];
      if (!from) return `M${x} ${y}`;
      const bend = from.x === x ? x + (x < 1 ? -TURN : TURN) : (from.x + x) / 2;
      return `C${bend} ${from.y} ${bend} ${y} ${x} ${y}`;
    })
    .join('');
