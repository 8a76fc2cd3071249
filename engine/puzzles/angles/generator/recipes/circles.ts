import { at, range, sum } from '../../../../core/lists.js';
import { pick, roll, shuffled } from '../../../../core/random.js';
import { bearing, clockwise, crossing, polar, type Point } from '../../drawing/plane.js';
import {
  around,
  beyond,
  closeCorner,
  diagonal,
  extendSide,
  meet,
  ORIGIN,
  type Construction,
} from '../constructions.js';
import type { Shape } from '../shapes.js';
import type { Sketch } from '../sketch.js';
import { composed, nothing, type Recipes } from './recipe.js';

const RADIUS = 50;
const O = ORIGIN;

const rim = (direction: number): Point => polar(O, direction, RADIUS);
const placeOf = (point: Point): number => bearing(O, point);
const touching = (a: Point, b: Point): Point => meet(a, placeOf(a) + 90, b, placeOf(b) + 90);

/** Draws the circle, and gives points on it with these arcs between them, the first chord level at the bottom. */
function onCircle(sketch: Sketch, arcs: readonly number[]): Point[] {
  sketch.circles.push({ centre: O, radius: RADIUS });
  return range(arcs.length + 1).map((index) => rim(-90 - at(arcs, 0) / 2 + sum(arcs.slice(0, index))));
}

export const inscribedTriangle: Shape = (sketch) =>
  sketch.polygon(...onCircle(sketch, [sketch.even(76, 150), sketch.even(84, 150)]));

export const inscribedIsosceles: Shape = (sketch) => {
  const leg = sketch.even(126, 146) - (sketch.chance(0.3) ? 28 : 0);
  const corners = sketch.polygon(...onCircle(sketch, [360 - 2 * leg, leg]));
  sketch.equal([at(corners, 0), at(corners, 2)], [at(corners, 1), at(corners, 2)]);
  return corners;
};

export const inscribedQuadrilateral: Shape = (sketch) => {
  const arcs = [sketch.even(80, 140), sketch.even(56, 110), sketch.even(56, 100)];
  const twoEqual = sketch.chance(0.2);
  if (twoEqual) arcs[2] = at(arcs, 1);
  const corners = sketch.polygon(...onCircle(sketch, arcs));
  if (twoEqual) sketch.equal([at(corners, 1), at(corners, 2)], [at(corners, 2), at(corners, 3)]);
  return corners;
};

export const inscribedTrapezoid: Shape = (sketch) => {
  const leg = sketch.even(60, 96);
  const base = sketch.even(104, 156);
  const corners = sketch.polygon(...onCircle(sketch, [base, leg, 360 - 2 * leg - base]));
  sketch.parallel([at(corners, 0), at(corners, 1)], [at(corners, 2), at(corners, 3)]);
  return corners;
};

/** A triangle or a quadrilateral with a diameter for one side. */
export const onDiameter: Shape = (sketch) => {
  const arcs = sketch.chance(0.5) ? [sketch.even(52, 78)] : [sketch.even(46, 70), sketch.even(46, 70)];
  const corners = sketch.polygon(...onCircle(sketch, [180, ...arcs]));
  sketch.mark(O);
  return corners;
};

/** A quadrilateral whose diagonal is a diameter. */
export const acrossDiameter: Shape = (sketch) => {
  const first = sketch.even(56, 124);
  const corners = sketch.polygon(...onCircle(sketch, [first, 180 - first, sketch.even(56, 124)]));
  sketch.join(at(corners, 0), O, at(corners, 2));
  return corners;
};

export const radius: Construction = (sketch, corners) => sketch.join(O, pick(sketch.random, corners));

export const twoRadii: Construction = (sketch, corners) => {
  const chosen = shuffled(sketch.random, corners);
  sketch.join(at(chosen, 0), O, at(chosen, 1));
};

export const tangentAtCorner: Construction = (sketch, corners) => {
  const contact = pick(sketch.random, corners);
  const reach = pick(sketch.random, [-46, 46]);
  const end = (length: number) => polar(contact, placeOf(contact) + 90, length);
  sketch.tangent(end(reach), contact, sketch.chance(0.6) ? end(-reach) : contact);
};

/** A chord from a corner to a new point of the circle, which is joined to one more corner. */
export const extraChords: Construction = (sketch, corners) => {
  const index = roll(sketch.random, 0, corners.length - 1);
  const start = placeOf(around(corners, index));
  const arc = clockwise(start, placeOf(around(corners, index + 1)));
  const ends = shuffled(sketch.random, corners);
  sketch.join(at(ends, 0), rim(start + sketch.even(arc * 0.35, arc * 0.65)), at(ends, 1));
};

/** A diameter from a corner, whose far end is joined to another. */
export const diameterFromCorner: Construction = (sketch, corners) => {
  const chosen = shuffled(sketch.random, corners);
  sketch.join(at(chosen, 0), O, rim(placeOf(at(chosen, 0)) + 180), at(chosen, 1));
};

/** A chord that bisects a corner, joined at its far end to a neighbour. */
export const bisectingChord: Construction = (sketch, corners) => {
  const index = roll(sketch.random, 0, corners.length - 1);
  const [before, vertex, after] = [
    around(corners, index - 1),
    around(corners, index),
    around(corners, index + 1),
  ];
  const end = rim(placeOf(after) + clockwise(placeOf(after), placeOf(before)) / 2);
  sketch.bisector(before, vertex, after, end);
  sketch.join(end, pick(sketch.random, [before, after]));
};

/** An angle at the rim and one at the centre, on the same chord. */
export const arrowhead: Shape = (sketch) => {
  const arc = sketch.even(72, 150);
  const onMinorArc = arc > 110 && sketch.chance(0.4);
  const [a, b, c] = onCircle(sketch, [
    arc,
    onMinorArc ? -sketch.even(46, arc - 46) : sketch.even(150 - arc / 2, 210 - arc / 2),
  ]) as [Point, Point, Point];
  sketch.mark(a, b, c);
  sketch.join(a, c, b, O, a);
  if (sketch.chance(0.4))
    sketch.join(
      ...pick<Point[]>(sketch.random, [
        [a, b],
        [O, c],
      ]),
    );
  return onMinorArc ? [a, c, b] : [a, b, c];
};

/** Two chords that cross, and some of the chords between their ends. */
export const crossedChords: Shape = (sketch) => {
  const corners = onCircle(sketch, [sketch.even(70, 120), sketch.even(64, 110), sketch.even(64, 110)]);
  sketch.mark(...corners);
  const chord = (from: number, to: number) => sketch.join(around(corners, from), around(corners, to));
  const first = roll(sketch.random, 0, 3);
  for (const from of [first, first + 1]) chord(from, from + 2);
  for (const from of [first, first + 2]) chord(from, from + 1);
  if (sketch.chance(0.4)) chord(first + 1, first + 2);
  return corners;
};

/** A tangent, and a line from a point of it through the centre. */
export const tangentAndCentre: Shape = (sketch) => {
  const arc = sketch.even(50, 64);
  const [contact, near, far] = onCircle(sketch, [arc, 180]) as [Point, Point, Point];
  const outside = meet(contact, placeOf(contact) + 90, O, placeOf(near));
  sketch.mark(contact, near);
  const through = sketch.chance(0.7);
  sketch.tangent(outside, contact, sketch.chance(0.4) ? beyond(outside, contact, 42) : contact);
  sketch.join(outside, O, through ? far : contact);
  const chords = through ? [[O, far], [O, near], [far, near], [far]] : [[near]];
  for (const end of pick(sketch.random, chords)) sketch.join(contact, end);
  return through ? [contact, near, far] : [contact, near];
};

export const tangentAndSecant: Shape = (sketch) => {
  const toNear = sketch.even(54, 78);
  const corners = sketch.polygon(...onCircle(sketch, [toNear, sketch.even(96, 150)]));
  const [contact, near, far] = corners as [Point, Point, Point];
  const outside = meet(contact, placeOf(contact) + 90, far, bearing(far, near));
  sketch.tangent(outside, contact, sketch.chance(0.3) ? beyond(outside, contact, 42) : contact);
  sketch.join(outside, far);
  return corners;
};

export const twoTangents: Shape = (sketch) => {
  const arc = sketch.even(100, 132);
  sketch.circles.push({ centre: O, radius: RADIUS });
  const [a, b] = [rim(-arc / 2), rim(arc / 2)];
  const c = rim(sketch.even(136, 224) + ((arc / 2) % 2));
  const apex = touching(a, b);
  sketch.mark(a, b);
  for (const contact of [a, b])
    sketch.tangent(apex, contact, sketch.chance(0.2) ? beyond(apex, contact, 40) : contact);
  const extras = shuffled(sketch.random, [
    [a, b],
    [a, O, b],
    [a, c, b],
    [a, O, apex],
  ]).slice(0, roll(sketch.random, 1, 2));
  for (const path of extras) sketch.join(...path);
  return extras.flat().includes(c) ? [a, b, c] : [a, b];
};

/** Two secants from one point, and chords between them. */
export const twoSecants: Shape = (sketch) => {
  const near = sketch.even(40, 58);
  const side = sketch.even(70, 100);
  const corners = onCircle(sketch, [side, near, side + sketch.even(-14, 14)]);
  const [a, b, c, d] = corners as [Point, Point, Point, Point];
  sketch.mark(...corners);
  sketch.join(a, crossing([a, b], [d, c]), d);
  for (const [from, to] of shuffled(sketch.random, [
    [a, c],
    [b, d],
    [b, c],
    [a, d],
  ] as const).slice(0, 2))
    sketch.join(from, to);
  return corners;
};

/** A triangle round the circle, with chords or radii to the points of contact. */
export const circumscribed: Shape = (sketch) => {
  sketch.circles.push({ centre: O, radius: RADIUS });
  const contacts = [rim(-90), rim(-90 + sketch.even(104, 134)), rim(-90 - sketch.even(100, 128))];
  const corners = contacts.map((contact, index) => touching(around(contacts, index - 1), contact));
  sketch.polygon(...corners);
  contacts.forEach((contact, index) => sketch.tangent(around(corners, index), contact));
  const [a, b, c] = shuffled(sketch.random, contacts) as [Point, Point, Point];
  sketch.join(
    ...pick(sketch.random, [
      [a, b, c],
      [a, b, c, a],
      [a, O, b, c],
      [a, O, b, c, a],
    ]),
  );
  return corners;
};

export const CIRCLES: Recipes = {
  centralAngle: composed([arrowhead], [nothing, nothing, extendSide]),
  crossedChords: composed([crossedChords]),
  diameter: composed([onDiameter], [radius, extraChords, extendSide, tangentAtCorner]),
  cyclicQuadrilateral: composed([inscribedQuadrilateral], [extendSide, twoRadii, closeCorner]),
  tangentAndCentre: composed([tangentAndCentre]),
  tangentChord: composed([inscribedTriangle, inscribedIsosceles], [tangentAtCorner], [nothing, radius]),
  twoTangents: composed([twoTangents]),
  radii: composed([inscribedTriangle, inscribedIsosceles], [twoRadii, diameterFromCorner], [nothing, radius]),
  secants: composed([twoSecants, tangentAndSecant]),
  diagonals: composed([inscribedQuadrilateral, inscribedTrapezoid], [diagonal], [diagonal, nothing]),
  acrossDiameter: composed([acrossDiameter], [nothing, diagonal, radius]),
  circumscribed: composed([circumscribed]),
};
