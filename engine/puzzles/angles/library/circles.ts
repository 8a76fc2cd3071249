import { addUpTo, areEqual, isTwice, withDouble, type Equation } from '../equation.js';
import { endsOf, pairsOf, segment, type Angle, type Circle, type Letter, type Line } from '../figure.js';
import { equalLength } from '../relations.js';
import type { Topology } from '../topology.js';
import type { Application, Finding } from './application.js';
import { bisected } from './polygons.js';
import { isoscelesEquations } from './triangles.js';

export function* circleTheorems(topology: Topology): Generator<Finding> {
  for (const circle of topology.figure.circles) {
    for (const [a, b] of pairsOf([...circle.points])) yield* onChord(topology, circle, a, b);
    for (const tangent of circle.tangents) yield* onTangent(topology, circle, tangent);
    for (const [first, second] of pairsOf(circle.tangents))
      yield* twoTangents(topology, circle, first, second);
  }
}

export const contactOf = (circle: Circle, tangent: Line): Letter =>
  [...tangent].find((point) => circle.points.includes(point)) ?? '';

const legs = (a: Letter, vertex: Letter, b: Letter) => [segment(a, vertex), segment(vertex, b)];

/** The points of the circle from which both ends of a chord are seen along drawn lines. */
const viewers = (topology: Topology, circle: Circle, a: Letter, b: Letter): Letter[] =>
  [...circle.points].filter((vertex) => topology.turn(a, vertex, b) !== 0);

/** An angle that measures half an arc: the central angle spans that arc if it is minor, else the rest. */
const halfArc = (angle: Angle, central: Angle, minor: boolean): Equation =>
  minor ? isTwice(central, angle) : withDouble(360, central, angle);

function* onChord(topology: Topology, circle: Circle, a: Letter, b: Letter): Generator<Application> {
  const vertices = viewers(topology, circle, a, b);
  for (const [v, w] of pairsOf(vertices)) {
    const [first, second] = [topology.angle(a, v, b), topology.angle(a, w, b)];
    const parts = [...legs(a, v, b), ...legs(a, w, b)];
    yield topology.turn(a, v, b) === topology.turn(a, w, b)
      ? { theorem: 'sameArc', equation: areEqual(first, second), parts }
      : { theorem: 'cyclicQuadrilateral', equation: addUpTo(180, first, second), parts };
  }

  const { centre } = circle;
  if (!centre) return;
  const chord = topology.lineThrough(a, b);
  const central = topology.find(a, centre, b);
  for (const vertex of vertices) {
    const angle = topology.angle(a, vertex, b);
    const parts = [...legs(a, vertex, b), ...legs(a, centre, b)];
    if (chord?.includes(centre)) yield { theorem: 'semicircle', equation: addUpTo(90, angle), parts };
    if (!central) continue;
    const minor = topology.turn(a, vertex, b) === topology.turn(a, centre, b);
    yield { theorem: 'inscribed', equation: halfArc(angle, central, minor), parts };
  }
  if (!chord || !central) return;
  for (const equation of isoscelesEquations(topology, centre, a, b)) {
    yield { theorem: 'radii', equation, parts: [...legs(a, centre, b), segment(a, b)] };
  }
}

function* onTangent(topology: Topology, circle: Circle, tangent: Line): Generator<Application> {
  const { centre } = circle;
  const contact = contactOf(circle, tangent);
  for (const ray of topology.raysAlong(tangent, contact)) {
    const toCentre = centre && topology.find(ray, contact, centre);
    if (toCentre) {
      const parts = [endsOf(tangent), segment(contact, centre)];
      yield { theorem: 'tangentRadius', equation: addUpTo(90, toCentre), parts };
    }
    for (const end of circle.points) {
      const angle = topology.find(ray, contact, end);
      if (!angle) continue;
      const beyondChord = (point: Letter) =>
        topology.turn(end, contact, point) !== topology.turn(end, contact, ray);
      const lit = (vertex: Letter) => [endsOf(tangent), segment(contact, end), ...legs(contact, vertex, end)];
      for (const vertex of viewers(topology, circle, contact, end).filter(beyondChord)) {
        const equation = areEqual(angle, topology.angle(contact, vertex, end));
        yield { theorem: 'tangentChord', equation, parts: lit(vertex) };
      }
      const central = centre && topology.find(contact, centre, end);
      if (central) {
        yield {
          theorem: 'tangentChord',
          equation: halfArc(angle, central, beyondChord(centre)),
          parts: lit(centre),
        };
      }
    }
  }
}

function* twoTangents(topology: Topology, circle: Circle, first: Line, second: Line): Generator<Finding> {
  const apex = [...first].find((point) => second.includes(point));
  if (!apex) return;
  const [a, b] = [contactOf(circle, first), contactOf(circle, second)];
  const parts = legs(a, apex, b);
  yield { theorem: 'twoTangents', gives: equalLength(segment(apex, a), segment(apex, b)), parts };
  if (topology.lineThrough(a, b)) {
    for (const equation of isoscelesEquations(topology, apex, a, b)) {
      yield { theorem: 'twoTangents', equation, parts: [...parts, segment(a, b)] };
    }
  }

  const { centre } = circle;
  if (!centre) return;
  for (const equation of bisected(topology, a, apex, b, centre)) {
    yield { theorem: 'twoTangents', equation, parts: [...parts, segment(apex, centre)] };
  }
  const central = topology.find(a, centre, b);
  if (!central) return;
  for (const equation of [
    addUpTo(180, topology.angle(a, apex, b), central),
    ...bisected(topology, a, centre, b, apex),
  ]) {
    yield { theorem: 'twoTangents', equation, parts: [...parts, ...legs(a, centre, b)] };
  }
}
