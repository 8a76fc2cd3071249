import { pick } from '../../../../core/random.js';
import { between, polar } from '../../drawing/plane.js';
import {
  altitude,
  apexOver,
  BASE_END,
  bisectCorner,
  bisectOutside,
  capSide,
  cevian,
  crossAtCorner,
  extendSide,
  isoscelesCut,
  leanTo,
  meet,
  ORIGIN,
  parallelAtCorner,
  parallelCut,
  upright,
} from '../constructions.js';
import { equilateralTriangle, isoscelesTriangle, rightTriangle, triangle } from '../shapes.js';
import { composed, nothing, type Recipe, type Recipes } from './recipe.js';

const [A, B] = [ORIGIN, BASE_END];
const COMMON = [triangle, triangle, isoscelesTriangle, rightTriangle];

/** Two triangles that meet at a crossing. */
const bowTie: Recipe = (sketch) => {
  const half = sketch.degrees(24, 40);
  const kind = pick(sketch.random, ['plain', 'isosceles', 'right', 'parallel']);
  const [tilt, otherTilt] = [sketch.degrees(-16, 16), sketch.degrees(-18, 18)];
  const wall = (x: number, slope: number) =>
    [meet({ x, y: 0 }, slope, A, half), meet({ x, y: 0 }, slope, A, -half)] as const;
  const [a, b] = wall(-50, kind === 'isosceles' ? 90 : kind === 'right' ? 90 + half : 90 + tilt);
  const [c, d] = wall(sketch.length(42, 62), 90 + (kind === 'parallel' ? tilt : otherTilt));
  sketch.polygon(a, b, d, c);
  if (kind === 'isosceles') sketch.equal([a, A], [b, A]);
  if (kind === 'right') sketch.right(b, a, A);
  if (kind === 'parallel') sketch.parallel([a, b], [c, d]);
};

/** Two triangles on one base, whose sides cross. */
const sharedBase: Recipe = (sketch) => {
  const [lowA, lowB] = [sketch.degrees(28, 42), sketch.degrees(28, 42)];
  const kind = pick(sketch.random, ['plain', 'right', 'isosceles']);
  const c = apexOver(A, B, lowA, sketch.degrees(68, 100));
  const d = apexOver(
    A,
    B,
    kind === 'right' ? 90 : kind === 'isosceles' ? 90 - lowB / 2 : sketch.degrees(68, 100),
    lowB,
  );
  sketch.polygon(A, B, c);
  sketch.join(A, d, B);
  if (kind === 'right') sketch.right(B, A, d);
  if (kind === 'isosceles') sketch.equal([B, A], [B, d]);
};

/** Three equal spokes, of which one is known to be so only by its angles. */
const hiddenIsosceles: Recipe = (sketch) => {
  const hub = between(A, B);
  const top = sketch.even(62, 118);
  const [c, b] = [
    polar(hub, top, 50),
    polar(hub, pick(sketch.random, [0, 0, top - sketch.even(70, 104)]), 50),
  ];
  sketch.join(A, c, b, hub, A);
  sketch.join(hub, c);
  sketch.equal([hub, A], [hub, b]);
};

export const TRIANGLES: Recipes = {
  exterior: composed([triangle, rightTriangle], [extendSide, crossAtCorner], [extendSide, nothing]),
  isosceles: composed([isoscelesTriangle], [extendSide, crossAtCorner, cevian, altitude, bisectCorner]),
  cevian: composed(COMMON, [cevian], [nothing, extendSide]),
  bisector: composed(COMMON, [bisectCorner, bisectCorner, bisectOutside]),
  altitude: composed(COMMON, [altitude, upright], [nothing, altitude, bisectCorner]),
  bowTie,
  equalCut: composed(COMMON, [isoscelesCut]),
  parallelSide: composed(COMMON, [parallelCut, parallelAtCorner]),
  equilateral: composed([equilateralTriangle], [cevian, capSide, leanTo, upright], [nothing, extendSide]),
  sharedBase,
  twoTriangles: composed(COMMON, [capSide, leanTo]),
  hiddenIsosceles,
};
