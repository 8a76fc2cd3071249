import { at, range } from '../../../core/lists.js';
import {
  CLOSED_FOUR,
  CLOSED_THREE,
  CLOSED_TWO,
  FULL_ROW,
  OPEN_FOUR,
  OPEN_THREE,
  OPEN_TWO,
  SHAPE_COUNT,
} from './shapes.js';

// A star is what a stone on a free crossing would make along its four lines together, in whatever order.

/** By star: its four shapes, the best first. Star 0 is dead on every line, as a crossing that is taken is. */
export const STAR_SHAPES: readonly (readonly number[])[] = range(SHAPE_COUNT).flatMap((a) =>
  range(a + 1).flatMap((b) => range(b + 1).flatMap((c) => range(c + 1).map((d) => [a, b, c, d]))),
);
export const STAR_COUNT = STAR_SHAPES.length;

// A grade is a coarse class of stars, by their two best shapes. These are the first of each kind.
/** An open two. */
export const LIVE = 2;
/** An open three: from here on, a move is a threat that must be answered. */
export const THREE = 7;
export const FOUR = 11;
/** A four that also makes a three, so that another four can follow. */
export const FOUR_AND_MORE = 13;
/** Two ways to five: an open four, or two fours. */
export const FORK = 14;
export const FIVE = 15;
export const GRADE_COUNT = 16;

export function gradeOf(shapes: readonly number[]): number {
  const [best, second] = [at(shapes, 0), at(shapes, 1)];
  const secondReaches = (...steps: number[]) => steps.filter((step) => second >= step).length;
  if (best === FULL_ROW) return FIVE;
  if (best === OPEN_FOUR) return FORK;
  if (best === CLOSED_FOUR) return FOUR + secondReaches(OPEN_TWO, CLOSED_THREE, CLOSED_FOUR);
  if (best >= OPEN_THREE) return THREE + secondReaches(OPEN_TWO, CLOSED_THREE, OPEN_THREE);
  if (best >= CLOSED_THREE) return LIVE + 2 + secondReaches(OPEN_TWO, CLOSED_THREE);
  return best >= OPEN_TWO ? LIVE + secondReaches(OPEN_TWO) : Number(best === CLOSED_TWO);
}

/** A graded star is the star above four bits for its grade. */
export const starIn = (graded: number): number => (graded >> 4) & 0x7ff;
export const gradeIn = (graded: number): number => graded & 0xf;

/** By four shapes of four bits each. */
const GRADED_STARS = new Uint16Array(0x10000);
function enterEveryOrder(graded: number, shapes: readonly number[], key: number): void {
  if (shapes.length === 0) GRADED_STARS[key] = graded;
  shapes.forEach((shape, index) => {
    if (shape === shapes[index - 1]) return;
    enterEveryOrder(
      graded,
      shapes.filter((_, other) => other !== index),
      (key << 4) | shape,
    );
  });
}
STAR_SHAPES.forEach((shapes, star) => enterEveryOrder((star << 4) | gradeOf(shapes), shapes, 0));

/** `lines` has a byte for each line of a crossing, as `shapesIn` gives it. */
export function gradedStarOf(lines: number, seat: number): number {
  const own = (lines >> (4 * seat)) & 0x0f0f0f0f;
  return GRADED_STARS[(own | (own >> 12)) & 0xffff] ?? 0;
}
