import { pick, roll } from '../../../../core/random.js';
import { bearing, distance, polar } from '../../drawing/plane.js';
import {
  altitude,
  apexOver,
  around,
  bisectCorner,
  capSide,
  cevian,
  closeCorner,
  crossAtCorner,
  diagonal,
  extendSide,
  isoscelesCut,
  leanTo,
  type Construction,
} from '../constructions.js';
import {
  hexagon,
  isoscelesTrapezoid,
  kite,
  parallelogram,
  pentagon,
  quadrilateral,
  regular,
  rhombus,
  trapezoid,
  type Shape,
} from '../shapes.js';
import { composed, nothing, type Recipes } from './recipe.js';

export const square: Shape = (sketch) => regular(sketch, 4);
export const regularPentagon: Shape = (sketch) => regular(sketch, 5);
export const regularHexagon: Shape = (sketch) => regular(sketch, 6);
const regularMany: Shape = (sketch) => regular(sketch, pick(sketch.random, [8, 9]));

/** An equilateral triangle on a side of a regular polygon, inside or out, joined to the next corner. */
export const equilateralOnSide: Construction = (sketch, corners) => {
  const index = roll(sketch.random, 0, corners.length - 1);
  const [a, b] = [around(corners, index), around(corners, index + 1)];
  const apex = corners.length < 6 && sketch.chance(0.5) ? apexOver(a, b, 60, 60) : apexOver(b, a, 60, 60);
  sketch.join(a, apex, b);
  sketch.equal([a, b], [a, apex], [b, apex]);
  if (sketch.chance(0.7)) sketch.join(apex, around(corners, index + 2));
};

/** A square on the outside of a side. */
export const squareOnSide: Construction = (sketch, corners) => {
  const index = roll(sketch.random, 0, corners.length - 1);
  const [a, b] = [around(corners, index), around(corners, index + 1)];
  const raised = (corner: typeof a) => polar(corner, bearing(a, b) - 90, distance(a, b));
  sketch.regular.push(sketch.polygon(b, a, raised(a), raised(b)));
  if (sketch.chance(0.7)) sketch.join(raised(b), around(corners, index + 2));
};

const OUTSIDE = [extendSide, extendSide, crossAtCorner, closeCorner];
const INSIDE = [diagonal, cevian, bisectCorner, altitude, isoscelesCut];

export const POLYGONS: Recipes = {
  quadrilateral: composed([quadrilateral], OUTSIDE, [nothing, extendSide]),
  parallelogram: composed([parallelogram], [...INSIDE, capSide, leanTo]),
  trapezoid: composed([trapezoid], [...INSIDE, extendSide]),
  regularPentagon: composed(
    [regularPentagon],
    [diagonal, closeCorner, cevian, equilateralOnSide],
    [nothing, diagonal],
  ),
  kite: composed([kite], [...OUTSIDE, diagonal, diagonal], [nothing, nothing, diagonal]),
  manySided: composed(
    [pentagon, pentagon, hexagon],
    [extendSide, capSide, closeCorner],
    [nothing, extendSide],
  ),
  cutQuadrilateral: composed([quadrilateral], [cevian, bisectCorner, altitude, capSide, isoscelesCut]),
  regularHexagon: composed(
    [regularHexagon, regularHexagon, regularMany],
    [diagonal, cevian, squareOnSide, closeCorner],
    [nothing, extendSide, diagonal],
  ),
  isoscelesTrapezoid: composed([isoscelesTrapezoid], [...INSIDE, extendSide, closeCorner]),
  rhombus: composed([rhombus], [diagonal, altitude, capSide], [nothing, extendSide, cevian]),
  square: composed([square], [equilateralOnSide, cevian, capSide], [nothing, diagonal, cevian]),
  extendedParallelogram: composed([parallelogram], [extendSide, crossAtCorner], [nothing, ...INSIDE]),
};
