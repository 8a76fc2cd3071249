import { crossing, polar, type Point } from '../../engine/puzzles/angles/drawing/plane.js';
import type { Theorem } from '../../engine/puzzles/angles/theorems.js';
import type { Diagram } from './diagram.js';

const at = (x: number, y: number): Point => ({ x, y });
const MIDDLE = at(150, 100);

/** Rays from O to A, B, C and so on, at directions counted anticlockwise from the right. */
function rays(hub: Point, length: number, ...directions: number[]): Diagram {
  const ends = directions.map((direction, index): [string, Point] => [
    'ABCDE'.charAt(index),
    polar(hub, -direction, length),
  ]);
  return {
    points: { O: hub, ...Object.fromEntries(ends) },
    lines: ends.map(([letter]) => `O${letter}`).join(' '),
  };
}

/** A closed outline through A, B, C and so on. */
function outline(...corners: Point[]): Diagram {
  const letter = (index: number) => 'ABCDEF'.charAt(index % corners.length);
  return {
    points: Object.fromEntries(corners.map((corner, index) => [letter(index), corner])),
    lines: corners.map((_, index) => letter(index) + letter(index + 1)).join(' '),
  };
}

const CUT_LINES: Diagram = {
  points: {
    A: at(20, 66),
    P: at(175, 66),
    B: at(280, 66),
    C: at(20, 134),
    Q: at(125, 134),
    D: at(280, 134),
    E: at(215, 11.6),
    F: at(85, 188.4),
  },
  lines: 'APB CQD EPQF',
};
const PAIRS = {
  corresponding: { EPB: 'α', PQD: 'α' },
  alternateInterior: { APQ: 'α', PQD: 'α' },
  alternateExterior: { EPB: 'α', CQF: 'α' },
  sameSide: { BPQ: 'α', PQD: '+β' },
};
const withParallels = (pair: keyof typeof PAIRS): Diagram => ({
  ...CUT_LINES,
  angles: PAIRS[pair],
  parallels: 'APB=CQD',
});
const converse = (pair: keyof typeof PAIRS): Diagram => ({ ...CUT_LINES, angles: PAIRS[pair], lit: 'AB CD' });

const TRIANGLE = outline(at(35, 170), at(265, 170), at(120, 28));
const ISOSCELES = outline(at(60, 175), at(240, 175), at(150, 25));
const WITH_EXTERIOR: Diagram = {
  points: { A: at(20, 168), B: at(195, 168), C: at(110, 30), D: at(285, 168) },
  lines: 'ABD BC CA',
};
const PARALLELOGRAM = {
  ...outline(at(25, 160), at(210, 160), at(275, 40), at(90, 40)),
  parallels: 'AB=CD BC=DA',
};

const ROUND = [150, 100, 88] as const;
const rim = (direction: number): Point => polar(MIDDLE, -direction, ROUND[2]);
const LOW_ROUND = [150, 92, 80] as const;
const lowRim = (direction: number): Point => polar(at(150, 92), -direction, 80);
const ON_TANGENT = { T: lowRim(270), P: at(30, 172), Q: at(270, 172) };

function twoTangents(): Diagram {
  const O = at(95, 100);
  const [A, B] = [polar(O, -66, 76), polar(O, 66, 76)];
  const P = crossing([A, polar(A, 24, 1)], [B, polar(B, -24, 1)]);
  return {
    points: { O, A, B, P },
    lines: 'PA PB PO OA OB',
    circle: [95, 100, 76],
    equalSides: 'PA=PB',
    angles: { APO: 'α', OPB: 'α' },
  };
}

export const THEOREM_DIAGRAMS: Record<Theorem, Diagram> = {
  parts: { ...rays(at(95, 175), 160, 0, 45, 105), angles: { AOB: 'α', BOC: '+β' } },
  straightLine: { ...rays(at(150, 155), 130, 0, 60, 180), angles: { AOB: 'α', BOC: '+β' } },
  fullTurn: { ...rays(MIDDLE, 92, 10, 120, 235), angles: { AOB: 'α', BOC: '+β', COA: '!γ' } },
  vertical: { ...rays(MIDDLE, 135, 30, 150, 210, 330), angles: { BOC: 'α', DOA: 'α' } },
  bisector: { ...rays(at(70, 175), 165, 0, 38, 76), angles: { AOB: 'α', BOC: 'α' }, lit: 'OB' },
  markedEqual: {
    points: {
      A: at(130, 160),
      B: at(25, 160),
      C: at(100, 50),
      D: at(275, 160),
      E: at(170, 160),
      F: at(245, 50),
    },
    lines: 'AB BC DE EF',
    equalAngles: 'ABC=DEF',
  },
  corresponding: withParallels('corresponding'),
  alternateInterior: withParallels('alternateInterior'),
  alternateExterior: withParallels('alternateExterior'),
  sameSide: withParallels('sameSide'),
  correspondingConverse: converse('corresponding'),
  alternateInteriorConverse: converse('alternateInterior'),
  alternateExteriorConverse: converse('alternateExterior'),
  sameSideConverse: converse('sameSide'),
  triangleSum: { ...TRIANGLE, angles: { BAC: 'α', ABC: '+β', ACB: '!γ' } },
  exteriorAngle: { ...WITH_EXTERIOR, angles: { BAC: 'α', ACB: '+β', CBD: '!γ' } },
  isosceles: { ...ISOSCELES, equalSides: 'AC=BC', angles: { BAC: 'α', ABC: 'α', ACB: '+β' } },
  isoscelesConverse: { ...ISOSCELES, lit: 'AC BC', angles: { BAC: 'α', ABC: 'α' } },
  equilateral: {
    ...outline(at(55, 182), at(245, 182), at(150, 17.5)),
    equalSides: 'AB=BC=CA',
    angles: { BAC: '60°', ABC: '60°', ACB: '60°' },
  },
  rightTriangle: {
    ...outline(at(55, 172), at(260, 172), at(55, 28)),
    rightAngles: 'BAC',
    angles: { ABC: 'α', ACB: '+β' },
  },
  quadrilateralSum: {
    ...outline(at(35, 172), at(265, 172), at(225, 28), at(80, 55)),
    angles: { DAB: 'α', ABC: '+β', BCD: '!γ', CDA: 'δ' },
  },
  polygonSum: {
    ...outline(at(75, 180), at(215, 180), at(268, 85), at(160, 18), at(35, 78)),
    angles: { EAB: '', ABC: '', BCD: '', CDE: '', DEA: '' },
  },
  regularPolygon: {
    ...outline(...[234, 306, 18, 90, 162].map((way) => polar(at(150, 108), -way, 96))),
    equalSides: 'AB=BC=CD=DE=EA',
    angles: { EAB: '', ABC: '', BCD: '', CDE: '108°', DEA: '' },
  },
  parallelogramOpposite: { ...PARALLELOGRAM, angles: { DAB: 'α', BCD: 'α', ABC: '+β', CDA: '+β' } },
  parallelogramNeighbours: { ...PARALLELOGRAM, angles: { DAB: 'α', ABC: '+β' } },
  parallelogramSides: { ...PARALLELOGRAM, parallels: '', equalSides: 'AB=CD BC=DA' },
  trapezoid: {
    ...outline(at(30, 165), at(275, 165), at(200, 40), at(80, 40)),
    parallels: 'AB=CD',
    angles: { DAB: 'α', CDA: '+β' },
  },
  kite: {
    ...outline(at(30, 100), at(100, 180), at(275, 100), at(100, 20)),
    equalSides: 'AB=AD BC=CD',
    angles: { ABC: 'α', CDA: 'α' },
  },
  radii: {
    points: { O: MIDDLE, A: rim(220), B: rim(320) },
    lines: 'OA OB AB',
    circle: ROUND,
    equalSides: 'OA=OB',
    angles: { OAB: 'α', OBA: 'α' },
  },
  inscribed: {
    points: { O: MIDDLE, A: rim(220), B: rim(320), C: rim(98) },
    lines: 'OA OB CA CB',
    circle: ROUND,
    angles: { ACB: 'α', AOB: '+2α' },
  },
  sameArc: {
    points: { A: rim(225), B: rim(315), C: rim(130), D: rim(50) },
    lines: 'CA CB DA DB',
    circle: ROUND,
    angles: { ACB: 'α', ADB: 'α' },
  },
  semicircle: {
    points: { O: MIDDLE, A: rim(180), B: rim(0), C: rim(115) },
    lines: 'AOB CA CB',
    circle: ROUND,
    rightAngles: 'ACB',
  },
  cyclicQuadrilateral: {
    ...outline(rim(205), rim(320), rim(45), rim(115)),
    circle: ROUND,
    angles: { DAB: 'α', BCD: '+β' },
  },
  tangentRadius: {
    points: { ...ON_TANGENT, O: at(150, 92) },
    lines: 'PTQ OT',
    circle: LOW_ROUND,
    rightAngles: 'OTQ',
  },
  tangentChord: {
    points: { ...ON_TANGENT, A: lowRim(25), B: lowRim(145) },
    lines: 'PTQ TA TB AB',
    circle: LOW_ROUND,
    angles: { ATQ: 'α', TBA: 'α' },
  },
  twoTangents: twoTangents(),
};

const sampleProblem = (angles: Diagram['angles'], lit?: string): Diagram => ({
  points: { A: at(20, 168), B: at(210, 168), C: at(115, 32.3), D: at(285, 168) },
  lines: 'ABD BC CA',
  equalSides: 'AC=BC',
  angles,
  lit,
});

/** One problem, followed through the steps of How to play. */
export const HELP_DIAGRAMS: Record<string, Diagram> = {
  find: sampleProblem({ BAC: '55°', CBD: '!?' }),
  marks: {
    ...THEOREM_DIAGRAMS.trapezoid,
    angles: {},
    ...outline(at(40, 165), at(270, 165), at(165, 40), at(40, 40)),
    equalSides: 'CD=DA',
    rightAngles: 'DAB',
  },
  prove: sampleProblem({ BAC: '55°', ABC: '+55°', CBD: '!125°' }, 'AC BC AB'),
  more: THEOREM_DIAGRAMS.alternateInteriorConverse,
  stars: sampleProblem({ BAC: '55°', ABC: '+55°', CBD: '+125°' }),
};
