import {
  altitude,
  bisectCorner,
  bisectOutside,
  capSide,
  cevian,
  closeCorner,
  crossAtCorner,
  diagonal,
  extendSide,
  isoscelesCut,
  leanTo,
  parallelAtCorner,
  parallelCut,
} from '../constructions.js';
import {
  isoscelesTrapezoid,
  kite,
  parallelogram,
  pentagon,
  quadrilateral,
  rhombus,
  trapezoid,
  type Shape,
} from '../shapes.js';
import {
  acrossDiameter,
  arrowhead,
  bisectingChord,
  circumscribed,
  crossedChords,
  diameterFromCorner,
  extraChords,
  inscribedIsosceles,
  inscribedQuadrilateral,
  inscribedTrapezoid,
  inscribedTriangle,
  onDiameter,
  radius,
  tangentAndCentre,
  tangentAndSecant,
  tangentAtCorner,
  twoRadii,
  twoSecants,
  twoTangents,
} from './circles.js';
import { equilateralOnSide, regularHexagon, regularPentagon, square, squareOnSide } from './polygons.js';
import { composed, nothing, type Recipes } from './recipe.js';

const CUTS = [cevian, bisectCorner, altitude, isoscelesCut];
const ADDITIONS = [extendSide, crossAtCorner, capSide, leanTo, bisectOutside];
const CHORDS = [twoRadii, extraChords, diameterFromCorner, bisectingChord];

/** A trapezoid without its arrows: the player has to show that its bases are parallel. */
const unmarkedTrapezoid: Shape = (sketch) => {
  const corners = trapezoid(sketch);
  sketch.parallels.pop();
  return corners;
};

export const MIXED: Recipes = {
  parallelogram: composed([parallelogram], [...CUTS, diagonal], [...CUTS, ...ADDITIONS]),
  tangentTriangle: composed(
    [inscribedTriangle, inscribedIsosceles],
    [tangentAtCorner],
    [...CUTS, ...CHORDS, parallelCut],
  ),
  trapezoid: composed(
    [trapezoid, isoscelesTrapezoid],
    [...CUTS, diagonal, closeCorner],
    [...CUTS, ...ADDITIONS],
  ),
  cyclicQuadrilateral: composed(
    [inscribedQuadrilateral],
    [diagonal, twoRadii, closeCorner],
    [diagonal, extendSide, tangentAtCorner, bisectCorner],
  ),
  regular: composed(
    [regularPentagon, regularHexagon, square],
    [diagonal, equilateralOnSide, squareOnSide, closeCorner],
    [cevian, diagonal, altitude, extendSide],
  ),
  twoTangents: composed([twoTangents, twoTangents, circumscribed], [nothing, extendSide, radius]),
  quadrilateral: composed(
    [quadrilateral, pentagon],
    [...CUTS, closeCorner, parallelCut],
    [...CUTS, ...ADDITIONS],
  ),
  diameter: composed(
    [onDiameter, acrossDiameter],
    [radius, extraChords, tangentAtCorner, bisectingChord],
    [nothing, extendSide, altitude, bisectCorner],
  ),
  kite: composed([kite], [diagonal, closeCorner, ...CUTS], [...ADDITIONS, cevian, parallelAtCorner]),
  secants: composed(
    [twoSecants, tangentAndSecant, tangentAndSecant, tangentAndCentre],
    [bisectCorner, bisectCorner, radius, extendSide],
  ),
  rhombus: composed([rhombus], [diagonal, altitude, cevian], [...CUTS, ...ADDITIONS]),
  crossedChords: composed([crossedChords], [tangentAtCorner, twoRadii, extendSide, radius]),
  inscribedTriangle: composed([inscribedTriangle, inscribedIsosceles], CHORDS, [
    nothing,
    extendSide,
    ...CUTS,
  ]),
  inscribedTrapezoid: composed(
    [inscribedTrapezoid],
    [diagonal, twoRadii, closeCorner],
    [diagonal, tangentAtCorner, extendSide],
  ),
  hiddenParallels: composed([unmarkedTrapezoid], [...CUTS, diagonal], [...ADDITIONS, bisectCorner]),
  centralAngle: composed(
    [arrowhead],
    [tangentAtCorner, extendSide, extraChords],
    [nothing, extendSide, radius],
  ),
};
