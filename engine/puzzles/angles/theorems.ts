export const CHAPTERS = ['lines', 'triangles', 'polygons', 'circles'] as const;
export type Chapter = (typeof CHAPTERS)[number];

/** Stored proofs name theorems by these ids. */
const CHAPTER_OF = {
  parts: 'lines',
  straightLine: 'lines',
  fullTurn: 'lines',
  vertical: 'lines',
  bisector: 'lines',
  markedEqual: 'lines',
  corresponding: 'lines',
  alternateInterior: 'lines',
  alternateExterior: 'lines',
  sameSide: 'lines',
  correspondingConverse: 'lines',
  alternateInteriorConverse: 'lines',
  alternateExteriorConverse: 'lines',
  sameSideConverse: 'lines',
  triangleSum: 'triangles',
  exteriorAngle: 'triangles',
  isosceles: 'triangles',
  isoscelesConverse: 'triangles',
  equilateral: 'triangles',
  rightTriangle: 'triangles',
  quadrilateralSum: 'polygons',
  polygonSum: 'polygons',
  regularPolygon: 'polygons',
  parallelogramOpposite: 'polygons',
  parallelogramNeighbours: 'polygons',
  parallelogramSides: 'polygons',
  trapezoid: 'polygons',
  kite: 'polygons',
  radii: 'circles',
  inscribed: 'circles',
  sameArc: 'circles',
  semicircle: 'circles',
  cyclicQuadrilateral: 'circles',
  tangentRadius: 'circles',
  tangentChord: 'circles',
  twoTangents: 'circles',
} as const satisfies Record<string, Chapter>;

export type Theorem = keyof typeof CHAPTER_OF;

/** In the order of the course. */
export const THEOREMS = Object.keys(CHAPTER_OF) as Theorem[];

/** Special cases that have a name of their own, and the wider theorem that says the same of them. */
const WIDER: Partial<Record<Theorem, Theorem>> = {
  straightLine: 'parts',
  triangleSum: 'polygonSum',
  quadrilateralSum: 'polygonSum',
  equilateral: 'regularPolygon',
  sameArc: 'inscribed',
  semicircle: 'inscribed',
};

/** Whether a step that names one theorem may stand on an application of another. */
export const covers = (named: Theorem, applied: Theorem): boolean =>
  named === applied || named === WIDER[applied];

export const chapterOf = (theorem: Theorem): Chapter => CHAPTER_OF[theorem];

export const chapterIndex = (theorem: Theorem): number => CHAPTERS.indexOf(chapterOf(theorem));
