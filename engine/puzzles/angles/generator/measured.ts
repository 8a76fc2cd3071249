import { sum } from '../../../core/lists.js';
import type { Applicable } from '../algebra.js';
import { bearing, clockwise, distance, measure, strokeOf } from '../drawing/plane.js';
import type { Equation } from '../equation.js';
import type { Figure } from '../figure.js';
import type { Survey } from '../library/index.js';
import { isParallel, membersOf, Relations, type Relation } from '../relations.js';

// What ruler and protractor say of a drawing, apart from any reasoning.

const DEGREE_TOLERANCE = 0.1;
const PIXEL_TOLERANCE = 0.1;

export const isAbout = (measured: number, degrees: number): boolean =>
  Math.abs(measured - degrees) <= DEGREE_TOLERANCE;

export const equationMeasures = (figure: Figure, { terms, total }: Equation): boolean =>
  isAbout(sum(terms.map(([factor, angle]) => factor * measure(figure, angle))), total);

/** From 0 to 90. */
export function angleBetween(figure: Figure, first: string, second: string): number {
  const turn = clockwise(bearing(...strokeOf(figure, first)), bearing(...strokeOf(figure, second))) % 180;
  return Math.min(turn, 180 - turn);
}

export function relationMeasures(figure: Figure, relation: Relation): boolean {
  const [first, second] = membersOf(relation);
  if (isParallel(relation)) return isAbout(angleBetween(figure, first, second), 0);
  return (
    Math.abs(distance(...strokeOf(figure, first)) - distance(...strokeOf(figure, second))) <= PIXEL_TOLERANCE
  );
}

/** What would apply if every angle of the drawing were given. */
export function applicableAsDrawn({
  topology: { figure },
  stated,
  applications,
  converses,
}: Survey): Applicable {
  const met = converses.filter(({ condition }) => !condition || equationMeasures(figure, condition));
  const relations = new Relations([...stated, ...met.map(({ gives }) => gives)]);
  return {
    converses: met,
    applications: applications.filter(
      ({ needs = [], rightAngle }) =>
        needs.every((need) => relations.holds(need)) &&
        (!rightAngle || isAbout(measure(figure, rightAngle), 90)),
    ),
  };
}
