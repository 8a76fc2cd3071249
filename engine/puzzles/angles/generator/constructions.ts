import { at } from '../../../core/lists.js';
import { pick, roll, shuffled } from '../../../core/random.js';
import {
  bearing,
  between,
  clockwise,
  crossing,
  distance,
  polar,
  shareAlong,
  type Point,
  type Stroke,
} from '../drawing/plane.js';
import { SAME_PLACE, type Sketch } from './sketch.js';

// Recipes draw with y running up, so here a growing direction turns left and polygons run anticlockwise.

export const ORIGIN: Point = { x: 0, y: 0 };
export const BASE_END: Point = { x: 100, y: 0 };

/** Thrown when the drawn numbers allow no such construction. */
export class DeadEnd extends Error {}

const ray = (from: Point, direction: number): Stroke => [from, polar(from, direction, 1)];

export const meet = (a: Point, fromA: number, b: Point, fromB: number): Point =>
  crossing(ray(a, fromA), ray(b, fromB));

/** The point to the left of `ab` that makes these angles with it. */
export const apexOver = (a: Point, b: Point, atA: number, atB: number): Point =>
  meet(a, bearing(a, b) + atA, b, bearing(b, a) - atB);

export const beyond = (from: Point, end: Point, length: number): Point =>
  polar(end, bearing(from, end), length);

export const around = (corners: readonly Point[], index: number): Point =>
  at(corners, (index + 2 * corners.length) % corners.length);

export const sidesAround = (corners: readonly Point[]): Stroke[] =>
  corners.map((corner, index) => [corner, around(corners, index + 1)]);

/** Where a ray from a polygon's outline leaves it again, and through which side. */
function exit(corners: readonly Point[], from: Point, direction: number): { point: Point; side: Stroke } {
  for (const side of sidesAround(corners)) {
    const point = crossing(ray(from, direction), side);
    const share = shareAlong(side, point);
    const ahead = shareAlong(ray(from, direction), point) > SAME_PLACE;
    if (ahead && share > 0.05 && share < 0.95) return { point, side };
  }
  throw new DeadEnd();
}

/** One corner of a polygon, picked at random, with its neighbours. */
function anyCorner(sketch: Sketch, corners: readonly Point[]) {
  const index = roll(sketch.random, 0, corners.length - 1);
  const [before, vertex, after] = [
    around(corners, index - 1),
    around(corners, index),
    around(corners, index + 1),
  ];
  const start = bearing(vertex, after);
  const [one, other] = sketch.chance(0.5) ? [before, after] : [after, before];
  return { index, before, vertex, after, one, other, start, size: clockwise(start, bearing(vertex, before)) };
}

/** Adds something to a convex polygon that is already drawn. */
export type Construction = (sketch: Sketch, corners: readonly Point[]) => void;

export const extendSide: Construction = (sketch, corners) => {
  const { vertex, one } = anyCorner(sketch, corners);
  sketch.join(vertex, beyond(one, vertex, sketch.tail));
};

export const crossAtCorner: Construction = (sketch, corners) => {
  const { before, vertex, after } = anyCorner(sketch, corners);
  sketch.join(beyond(before, vertex, sketch.tail), vertex, beyond(after, vertex, sketch.tail));
};

export const cevian: Construction = (sketch, corners) => {
  const { vertex, start, size } = anyCorner(sketch, corners);
  sketch.join(vertex, exit(corners, vertex, start + Math.round(size * sketch.length(0.3, 0.7))).point);
};

export const bisectCorner: Construction = (sketch, corners) => {
  const { before, vertex, after, start, size } = anyCorner(sketch, corners);
  sketch.bisector(before, vertex, after, exit(corners, vertex, start + size / 2).point);
};

export const bisectOutside: Construction = (sketch, corners) => {
  const { vertex, one, other } = anyCorner(sketch, corners);
  const { tail } = sketch;
  const onward = beyond(one, vertex, tail);
  const middle = between(onward, polar(vertex, bearing(vertex, other), tail));
  sketch.join(vertex, onward);
  sketch.bisector(onward, vertex, other, polar(vertex, bearing(vertex, middle), tail * 1.3));
};

export const altitude: Construction = (sketch, corners) => {
  const { index, vertex } = anyCorner(sketch, corners);
  const first = index + roll(sketch.random, 1, corners.length - 2);
  const side: Stroke = [around(corners, first), around(corners, first + 1)];
  const share = shareAlong(side, vertex);
  if (share < 0.1 || share > 0.9) throw new DeadEnd();
  const foot = between(...side, share);
  sketch.join(vertex, foot);
  sketch.right(vertex, foot, side[share > 0.5 ? 0 : 1]);
};

/** A perpendicular raised from a point of a side. */
export const upright: Construction = (sketch, corners) => {
  const { vertex, after, start } = anyCorner(sketch, corners);
  const foot = between(vertex, after, sketch.length(0.3, 0.7));
  const { point } = exit(corners, foot, start + 90);
  sketch.join(foot, point);
  sketch.right(point, foot, vertex);
};

/** Cuts an isosceles triangle off a corner, with that corner as its apex or at its base. */
export const isoscelesCut: Construction = (sketch, corners) => {
  const { vertex, one, other } = anyCorner(sketch, corners);
  const along = shareAlong([vertex, other], one);
  const leg = distance(vertex, one) / distance(vertex, other);
  const [share, apexAt] = pick<[number, Point | undefined]>(sketch.random, [
    [leg, vertex],
    [2 * along, one],
    [(leg * leg) / (2 * along), undefined],
  ]);
  if (!(share > 0.1 && share < 0.9)) throw new DeadEnd();
  const point = between(vertex, other, share);
  const apex = apexAt ?? point;
  sketch.join(one, point);
  sketch.equal(...[vertex, one, point].filter((end) => end !== apex).map((end): Stroke => [apex, end]));
};

/** A line across the polygon, parallel to one side. */
export const parallelCut: Construction = (sketch, corners) => {
  const { before, vertex, after, start } = anyCorner(sketch, corners);
  const from = between(vertex, before, sketch.length(0.35, 0.6));
  const { point } = exit(corners, from, start);
  sketch.join(from, point);
  sketch.parallel([vertex, after], [from, point]);
};

/** A line that touches a corner from outside, parallel to a far side. */
export const parallelAtCorner: Construction = (sketch, corners) => {
  const { index, vertex, start, size } = anyCorner(sketch, corners);
  const first = index + roll(sketch.random, 1, corners.length - 2);
  const side: Stroke = [around(corners, first), around(corners, first + 1)];
  const direction = bearing(...side);
  const opening = clockwise(start, direction) % 180;
  if (opening < size + 10 || opening > 170) throw new DeadEnd();
  const reach = sketch.tail * 1.2;
  const ends = shuffled(sketch.random, [polar(vertex, direction, reach), polar(vertex, direction, -reach)]);
  const line: Stroke = [sketch.chance(0.5) ? vertex : at(ends, 1), at(ends, 0)];
  sketch.join(...line);
  sketch.parallel(side, line);
};

export const diagonal: Construction = (sketch, corners) => {
  const { index, vertex } = anyCorner(sketch, corners);
  sketch.join(vertex, around(corners, index + roll(sketch.random, 2, corners.length - 2)));
};

/** Carries on the two neighbours of a side until they meet. */
export const closeCorner: Construction = (sketch, corners) => {
  const { index, before, vertex, after } = anyCorner(sketch, corners);
  const point = crossing([before, vertex], [around(corners, index + 2), after]);
  const share = shareAlong([before, vertex], point);
  if (!(share > 1 && share < 3)) throw new DeadEnd();
  sketch.join(vertex, point, after);
};

/** An isosceles or right triangle on the outside of a side. */
export const capSide: Construction = (sketch, corners) => {
  const { vertex, after } = anyCorner(sketch, corners);
  const lean = sketch.degrees(28, 64);
  const isRight = sketch.chance(0.25);
  const apex = apexOver(after, vertex, lean, isRight ? 90 - lean : lean);
  sketch.join(vertex, apex, after);
  if (isRight) sketch.right(vertex, apex, after);
  else sketch.equal([vertex, apex], [after, apex]);
};

/** A triangle between a side and the extension of its neighbour, with two equal sides. */
export const leanTo: Construction = (sketch, corners) => {
  const { vertex, one, other } = anyCorner(sketch, corners);
  const point = beyond(one, vertex, distance(vertex, other));
  sketch.join(vertex, point, other);
  sketch.equal([vertex, other], [vertex, point]);
};
