import {
  RAIL_STEPS,
  RAILS,
  isUpper,
  sideOf,
  type Rail,
  type Side,
} from '../../engine/arcade/sputnik/types.js';
import { at, range } from '../../engine/core/lists.js';
import { centreOf, type Point, type Rect, type Size } from '../stage/geometry.js';

// Where each picture lies on the glass. As on a real LCD, no two segments may share any ink.

export const LCD: Size = { width: 640, height: 400 };

/** The view box of each file in assets/art/sputnik/lcd. Most are drawn in place, on the left of the glass. */
export const FIGURES = {
  robot: { x: 210, y: 62, width: 108, height: 288 },
  name: { x: 258, y: 239, width: 58, height: 18 },
  'net-high': { x: 156, y: 112, width: 130, height: 124 },
  'net-low': { x: 156, y: 124, width: 130, height: 212 },
  joy: { x: 252, y: 54, width: 44, height: 32 },
  sweat: { x: 204, y: 84, width: 32, height: 32 },
  caught: { x: 132, y: 186, width: 28, height: 40 },
  sputnik: { x: -16, y: -32, width: 32, height: 44 },
  'alien-0': { x: 152, y: 336, width: 72, height: 62 },
  'alien-1': { x: 102, y: 336, width: 48, height: 62 },
  'alien-2': { x: 52, y: 332, width: 50, height: 66 },
  'alien-3': { x: 4, y: 326, width: 48, height: 72 },
  'alien-half': { x: -16, y: -22, width: 16, height: 35 },
  belka: { x: 112, y: 20, width: 72, height: 76 },
  bubble: { x: 198, y: 10, width: 48, height: 44 },
} as const satisfies Record<string, Rect>;

export type Figure = keyof typeof FIGURES;

/** A figure is turned about its origin, moved there, and then mirrored across the middle of the glass. */
export interface Segment {
  readonly id: string;
  readonly figure: Figure;
  readonly origin?: Point;
  readonly degrees?: number;
  readonly mirrored?: boolean;
}

const SIDES: readonly Side[] = ['left', 'right'];
const LOWER_RAIL_DROP = 100;
const ALIEN_RUN = ['alien-0', 'alien-1', 'alien-2', 'alien-3'] as const;
/** The aerials swing forward as a sputnik rolls. */
const ROLL_DEGREES = [-8, 6, 20, 34, 48];

function onRail(rail: Rail): Segment[] {
  const mirrored = sideOf(rail) === 'right';
  const drop = isUpper(rail) ? 0 : LOWER_RAIL_DROP;
  return [
    { id: `net-${rail}`, figure: isUpper(rail) ? 'net-high' : 'net-low', mirrored },
    { id: `caught-${rail}`, figure: 'caught', origin: { x: 0, y: drop }, mirrored },
    ...range(RAIL_STEPS).map((step): Segment => ({
      id: `sputnik-${rail}-${step}`,
      figure: 'sputnik',
      origin: { x: 66 + 23.5 * step, y: 117.5 + 8.8 * step + drop },
      degrees: at(ROLL_DEGREES, step),
      mirrored,
    })),
  ];
}

function onSide(side: Side): Segment[] {
  const mirrored = side === 'right';
  // Lettering is moved across, not mirrored.
  const nameShift = mirrored ? LCD.width - 2 * centreOf(FIGURES.name).x : 0;
  return [
    ...(['robot', 'joy', 'sweat'] as const).map((figure) => ({ id: `${figure}-${side}`, figure, mirrored })),
    { id: `name-${side}`, figure: 'name', origin: { x: nameShift, y: 0 } },
    ...ALIEN_RUN.map((figure, step) => ({ id: `alien-${side}-${step}`, figure, mirrored })),
  ];
}

function halfAlien(half: number): Segment {
  const x = 462 + 36 * Math.floor(half / 2);
  const mirrored = half % 2 === 1;
  return {
    id: `half-${half}`,
    figure: 'alien-half',
    origin: { x: mirrored ? LCD.width - x : x, y: 84 },
    mirrored,
  };
}

export const SEGMENTS: readonly Segment[] = [
  ...RAILS.flatMap(onRail),
  ...SIDES.flatMap(onSide),
  ...range(6).map(halfAlien),
  { id: 'belka', figure: 'belka' },
  { id: 'bubble', figure: 'bubble' },
];

/** The matrix that takes a figure to its place on the glass. */
export function matrixOf({ origin = { x: 0, y: 0 }, degrees = 0, mirrored }: Segment) {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const flip = mirrored ? -1 : 1;
  return [flip * cos, sin, -flip * sin, cos, mirrored ? LCD.width - origin.x : origin.x, origin.y] as const;
}

export function boundsOf(segment: Segment): Rect {
  const [a, b, c, d, e, f] = matrixOf(segment);
  const { x, y, width, height } = FIGURES[segment.figure];
  const corners = [x, x + width].flatMap((u) => [y, y + height].map((v) => ({ u, v })));
  const xs = corners.map(({ u, v }) => a * u + c * v + e);
  const ys = corners.map(({ u, v }) => b * u + d * v + f);
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { x: left, y: top, width: Math.max(...xs) - left, height: Math.max(...ys) - top };
}
