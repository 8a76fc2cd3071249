import { at, range, sum } from '../../../core/lists.js';
import { between, polar, type Point } from '../drawing/plane.js';
import { apexOver, BASE_END, DeadEnd, meet, ORIGIN, sidesAround } from './constructions.js';
import type { Sketch } from './sketch.js';

/** Draws a convex polygon with its facts, and gives its corners. */
export type Shape = (sketch: Sketch) => Point[];

const [A, B] = [ORIGIN, BASE_END];

export const triangle: Shape = (sketch) =>
  sketch.polygon(A, B, apexOver(A, B, sketch.degrees(42, 82), sketch.degrees(32, 68)));

export const isoscelesTriangle: Shape = (sketch) => {
  const base = sketch.chance(0.4) ? sketch.degrees(32, 54) : sketch.degrees(64, 74);
  const c = apexOver(A, B, base, base);
  sketch.equal([A, c], [B, c]);
  return sketch.polygon(A, B, c);
};

export const equilateralTriangle: Shape = (sketch) => {
  const corners = sketch.polygon(A, B, apexOver(A, B, 60, 60));
  sketch.equal(...sidesAround(corners));
  return corners;
};

export const rightTriangle: Shape = (sketch) => {
  const acute = sketch.degrees(28, 56);
  const isUpright = sketch.chance(0.6);
  const c = apexOver(A, B, isUpright ? 90 : 90 - acute, acute);
  if (isUpright) sketch.right(B, A, c);
  else sketch.right(A, c, B);
  return sketch.polygon(A, B, c);
};

/** Sides at whole-degree directions, so that every angle is whole. */
function irregular(sketch: Sketch, count: number): Point[] {
  const lean = () =>
    (count === 4 ? sketch.degrees(7, 28) : sketch.degrees(0, 14)) * (sketch.chance(0.5) ? 1 : -1);
  const turns = range(count - 1).map(() => 360 / count + lean());
  const squared = sketch.chance(0.3);
  if (squared) turns[0] = 90;
  const heading = (side: number) => sum(turns.slice(0, side));
  const corners = [A, B];
  let last = B;
  for (let side = 1; side < count - 2; side++)
    corners.push((last = polar(last, heading(side), sketch.length(65, 100))));
  corners.push(meet(last, heading(count - 2), A, heading(count - 1)));
  const convex = sidesAround(corners).every(([from, to], side) => {
    const ahead = polar(ORIGIN, heading(side), 1);
    return (to.x - from.x) * ahead.x + (to.y - from.y) * ahead.y > 40;
  });
  if (!convex) throw new DeadEnd();
  if (squared) sketch.right(A, B, at(corners, 2));
  return sketch.polygon(...corners);
}

export const quadrilateral: Shape = (sketch) => irregular(sketch, 4);

export const pentagon: Shape = (sketch) => irregular(sketch, 5);

export const hexagon: Shape = (sketch) => irregular(sketch, 6);

function withParallelSides(sketch: Sketch, c: Point, d: Point): Point[] {
  sketch.parallel([A, B], [d, c]);
  return sketch.polygon(A, B, c, d);
}

export const parallelogram: Shape = (sketch) => {
  const lean = sketch.degrees(52, 78);
  // The side's length is set by the angle of a diagonal, which keeps that angle whole too.
  const c = sketch.chance(0.5)
    ? apexOver(A, B, sketch.degrees(22, 32), 180 - lean)
    : polar(apexOver(A, B, lean, sketch.degrees(34, 48)), 0, 100);
  const d = polar(c, 180, 100);
  sketch.parallel([A, d], [B, c]);
  return withParallelSides(sketch, c, d);
};

export const rhombus: Shape = (sketch) => {
  const d = polar(A, sketch.even(52, 78), 100);
  const c = polar(d, 0, 100);
  const corners = withParallelSides(sketch, c, d);
  sketch.parallel([A, d], [B, c]);
  sketch.equal([A, B], [A, d]);
  return corners;
};

export const trapezoid: Shape = (sketch) => {
  const squared = sketch.chance(0.2);
  const c = apexOver(A, B, sketch.degrees(32, 46), sketch.degrees(46, 76));
  const d = meet(A, squared ? 90 : sketch.degrees(58, 82), c, 0);
  if (c.x - d.x < 25) throw new DeadEnd();
  if (squared) sketch.right(B, A, d);
  return withParallelSides(sketch, c, d);
};

export const isoscelesTrapezoid: Shape = (sketch) => {
  const base = sketch.even(56, 78);
  const threeEqual = sketch.chance(0.3);
  const c = apexOver(A, B, threeEqual ? base / 2 : sketch.degrees(32, base - 20), base);
  const d = { x: 100 - c.x, y: c.y };
  sketch.equal([A, d], [B, c], ...(threeEqual ? sidesAround([c, d]).slice(1) : []));
  return withParallelSides(sketch, c, d);
};

export const kite: Shape = (sketch) => {
  const b = apexOver(B, A, sketch.degrees(22, 36), sketch.degrees(42, 62));
  const d = between(b, { x: b.x, y: 0 }, 2);
  sketch.equal([A, b], [A, d]);
  sketch.equal([B, b], [B, d]);
  return sketch.polygon(A, b, B, d);
};

export function regular(sketch: Sketch, count: number): Point[] {
  const corners = range(count).map((index) => polar(ORIGIN, -90 + ((index - 0.5) * 360) / count, 60));
  sketch.regular.push(corners);
  return sketch.polygon(...corners);
}
