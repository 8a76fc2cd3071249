import type { Point } from './geometry.js';

/** For each accessible board, which of its buttons lies at a point of the window. Measuring 900 of them is slow. */
export const buttonFinders = new WeakMap<Element, (point: Point) => Element | undefined>();
