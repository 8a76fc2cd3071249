import { at, range } from '../../engine/core/lists.js';
import type { Seat } from '../../engine/turns/contract.js';
import { HANGAR, LANDING_SQUARES, PAD, RING } from '../../engine/turns/moonrace/track.js';
import type { Point } from '../stage/geometry.js';
import { setShadow, traceCircle, traceRounded, type Pen } from '../stage/painting.js';
import type { Layout } from './layout.js';
import { INK, LIVERIES } from './palette.js';
import { paintDisc, paintShape } from './piece-art.js';

const MOON_RADIUS = 2.9;
/** Across, down and radius, in units. */
const CRATERS = [
  [-2.1, -0.5, 0.42],
  [-2.25, 0.55, 0.22],
  [2.15, 0.45, 0.46],
  [2.2, -0.65, 0.24],
  [-1, -2.15, 0.3],
  [1, -2.25, 0.2],
  [-0.95, 2.25, 0.24],
  [0.95, 2.3, 0.16],
] as const;
const ARROW = 'M-.85-.3H0V-.8L.95 0 0 .8V.3H-.85z';
const CHEVRON = 'M-.7-.9H0L.8 0 0 .9H-.7L.1 0z';

function strokeThrough(pen: Pen, points: readonly Point[], width: number, colour: string): void {
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x, y);
  pen.lineCap = pen.lineJoin = 'round';
  pen.lineWidth = width;
  pen.strokeStyle = colour;
  pen.stroke();
}

function paintMoon(pen: Pen, layout: Layout): void {
  const { centre, unit } = layout;
  const lit = layout.offset(-0.9, -1.1);
  const surface = pen.createRadialGradient(lit.x, lit.y, unit, centre.x, centre.y, MOON_RADIUS * unit);
  surface.addColorStop(0, '#f6f3ff');
  surface.addColorStop(1, '#bdb8e0');
  pen.save();
  setShadow(pen, 'rgba(200,195,255,.6)', unit * 0.8);
  traceCircle(pen, centre, MOON_RADIUS * unit);
  pen.fillStyle = surface;
  pen.fill();
  pen.restore();
  for (const [x, y, radius] of CRATERS) {
    paintDisc(pen, layout.offset(x, y), radius * unit, '#a19bcc');
    paintDisc(pen, layout.offset(x + radius * 0.12, y + radius * 0.16), radius * unit * 0.8, '#bcb7e0');
  }
}

function headingAt(layout: Layout, seat: Seat, step: number): number {
  const [here, ahead] = [layout.step(seat, step), layout.step(seat, step + 0.1)];
  return Math.atan2(ahead.y - here.y, ahead.x - here.x);
}

function paintSquare(pen: Pen, centre: Point, radius: number, face: string, side: string): void {
  paintDisc(pen, { x: centre.x, y: centre.y + radius * 0.16 }, radius, side);
  paintDisc(pen, centre, radius, face);
}

function paintRing(pen: Pen, layout: Layout): void {
  for (const square of range(RING)) {
    const centre = layout.square(square);
    paintSquare(pen, centre, layout.unit * 0.39, INK.cream, '#a99fc9');
    paintShape(pen, CHEVRON, centre, layout.unit * 0.12, '#dccfb4', headingAt(layout, 0, square));
  }
}

function paintLane(pen: Pen, layout: Layout, seat: Seat): void {
  const { unit } = layout;
  const { main, dark, pale, emblem } = at(LIVERIES, seat);
  const lane = range(LANDING_SQUARES + 1).map((index) => layout.step(seat, RING - 1 + index));
  strokeThrough(pen, lane, unit * 1.02, dark);
  strokeThrough(pen, lane, unit * 0.92, main);
  for (const centre of lane.slice(1)) {
    paintSquare(pen, centre, unit * 0.35, pale, dark);
    paintShape(pen, emblem, centre, unit * 0.2, main);
  }
}

function paintBase(pen: Pen, layout: Layout, seat: Seat): void {
  const { unit } = layout;
  const { main, dark, emblem } = at(LIVERIES, seat);
  traceRounded(pen, layout.hangar(seat), unit * 0.45);
  pen.fillStyle = INK.night;
  pen.fill();
  pen.fillStyle = `${main}38`;
  pen.fill();
  pen.lineWidth = unit * 0.07;
  pen.strokeStyle = main;
  pen.stroke();
  for (const rocket of range(layout.options.rockets))
    paintShape(pen, emblem, layout.place({ seat, rocket }, HANGAR), unit * 0.24, `${main}88`);

  const pad = layout.step(seat, PAD);
  paintSquare(pen, pad, unit * 0.5, '#ffffff', dark);
  paintDisc(pen, pad, unit * 0.43, main);
  paintShape(pen, ARROW, pad, unit * 0.28, '#ffffff', headingAt(layout, seat, PAD));
}

/** All that never moves: the Moon, the ring round it, and each seat's hangar, pad and landing squares. */
export function paintBoard(pen: Pen, layout: Layout): void {
  const seats = range(layout.options.players);
  const orbit = range(RING * 4 + 1).map((part) => layout.square(part / 4));
  strokeThrough(pen, orbit, layout.unit * 1.14, INK.edge);
  strokeThrough(pen, orbit, layout.unit * 1.06, INK.orbit);
  paintMoon(pen, layout);
  for (const seat of seats) paintLane(pen, layout, seat);
  paintRing(pen, layout);
  for (const seat of seats) paintBase(pen, layout, seat);
}
