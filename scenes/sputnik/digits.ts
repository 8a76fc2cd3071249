import { at, range } from '../../engine/core/lists.js';
import type { Point, Rect } from '../stage/geometry.js';

const PLACES = 4;

/** Bars a to g: the top, then clockwise, then the middle. */
const BARS_OF_DIGIT = [
  'abcdef',
  'bc',
  'abdeg',
  'abcdg',
  'bcfg',
  'acdfg',
  'acdefg',
  'abc',
  'abcdefg',
  'abcdfg',
];
/** Where each bar starts and ends, in widths and half-heights of a digit. */
const BAR_ENDS = {
  a: [0, 0, 1, 0],
  b: [1, 0, 1, 1],
  c: [1, 1, 1, 2],
  d: [0, 2, 1, 2],
  e: [0, 1, 0, 2],
  f: [0, 0, 0, 1],
  g: [0, 1, 1, 1],
} as const;
const SLANT = 0.09;

/** A row of seven-segment digits. */
export interface Counter {
  readonly name: string;
  readonly area: Rect;
}

export const SCORE: Counter = { name: 'score', area: { x: 420, y: 12, width: 142, height: 44 } };
export const BEST: Counter = { name: 'best', area: { x: 326, y: 366, width: 72, height: 22 } };

/** The bars that show a number. Like the toy's own counter it wraps after 9999, and then keeps its zeros. */
export function litBars({ name }: Counter, value: number): string[] {
  const shown = String(value).slice(-PLACES);
  return [...shown].flatMap((digit, index) =>
    [...at(BARS_OF_DIGIT, Number(digit))].map((bar) => `${name}-${PLACES - shown.length + index}${bar}`),
  );
}

/** Every bar of a counter, as a slanted hexagon. */
export function barsOf({ name, area }: Counter): { id: string; corners: Point[] }[] {
  const half = area.height * 0.068;
  const gap = half * 0.3;
  const [pitch, width, reach] = [area.width / PLACES, area.height * 0.46, area.height / 2 - half];
  return range(PLACES).flatMap((place) =>
    Object.entries(BAR_ENDS).map(([bar, [x0, y0, x1, y1]]) => {
      const length = x0 === x1 ? reach : width;
      const outline = [
        [gap, 0],
        [gap + half, -half],
        [length - gap - half, -half],
        [length - gap, 0],
        [length - gap - half, half],
        [gap + half, half],
      ] as const;
      const corners = outline.map(([along, across]) => {
        const x = x0 * width + (y0 === y1 ? along : across);
        const y = y0 * reach + (y0 === y1 ? across : along);
        return { x: area.x + half + place * pitch + x + (2 * reach - y) * SLANT, y: area.y + half + y };
      });
      return { id: `${name}-${place}${bar}`, corners };
    }),
  );
}
