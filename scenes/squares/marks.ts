import { range } from '../../engine/core/lists.js';
import { traceCircle, type Pen } from '../stage/painting.js';
import { paintSpark, SUGGESTION_INK } from '../turns/suggestion.js';
import type { Accent } from './game.js';
import type { Square } from './squares.js';

/**
 * `step` is an empty destination, `take` an occupied one, and `later` a landing further along the route.
 * `queued` is a square of a move that is entered ahead of its turn. `spark` is on a piece that a hint points
 * out, and `right` or `wrong` on one that has just moved in a puzzle.
 */
export type MarkName =
  | Accent['mark']
  | 'last'
  | 'picked'
  | 'queued'
  | 'step'
  | 'take'
  | 'later'
  | 'over'
  | 'spark'
  | 'right'
  | 'wrong';

export interface Mark {
  readonly square: Square;
  readonly mark: MarkName;
}

const CENTRE = { x: 0.5, y: 0.5 };
const GO = '#17603a';
const HALO = 'rgba(255,255,255,.9)';

function ring(pen: Pen, radius: number, width: number, colour: string): void {
  traceCircle(pen, CENTRE, radius);
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

function tile(pen: Pen, fill: string, edge: string, width: number): void {
  pen.fillStyle = fill;
  pen.fillRect(0, 0, 1, 1);
  pen.strokeStyle = edge;
  pen.lineWidth = width * 2;
  pen.strokeRect(0, 0, 1, 1);
}

function dot(pen: Pen, radius: number): void {
  traceCircle(pen, CENTRE, radius);
  pen.fillStyle = GO;
  pen.fill();
  ring(pen, radius, 0.035, HALO);
}

function corners(pen: Pen, reach: number, colour: string): void {
  const far = 1 - reach;
  pen.fillStyle = colour;
  pen.fill(
    new Path2D(
      `M0 0H${reach}L0 ${reach}zM1 0V${reach}L${far} 0zM1 1H${far}L1 ${far}zM0 1V${far}L${reach} 1z`,
    ),
  );
}

const CORNER = { x: 0.78, y: 0.22 };

/** A sign on a disc, in the square's corner. */
function badge(pen: Pen, colour: string, sign: string): void {
  traceCircle(pen, CORNER, 0.19);
  pen.fillStyle = colour;
  pen.fill();
  pen.strokeStyle = '#ffffff';
  pen.lineWidth = 0.035;
  pen.stroke();
  pen.lineCap = pen.lineJoin = 'round';
  pen.lineWidth = 0.055;
  pen.stroke(new Path2D(sign));
}

/** Each paints a square of side 1. No two differ by colour alone. */
export const MARKS: Readonly<Record<MarkName, (pen: Pen) => void>> = {
  // A dark line beside a bright one stands out on both colours of square, whatever the eye makes of yellow.
  last(pen) {
    tile(pen, 'rgba(255,214,64,.42)', '#fff6cf', 0.09);
    tile(pen, 'transparent', '#4a2c00', 0.045);
  },
  queued(pen) {
    tile(pen, 'rgba(60,110,220,.5)', HALO, 0.065);
    pen.setLineDash([0.125, 0.125]);
    pen.lineDashOffset = 0.0625;
    tile(pen, 'transparent', '#14307a', 0.065);
  },
  picked: (pen) => tile(pen, 'rgba(70,190,120,.55)', GO, 0.055),
  over: (pen) => tile(pen, 'rgba(255,255,255,.25)', HALO, 0.06),
  step: (pen) => dot(pen, 0.16),
  take(pen) {
    corners(pen, 0.33, HALO);
    corners(pen, 0.28, GO);
  },
  later(pen) {
    ring(pen, 0.1, 0.085, 'rgba(255,255,255,.7)');
    ring(pen, 0.1, 0.04, GO);
  },
  ring(pen) {
    ring(pen, 0.448, 0.09, GO);
    ring(pen, 0.448, 0.05, '#a4f7c4');
  },
  urgent(pen) {
    corners(pen, 0.2, '#fff3b8');
    ring(pen, 0.445, 0.1, '#fff3b8');
    ring(pen, 0.445, 0.055, '#e03a1e');
  },
  check(pen) {
    const glow = pen.createRadialGradient(0.5, 0.5, 0.1, 0.5, 0.5, 0.62);
    glow.addColorStop(0, 'rgba(255,70,40,.95)');
    glow.addColorStop(1, 'rgba(220,20,10,.15)');
    pen.fillStyle = glow;
    pen.fillRect(0, 0, 1, 1);
    pen.beginPath();
    for (const point of range(24)) {
      const [angle, radius] = [(point * Math.PI) / 12, point % 2 ? 0.38 : 0.5];
      pen.lineTo(0.5 + Math.cos(angle) * radius, 0.5 + Math.sin(angle) * radius);
    }
    pen.fillStyle = 'rgba(200,16,10,.8)';
    pen.fill();
  },
  struck(pen) {
    const cross = new Path2D('M.33 .31L.67 .65M.67 .31L.33 .65');
    pen.lineCap = 'round';
    pen.strokeStyle = HALO;
    pen.lineWidth = 0.15;
    pen.stroke(cross);
    pen.strokeStyle = '#d12f17';
    pen.lineWidth = 0.085;
    pen.stroke(cross);
  },
  spark(pen) {
    ring(pen, 0.44, 0.11, HALO);
    ring(pen, 0.44, 0.065, SUGGESTION_INK);
    paintSpark(pen, CORNER, 0.21);
  },
  right: (pen) => badge(pen, '#1d7044', 'M.69 .225l.065 .065l.115-.135'),
  wrong: (pen) => badge(pen, '#c62a17', 'M.71 .15l.14 .14m0-.14l-.14 .14'),
};

export const liesOverPiece = (mark: MarkName): boolean =>
  ['struck', 'spark', 'right', 'wrong'].includes(mark);
