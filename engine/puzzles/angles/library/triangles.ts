import { addUpTo, areEqual, isSumOf, withDouble, type Equation } from '../equation.js';
import { corner, segment, sidesOf, type Letter } from '../figure.js';
import { equalLength } from '../relations.js';
import type { Topology } from '../topology.js';
import type { Finding } from './application.js';

/** What equal legs say about a triangle: its base angles are equal, so either one fixes the apex. */
export function isoscelesEquations(topology: Topology, apex: Letter, b: Letter, c: Letter): Equation[] {
  const [top, left, right] = [
    topology.angle(b, apex, c),
    topology.angle(apex, b, c),
    topology.angle(apex, c, b),
  ];
  return [areEqual(left, right), withDouble(180, top, left), withDouble(180, top, right)];
}

export function* triangleTheorems(topology: Topology, convex: readonly string[]): Generator<Finding> {
  for (const triangle of convex.filter((polygon) => polygon.length === 3)) {
    const angles = [0, 1, 2].map((index) => topology.interior(triangle, index));
    yield { theorem: 'triangleSum', equation: addUpTo(180, ...angles), parts: sidesOf(triangle) };
    for (const index of [0, 1, 2]) yield* fromCorner(topology, triangle, index);
  }
}

function* fromCorner(topology: Topology, triangle: string, index: number): Generator<Finding> {
  const [a, b, c] = [corner(triangle, index), corner(triangle, index + 1), corner(triangle, index + 2)];
  const [atA, atB, atC] = [topology.angle(b, a, c), topology.angle(a, b, c), topology.angle(a, c, b)];
  const parts = sidesOf(triangle);
  for (const [extended, other] of [
    [b, c],
    [c, b],
  ] as const) {
    const beyond = topology.opposite(a, extended);
    if (!beyond) continue;
    const equation = isSumOf(topology.angle(beyond, a, other), atB, atC);
    yield { theorem: 'exteriorAngle', equation, parts: [...parts, segment(a, beyond)] };
  }
  yield { theorem: 'rightTriangle', equation: addUpTo(90, atB, atC), rightAngle: atA, parts };

  const legs = equalLength(segment(a, b), segment(a, c));
  for (const equation of isoscelesEquations(topology, a, b, c)) {
    yield { theorem: 'isosceles', equation, needs: [legs], parts };
  }
  yield { theorem: 'isoscelesConverse', condition: areEqual(atB, atC), gives: legs, parts };
  const needs = [legs, equalLength(segment(a, b), segment(b, c))];
  yield { theorem: 'equilateral', equation: addUpTo(60, atA), needs, parts };
}
