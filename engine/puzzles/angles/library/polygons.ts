import { addUpTo, areEqual, isTwice, withDouble, type Equation } from '../equation.js';
import { corner, segment, sidesOf, type Letter } from '../figure.js';
import { equalLength, parallel, type Relation, type Relations } from '../relations.js';
import type { Theorem } from '../theorems.js';
import type { Topology } from '../topology.js';
import type { Application } from './application.js';

export const sumTheoremOf = (polygon: string): Theorem =>
  polygon.length === 4 ? 'quadrilateralSum' : 'polygonSum';

export function* polygonTheorems(
  topology: Topology,
  convex: readonly string[],
  stated: Relations,
): Generator<Application> {
  for (const polygon of convex.filter(({ length }) => length > 3)) {
    const angles = [...polygon].map((_, index) => topology.interior(polygon, index));
    yield {
      theorem: sumTheoremOf(polygon),
      equation: addUpTo((polygon.length - 2) * 180, ...angles),
      parts: sidesOf(polygon),
    };
    if (polygon.length > 4) continue;
    for (const shift of [0, 1]) {
      const turned = polygon.slice(shift) + polygon.slice(0, shift);
      yield* withParallelSides(topology, stated, turned);
      yield* asConvexKite(topology, turned);
    }
  }
  for (const polygon of topology.figure.regular) yield* asRegular(topology, polygon);
}

export const cornersOf = (quadrilateral: string): [Letter, Letter, Letter, Letter] => [
  corner(quadrilateral, 0),
  corner(quadrilateral, 1),
  corner(quadrilateral, 2),
  corner(quadrilateral, 3),
];

/** What makes ABCD a parallelogram: AB ∥ CD, and BC ∥ DA. */
export function oppositeSidesParallel(topology: Topology, quadrilateral: string): [Relation, Relation] {
  const [a, b, c, d] = cornersOf(quadrilateral);
  const lineOf = (from: Letter, to: Letter) => topology.lineThrough(from, to) ?? from + to;
  return [parallel(lineOf(a, b), lineOf(c, d)), parallel(lineOf(b, c), lineOf(d, a))];
}

/** Reads ABCD with AB and CD as its bases. */
function* withParallelSides(
  topology: Topology,
  stated: Relations,
  quadrilateral: string,
): Generator<Application> {
  const [a, b, c, d] = cornersOf(quadrilateral);
  const angleAt = (index: number) => topology.interior(quadrilateral, index);
  const [bases, legs] = oppositeSidesParallel(topology, quadrilateral);
  const parts = sidesOf(quadrilateral);
  const onLegs = [addUpTo(180, angleAt(1), angleAt(2)), addUpTo(180, angleAt(3), angleAt(0))];

  const needs = [bases, legs];
  yield { theorem: 'parallelogramOpposite', equation: areEqual(angleAt(0), angleAt(2)), needs, parts };
  for (const equation of onLegs) yield { theorem: 'parallelogramNeighbours', equation, needs, parts };

  // A parallelogram has equal legs too, but not equal base angles.
  if (stated.holds(legs)) return;
  for (const equation of onLegs) yield { theorem: 'trapezoid', equation, needs: [bases], parts };
  const equalLegs = equalLength(segment(b, c), segment(d, a));
  for (const equation of [areEqual(angleAt(0), angleAt(1)), areEqual(angleAt(2), angleAt(3))]) {
    yield { theorem: 'trapezoid', equation, needs: [bases, equalLegs], unless: legs, parts };
  }
}

/** The halves of an angle that the ray through `inner` is known to bisect, if that ray is drawn. */
export function bisected(
  topology: Topology,
  from: Letter,
  vertex: Letter,
  to: Letter,
  inner: Letter,
): Equation[] {
  const whole = topology.find(from, vertex, to);
  const [first, second] = [topology.find(from, vertex, inner), topology.find(inner, vertex, to)];
  if (!whole || !first || !second) return [];
  return [areEqual(first, second), isTwice(whole, first), isTwice(whole, second)];
}

function asConvexKite(topology: Topology, kite: string): Application[] {
  const [a, b, c, d] = cornersOf(kite);
  const angleAt = (index: number) => topology.interior(kite, index);
  return asKite(topology, kite, [
    withDouble(360, angleAt(0), angleAt(1), angleAt(2)),
    withDouble(360, angleAt(0), angleAt(3), angleAt(2)),
    ...bisected(topology, b, a, d, c),
  ]);
}

/** Reads ABCD with AC as its axis. `atA` says what depends on whether that corner is convex. */
export function asKite(topology: Topology, kite: string, atA: readonly Equation[]): Application[] {
  const [a, b, c, d] = cornersOf(kite);
  const needs = [equalLength(segment(a, b), segment(a, d)), equalLength(segment(c, b), segment(c, d))];
  const [axis = '', across = ''] = [topology.lineThrough(a, c), topology.lineThrough(b, d)];
  const crossing = [...axis].find((point) => across.includes(point));
  const rightAngles = crossing
    ? topology
        .raysAlong(axis, crossing)
        .flatMap((ray) => [b, d].map((end) => topology.angle(ray, crossing, end)))
    : [];
  return [
    areEqual(topology.interior(kite, 1), topology.interior(kite, 3)),
    ...atA,
    ...bisected(topology, b, c, d, a),
    ...rightAngles.map((angle) => addUpTo(90, angle)),
  ].map((equation) => ({ theorem: 'kite', equation, needs, parts: sidesOf(kite) }));
}

function* asRegular(topology: Topology, polygon: string): Generator<Application> {
  const exterior = 360 / polygon.length;
  const parts = sidesOf(polygon);
  for (const [index, vertex] of [...polygon].entries()) {
    yield {
      theorem: 'regularPolygon',
      equation: addUpTo(180 - exterior, topology.interior(polygon, index)),
      parts,
    };
    for (const step of [-1, 1]) {
      const beyond = topology.opposite(vertex, corner(polygon, index + step));
      const outside = beyond && topology.angle(beyond, vertex, corner(polygon, index - step));
      if (outside) yield { theorem: 'regularPolygon', equation: addUpTo(exterior, outside), parts };
    }
  }
}
