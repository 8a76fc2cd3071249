import { range } from '../../core/lists.js';
import { pathOf, type GridPoint, type Stroke } from './strokes.js';

// The pictures of the lessons.

const [BLACK, RED, YELLOW, GREEN, BLUE, BROWN] = [0, 1, 2, 3, 4, 5];
const THICK = 1;

/** From `40,120 128,40`. */
const line = (ink: number, points: string): Stroke => [
  ink,
  THICK,
  pathOf(points.split(' ').map((point) => ({ x: parseInt(point), y: Number(point.split(',')[1]) }))),
];

const around = ({ x, y }: GridPoint, radius: number, turns: number): GridPoint => ({
  x: Math.round(x + radius * Math.cos(turns * 2 * Math.PI)),
  y: Math.round(y + radius * Math.sin(turns * 2 * Math.PI)),
});

const circle = (ink: number, centre: GridPoint, radius: number): Stroke => [
  ink,
  THICK,
  pathOf(range(17).map((step) => around(centre, radius, step / 16))),
];

const MIDDLE = { x: 128, y: 128 };

export const DRAWINGS = {
  sun: [
    circle(YELLOW, MIDDLE, 48),
    ...range(8).map((ray): Stroke => [
      YELLOW,
      THICK,
      pathOf([68, 104].map((far) => around(MIDDLE, far, ray / 8))),
    ]),
  ],
  fish: [
    line(BLUE, '28,128 60,92 110,80 155,96 186,128 226,168 226,88 186,128 155,160 110,176 60,164 28,128'),
    line(BLUE, '92,100 102,128 92,156'),
    circle(BLACK, { x: 68, y: 120 }, 3),
  ],
  house: [
    line(BROWN, '60,120 60,220 196,220 196,120'),
    line(RED, '40,120 128,36 216,120 40,120'),
    line(BLUE, '108,220 108,160 148,160 148,220'),
  ],
  apple: [
    circle(RED, { x: 128, y: 148 }, 70),
    line(BROWN, '128,88 128,64 120,38'),
    line(GREEN, '130,62 152,38 184,34 166,60 130,62'),
  ],
} satisfies Record<string, Stroke[]>;
