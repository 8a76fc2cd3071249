import { byStar, NOTHING, SHAPE_COUNT, shapeIn } from './shapes.js';

// A position is worth the sum of its free crossings, and a crossing the sum of each two shapes that meet there.
// The side to move has one set of weights and the side that waits another. The first weight is for having the move.

/** A lead of this much stands for odds of e to 1. */
export const SCALE = 200;
/** Weights are this many times finer than scores, since hundreds of them add up. */
export const FINENESS = 8;

const PAIRS = (SHAPE_COUNT * (SHAPE_COUNT + 1)) / 2;
export const TURN = 0;
export const MOVING = 0;
export const WAITING = PAIRS;
export const TERM_COUNT = 2 * PAIRS;

export const pairOf = (one: number, other: number): number =>
  one < other ? pairOf(other, one) : (one * (one + 1)) / 2 + other;

/** The terms of a star, from MOVING or from WAITING. */
export function termsIn(star: number): number[] {
  const terms: number[] = [];
  for (let line = 1; line < 4; line++)
    for (let other = 0; other < line; other++) terms.push(pairOf(shapeIn(star, line), shapeIn(star, other)));
  return terms.filter((term) => term !== pairOf(NOTHING, NOTHING));
}

export interface Worth {
  readonly turn: number;
  /** By star. */
  readonly moving: Int16Array;
  readonly waiting: Int16Array;
}

export function worthFrom(weights: Int16Array): Worth {
  const tableFrom = (first: number) => {
    const of = (one: number, other: number) =>
      one || other ? (weights[first + pairOf(one, other)] ?? 0) : 0;
    return byStar((a, b, c, d) => of(a, b) + of(a, c) + of(a, d) + of(b, c) + of(b, d) + of(c, d));
  };
  return { turn: weights[TURN] ?? 0, moving: tableFrom(MOVING), waiting: tableFrom(WAITING) };
}
