import { at } from '../../../core/lists.js';
import { addUpTo, anglesIn, areEqual, isSumOf, isTwice, type Equation } from '../equation.js';
import {
  endsOf,
  lettersOf,
  pairsOf,
  segment,
  vertexOf,
  type Angle,
  type Letter,
  type Line,
} from '../figure.js';
import { parallel } from '../relations.js';
import type { Theorem } from '../theorems.js';
import type { Topology } from '../topology.js';
import type { Application, Finding } from './application.js';

export function* lineTheorems(topology: Topology): Generator<Finding> {
  for (const vertex of topology.letters) {
    yield* partsOfAngles(topology, vertex);
    yield* fullTurns(topology, vertex);
  }
  yield* verticalAngles(topology);
  yield* markedAngles(topology);
  for (const transversal of topology.figure.lines) {
    for (const [p, q] of pairsOf([...transversal])) yield* cutLines(topology, transversal, p, q);
  }
}

/** An application that lights just the rays of its angles. */
function atVertex(theorem: Theorem, equation: Equation): Application {
  const rays = anglesIn(equation).flatMap((angle) => {
    const [from, vertex, to] = lettersOf(angle);
    return [segment(vertex, from), segment(vertex, to)];
  });
  return { theorem, equation, parts: [...new Set(rays)] };
}

/** Every non-empty choice of rays, each in the given order. */
const choices = (rays: readonly Letter[]): Letter[][] =>
  rays.reduce<Letter[][]>((sets, ray) => [...sets, ...sets.map((set) => [...set, ray])], [[]]).slice(1);

const anglesBetween = (topology: Topology, vertex: Letter, rays: readonly Letter[]): Angle[] =>
  rays.slice(1).map((ray, index) => topology.angle(at(rays, index), vertex, ray));

function* partsOfAngles(topology: Topology, vertex: Letter): Generator<Application> {
  for (const first of topology.raysAt(vertex)) {
    const fan = [...topology.fan(vertex, first)];
    for (const rays of choices(fan)) {
      const last = at(rays, rays.length - 1);
      const parts = anglesBetween(topology, vertex, [first, ...rays]);
      if (parts.length > 1) yield atVertex('parts', isSumOf(topology.angle(first, vertex, last), ...parts));
      const back = topology.opposite(vertex, first);
      if (back) yield atVertex('straightLine', addUpTo(180, ...parts, topology.angle(last, vertex, back)));
    }
  }
}

function* fullTurns(topology: Topology, vertex: Letter): Generator<Application> {
  // Each round is found once, from its alphabetically first ray.
  function* goOn(first: Letter, rays: readonly Letter[]): Generator<Application> {
    for (const next of topology.fan(vertex, at(rays, rays.length - 1))) {
      if (next === first) {
        yield atVertex('fullTurn', addUpTo(360, ...anglesBetween(topology, vertex, [...rays, first])));
        return;
      }
      if (next > first) yield* goOn(first, [...rays, next]);
    }
  }
  for (const first of topology.raysAt(vertex)) yield* goOn(first, [first]);
}

function* verticalAngles(topology: Topology): Generator<Application> {
  for (const angle of topology.angles) {
    const [from, vertex, to] = lettersOf(angle);
    const [a, b] = [topology.opposite(vertex, from), topology.opposite(vertex, to)];
    const facing = a && b && topology.angle(a, vertex, b);
    if (facing && angle < facing) yield atVertex('vertical', areEqual(angle, facing));
  }
}

/** The angle that two angles make up when they lie side by side. */
function wholeOf(topology: Topology, a: Angle, b: Angle): Angle | undefined {
  if (vertexOf(a) !== vertexOf(b)) return undefined;
  const [from, to, ...more] = [...a, ...b].filter((letter) => a.includes(letter) !== b.includes(letter));
  return from && to && more.length === 0 ? topology.find(from, vertexOf(a), to) : undefined;
}

function* markedAngles(topology: Topology): Generator<Application> {
  for (const [a, b] of topology.figure.equalAngles.flatMap((group) => pairsOf(group))) {
    const whole = wholeOf(topology, a, b);
    const halves = whole ? [areEqual(a, b), isTwice(whole, a), isTwice(whole, b)] : [];
    for (const equation of halves) yield atVertex('bisector', equation);
    yield atVertex('markedEqual', areEqual(a, b));
  }
}

type ParallelTheorem = 'corresponding' | 'alternateInterior' | 'alternateExterior' | 'sameSide';

/** The lines that a transversal cuts at `p` and `q`: what follows if they are parallel, and the converses. */
function* cutLines(topology: Topology, transversal: Line, p: Letter, q: Letter): Generator<Finding> {
  for (const first of topology.linesAt(p)) {
    for (const second of topology.linesAt(q)) {
      if (first === transversal || [...second].some((point) => first.includes(point))) continue;
      const relation = parallel(first, second);
      const parts = [first, second, transversal].map(endsOf);
      for (const a of topology.raysAlong(first, p)) {
        for (const b of topology.raysAlong(second, q)) {
          for (const [theorem, equation] of anglePairs(topology, a, p, q, b)) {
            yield { theorem, equation, needs: [relation], parts };
            yield { theorem: `${theorem}Converse`, condition: equation, gives: relation, parts };
          }
        }
      }
    }
  }
}

/** The named pairs that the rays `pa` and `qb` make with the line `pq`. */
function* anglePairs(
  topology: Topology,
  a: Letter,
  p: Letter,
  q: Letter,
  b: Letter,
): Generator<[ParallelTheorem, Equation]> {
  const [beyondP, beyondQ] = [topology.opposite(p, q), topology.opposite(q, p)];
  const [innerP, innerQ] = [topology.angle(a, p, q), topology.angle(b, q, p)];
  const outerP = beyondP && topology.angle(a, p, beyondP);
  const outerQ = beyondQ && topology.angle(b, q, beyondQ);
  if (topology.turn(q, p, a) === topology.turn(p, q, b)) {
    yield ['alternateInterior', areEqual(innerP, innerQ)];
    if (outerP && outerQ) yield ['alternateExterior', areEqual(outerP, outerQ)];
  } else {
    yield ['sameSide', addUpTo(180, innerP, innerQ)];
    if (outerP) yield ['corresponding', areEqual(outerP, innerQ)];
    if (outerQ) yield ['corresponding', areEqual(innerP, outerQ)];
  }
}
