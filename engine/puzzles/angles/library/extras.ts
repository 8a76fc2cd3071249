import { addUpTo, areEqual, withDouble, type Equation, type Term } from '../equation.js';
import { endsOf, segment, sidesOf } from '../figure.js';
import { concavePolygons, isReflex } from '../outlines.js';
import { equalLength } from '../relations.js';
import type { Topology } from '../topology.js';
import type { Application, Converse, Finding } from './application.js';
import { contactOf } from './circles.js';
import { asKite, bisected, cornersOf, oppositeSidesParallel, sumTheoremOf } from './polygons.js';

/** Sound steps beyond the course. A proof may take them, but no puzzle needs them for a shortest proof. */
export function* extraTheorems(topology: Topology, convex: readonly string[]): Generator<Finding> {
  for (const polygon of convex.filter(({ length }) => length === 4))
    yield* parallelogramSides(topology, polygon);
  for (const polygon of concavePolygons(topology)) {
    yield concaveSum(topology, polygon);
    if (polygon.length === 4) yield* asDart(topology, polygon);
  }
  yield* tangentsAtDiameters(topology);
}

function parallelogramSides(topology: Topology, quadrilateral: string): Converse[] {
  const [a, b, c, d] = cornersOf(quadrilateral);
  const needs = oppositeSidesParallel(topology, quadrilateral);
  return [equalLength(segment(a, b), segment(c, d)), equalLength(segment(b, c), segment(d, a))].map(
    (gives) => ({ theorem: 'parallelogramSides', gives, needs, parts: sidesOf(quadrilateral) }),
  );
}

/** A reflex corner counts as 360° less the angle that the figure has there. */
function concaveSum(topology: Topology, polygon: string): Application {
  const terms = [...polygon].map((_, index): Term => [
    isReflex(topology, polygon, index) ? -1 : 1,
    topology.interior(polygon, index),
  ]);
  const total = (polygon.length - 2) * 180 - 360 * terms.filter(([factor]) => factor < 0).length;
  return { theorem: sumTheoremOf(polygon), equation: { terms, total }, parts: sidesOf(polygon) };
}

/** A kite with a notch, which lies on its axis. */
function asDart(topology: Topology, quadrilateral: string): Application[] {
  const shift = [...quadrilateral].findIndex((_, index) => isReflex(topology, quadrilateral, index));
  const dart = quadrilateral.slice(shift) + quadrilateral.slice(0, shift);
  const [notch, b, tip, d] = cornersOf(dart);
  const angleAt = (index: number) => topology.interior(dart, index);
  const sumBy = (wing: number): Equation => ({
    terms: [
      [1, angleAt(0)],
      [-1, angleAt(2)],
      [-2, angleAt(wing)],
    ],
    total: 0,
  });
  const [left, right] = [b, d].map((wing) => topology.find(wing, notch, tip));
  const beyond = topology.opposite(notch, tip);
  return asKite(topology, dart, [
    sumBy(1),
    sumBy(3),
    ...(left && right
      ? [areEqual(left, right), withDouble(360, angleAt(0), left), withDouble(360, angleAt(0), right)]
      : []),
    ...(beyond ? bisected(topology, b, notch, d, beyond) : []),
  ]);
}

/** A diameter is a chord too, with half the circle on either side. */
function* tangentsAtDiameters(topology: Topology): Generator<Application> {
  for (const circle of topology.figure.circles) {
    for (const tangent of circle.tangents) {
      const contact = contactOf(circle, tangent);
      const throughCentre = topology.lineThrough(contact, circle.centre ?? '') ?? '';
      const end = [...throughCentre].find((point) => point !== contact && circle.points.includes(point));
      if (!end) continue;
      for (const ray of topology.raysAlong(tangent, contact)) {
        const equation = addUpTo(90, topology.angle(ray, contact, end));
        yield { theorem: 'tangentChord', equation, parts: [endsOf(tangent), segment(contact, end)] };
      }
    }
  }
}
