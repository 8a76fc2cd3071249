import { consequences } from '../algebra.js';
import type { Chase } from '../chase.js';
import { layOut, labelsWith } from '../drawing/layout.js';
import { bowSide, marksOf, pointsInside, tickGroups } from '../drawing/marks.js';
import { boxesMeet, distance, distanceToStroke, measure, pointOf, strokeOf } from '../drawing/plane.js';
import type { Term } from '../equation.js';
import { pairsOf, type Figure, type Line } from '../figure.js';
import { route } from '../hints.js';
import { isTaught, type AnglesLevel } from '../levels.js';
import { contactOf } from '../library/circles.js';
import { MAX_POINTS } from '../puzzle.js';
import { isRelation } from '../relations.js';
import { chapterOf } from '../theorems.js';
import type { Topology } from '../topology.js';
import { isSpacious } from './finish.js';
import { usesWholeFigure } from './idleness.js';
import { angleBetween, equationMeasures, isAbout, relationMeasures } from './measured.js';

/** Closer than this to right or parallel, a drawing suggests it. */
const SUGGESTIVE_DEGREES = 3;
const NARROWEST_ANGLE = 14;
const WIDEST_ANGLE = 168;
/** Between a point and a stroke that does not pass through it. */
const CLEARANCE = 15;
/** Within this share of the radius, a point would be taken for the centre. */
const NEAR_CENTRE = 0.2;
const VALUE_SPACING = 7;
/** A value keeps this near its arc, unless the angle is too narrow to hold it there. */
const STRAY_VALUE = { degrees: 40, pixels: 26 };
const MIXED_CHAPTERS = 3;

export const isPrintable = (degrees: number): boolean => degrees >= 15 && degrees <= 165;

const unless = (holds: boolean, fault: string): string[] => (holds ? [] : [fault]);

/** A bow needs free paper beside its side, which a crossing stroke, a circle or another tick takes away. */
function ticksAreClear(figure: Figure): boolean {
  const sides = tickGroups(figure).flat();
  return sides.every((side) => {
    const inside = pointsInside(figure, side);
    const holdsAnother = sides.some(
      (other) => other !== side && [...other].every((end) => (side + inside).includes(end)),
    );
    return inside === '' || (figure.circles.length === 0 && !holdsAnother && bowSide(figure, side) !== 0);
  });
}

/** Faults that no choice of givens can mend. They are cheap to find, so the generator asks first. */
export function drawingFaults(topology: Topology): string[] {
  const { figure, letters, angles } = topology;
  const points = new Map(letters.map((letter) => [letter, pointOf(figure, letter)]));
  const sizes = angles.map((angle) => measure(figure, angle));
  const nearMiss = (degrees: number) => degrees < SUGGESTIVE_DEGREES && !isAbout(degrees, 0);
  const isClear = [...points].every(
    ([letter, point]) =>
      figure.lines.every(
        (line) => line.includes(letter) || distanceToStroke(point, strokeOf(figure, line)) >= CLEARANCE,
      ) &&
      figure.circles.every(
        ({ points: on, drawn: [x, y, radius] }) =>
          on.includes(letter) || Math.abs(distance(point, { x, y }) - radius) >= CLEARANCE,
      ),
  );
  return [
    ...unless(letters.length <= MAX_POINTS, 'It has too many points.'),
    ...unless(isSpacious(points), 'Two points are too close.'),
    ...unless(ticksAreClear(figure), 'A tick could belong to part of its side.'),
    ...unless(!marksOf(figure).crowded, 'Two marks are too close.'),
    ...unless(
      figure.equalAngles.flat().every((angle) => topology.isSimple(angle)),
      'A ray runs through an angle that is marked equal.',
    ),
    ...unless(
      figure.circles.every(({ centre, drawn: [x, y, radius] }) =>
        [...points].every(
          ([letter, point]) => letter === centre || distance(point, { x, y }) > NEAR_CENTRE * radius,
        ),
      ),
      'A point could be taken for the centre.',
    ),
    ...unless(isClear, 'A point is too close to a stroke.'),
    ...unless(
      sizes.every((size) => size >= NARROWEST_ANGLE && size <= WIDEST_ANGLE),
      'An angle is too narrow or too flat.',
    ),
    ...unless(!sizes.some((size) => nearMiss(Math.abs(size - 90))), 'An angle is nearly right.'),
    ...unless(
      !pairsOf(figure.lines).some((pair) => nearMiss(angleBetween(figure, ...pair))),
      'Two lines are nearly parallel.',
    ),
  ];
}

function circlesMeasure(figure: Figure): boolean {
  return figure.circles.every((circle) => {
    const [x, y, radius] = circle.drawn;
    const isAway = (length: number, wanted: number) => Math.abs(length - wanted) < 0.1;
    return (
      [...circle.points].every((on) => isAway(distance(pointOf(figure, on), { x, y }), radius)) &&
      (!circle.centre || isAway(distance(pointOf(figure, circle.centre), { x, y }), 0)) &&
      circle.tangents.every(
        (line) =>
          contactOf(circle, line) && isAway(distanceToStroke({ x, y }, strokeOf(figure, line)), radius),
      )
    );
  });
}

/** The angle from one line to another, up to half turns, as a sum of the angles along a path of lines. */
function turnsBetween(topology: Topology, first: Line, last: Line): Term[] | undefined {
  const paths = new Map<Line, Term[]>([[first, []]]);
  for (const [line, terms] of paths) {
    for (const vertex of line) {
      for (const next of topology.linesAt(vertex).filter((other) => !paths.has(other))) {
        const [from = '', to = ''] = [line, next].map((each) => topology.raysAlong(each, vertex)[0]);
        paths.set(next, [...terms, [topology.turn(from, vertex, to), topology.angle(from, vertex, to)]]);
      }
    }
  }
  return paths.get(last);
}

function scaleFaults(chase: Chase): string[] {
  const { topology, implied, surveyed } = chase;
  const { figure } = topology;
  const fixed = topology.angles.filter((angle) => !Number.isNaN(chase.valueOf(angle)));
  const relations = [...surveyed.stated, ...implied.converses.map(({ gives }) => gives)];
  const looksRight = topology.angles.filter((angle) => isAbout(measure(figure, angle), 90));
  const looksParallel = pairsOf(figure.lines).filter((pair) => isAbout(angleBetween(figure, ...pair), 0));
  const isFixed = (terms?: Term[]) => terms !== undefined && implied.system.valueOf(terms) !== undefined;
  return [
    ...unless(
      fixed.every((angle) => isAbout(measure(figure, angle), chase.valueOf(angle))),
      'An angle is drawn off its value.',
    ),
    ...unless(
      fixed.every((angle) => Number.isInteger(chase.valueOf(angle))),
      'An angle is not whole.',
    ),
    ...unless(
      implied.applications.every(({ equation }) => equationMeasures(figure, equation)),
      'A theorem is untrue of the drawing.',
    ),
    ...unless(
      relations.every((each) => relationMeasures(figure, each)) && circlesMeasure(figure),
      'A fact is untrue of the drawing.',
    ),
    ...unless(
      looksRight.every((angle) => fixed.includes(angle)),
      'An angle looks right but is not provably so.',
    ),
    ...unless(
      looksParallel.every((pair) => isFixed(turnsBetween(topology, ...pair))),
      'Two lines look parallel but are not provably so.',
    ),
  ];
}

/** Whether a proof's theorems are those that a level promises. */
export function suitsLevel(level: AnglesLevel, proof: Chase['shortest']): boolean {
  const chapters = new Set(proof.map(({ theorem }) => chapterOf(theorem)));
  return (
    proof.every((rule) => isTaught(level.id, rule)) &&
    (level.id === 'mixed' ? chapters.size >= MIXED_CHAPTERS : chapters.has(level.id))
  );
}

function isLean({ surveyed, problem: { givens, target } }: Chase): boolean {
  return Object.keys(givens).every((dropped) => {
    const rest = Object.fromEntries(Object.entries(givens).filter(([angle]) => angle !== dropped));
    return consequences(surveyed, rest).system.angle(target) === undefined;
  });
}

function labelFaults(chase: Chase, proof: Chase['shortest']): string[] {
  const { givens } = chase.problem;
  const layout = layOut(chase.problem);
  const onTheWay = proof
    .slice(0, -1)
    .map(({ conclusion }) => conclusion)
    .filter((claim) => !isRelation(claim));
  const printed = layout.labels.flatMap(({ text }) => text ?? []);
  const labels = [...layout.labels, ...labelsWith(chase.problem, layout, onTheWay)];
  return [
    ...unless(
      [...Object.values(givens), chase.answer].every(isPrintable),
      'A marked angle is too narrow or too flat.',
    ),
    ...unless(
      !pairsOf(printed).some(([a, b]) => boxesMeet(a, b, VALUE_SPACING)),
      'Two printed values are too close.',
    ),
    ...unless(
      layout.labels.every(
        ({ arc, text }) =>
          !text ||
          arc.size < STRAY_VALUE.degrees ||
          distance(arc.vertex, text) - arc.radius <= STRAY_VALUE.pixels,
      ),
      'A value strays from its angle.',
    ),
    ...unless([...layout.letters.values()].every(Boolean), 'A letter has no room.'),
    ...unless(
      labels.every(({ text }) => text),
      'A value has no room.',
    ),
  ];
}

/** The first kind of fault that keeps a problem out of a level; none if it is fit to ship. */
export function faultsOf(chase: Chase, level: AnglesLevel): string[] {
  const proof = route(chase, level.id, [...chase.given.keys()]);
  const [fewest, most] = level.steps;
  const checks = [
    () => drawingFaults(chase.topology),
    () =>
      unless(
        proof.length >= fewest && proof.length <= most,
        `Its shortest proof is not of ${fewest} to ${most} steps.`,
      ),
    () => unless(suitsLevel(level, proof), "Its shortest proof is not of the level's chapters."),
    () => scaleFaults(chase),
    () => labelFaults(chase, proof),
    () => unless(isLean(chase), 'A printed angle is not needed.'),
    () => unless(usesWholeFigure(chase.topology, level, proof), 'A line or a mark is not used.'),
  ];
  for (const check of checks) {
    const faults = check();
    if (faults.length > 0) return faults;
  }
  return [];
}
