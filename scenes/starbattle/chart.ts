import { range } from '../../engine/core/lists.js';
import { seededRandom, type Random } from '../../engine/core/random.js';
import { SIDE } from '../../engine/turns/starbattle/fleet.js';
import type { Point, Rect } from '../stage/geometry.js';
import { clipTo, paintText, traceCircle, traceRounded, type Pen } from '../stage/painting.js';
import type { Words } from '../stage/services.js';
import type { Grid } from './layout.js';
import { faded, INK, TINTS } from './palette.js';
import { columnLetter } from './words.js';

export type Chart = keyof typeof TINTS;

interface Sky {
  readonly seed: number;
  /** Each is x, y and radius in squares, and a colour. */
  readonly clouds: readonly (readonly [number, number, number, string])[];
  /** The stars of a constellation, as x, y pairs in squares, joined in order. */
  readonly figure: readonly (readonly [number, number])[];
  /** Where the chart's circles of declination are centred. */
  readonly pole: Point;
}

// The Plough hangs in one's own sky and Cassiopeia in the other.
const SKIES: Readonly<Record<Chart, Sky>> = {
  near: {
    seed: 1957,
    clouds: [
      [2, 8, 6, '#0e7fa3'],
      [8, 2, 5, '#2445b8'],
      [5.5, 5, 3, '#1a8f9c'],
    ],
    figure: [
      [1.1, 3.1],
      [2.7, 2.1],
      [3.9, 2.3],
      [5.2, 2.9],
      [5.9, 4.1],
      [7.9, 3.9],
      [8.1, 2.2],
      [5.2, 2.9],
    ],
    pole: { x: 11, y: -2 },
  },
  far: {
    seed: 1961,
    clouds: [
      [8, 7.5, 6, '#7a2ea8'],
      [1.5, 2, 5, '#3c34b5'],
      [5, 4.5, 3, '#a8347f'],
    ],
    figure: [
      [1.9, 5.9],
      [3.2, 8.1],
      [4.9, 6.9],
      [6.2, 8.8],
      [8.1, 6.2],
    ],
    pole: { x: -1, y: -2 },
  },
};

export function paintGlow(pen: Pen, centre: Point, radius: number, colour: string, opacity: number): void {
  const glow = pen.createRadialGradient(centre.x, centre.y, 0, centre.x, centre.y, radius);
  glow.addColorStop(0, faded(colour, opacity));
  glow.addColorStop(1, faded(colour, 0));
  traceCircle(pen, centre, radius);
  pen.fillStyle = glow;
  pen.fill();
}

function paintStars(pen: Pen, area: Rect, count: number, size: number, random: Random): void {
  for (let star = 0; star < count; star++) {
    const point = { x: area.x + random() * area.width, y: area.y + random() * area.height };
    traceCircle(pen, point, size * (0.4 + random() ** 4));
    pen.fillStyle = faded(random() < 0.2 ? '#ffe2b0' : '#dbe7ff', 0.2 + random() * 0.45);
    pen.fill();
  }
}

/** Drawn in squares from the grid's corner, and kept faint so that nothing in it looks like a shot. */
function paintSky(pen: Pen, { seed, clouds, figure, pole }: Sky, tint: string): void {
  for (const [x, y, radius, colour] of clouds) paintGlow(pen, { x, y }, radius, colour, 0.36);
  paintStars(pen, { x: 0, y: 0, width: SIDE, height: SIDE }, 190, 0.022, seededRandom(seed));
  pen.lineWidth = 0.02;
  pen.strokeStyle = faded(tint, 0.13);
  for (const ring of range(5)) {
    traceCircle(pen, pole, 4.4 + ring * 2.6);
    pen.stroke();
  }
  pen.beginPath();
  for (const [x, y] of figure) pen.lineTo(x, y);
  pen.setLineDash([0.08, 0.08]);
  pen.strokeStyle = faded('#ffffff', 0.2);
  pen.stroke();
  for (const [x, y] of figure) {
    paintGlow(pen, { x, y }, 0.13, '#dbe7ff', 0.22);
    paintGlow(pen, { x, y }, 0.05, '#ffffff', 0.8);
  }
}

/** An empty sector: its sky, its ruling, its letters and its numbers. */
export function paintChart(pen: Pen, { panel, squares, cell }: Grid, side: Chart, t: Words): void {
  const tint = TINTS[side];
  const hair = Math.max(1, Math.round(cell / 50));
  traceRounded(pen, panel, cell * 0.3);
  pen.fillStyle = INK.panel;
  pen.fill();

  pen.save();
  pen.translate(squares.x, squares.y);
  pen.scale(cell, cell);
  clipTo(pen, { x: 0, y: 0, width: SIDE, height: SIDE });
  pen.fillStyle = INK.night;
  pen.fill();
  paintSky(pen, SKIES[side], tint);
  pen.restore();

  for (const line of range(SIDE + 1)) {
    pen.fillStyle = faded(tint, line % SIDE === 0 ? 0.75 : 0.24);
    pen.fillRect(squares.x + line * cell - (hair >> 1), squares.y, hair, squares.height + hair);
    pen.fillRect(squares.x, squares.y + line * cell - (hair >> 1), squares.width, hair);
  }
  const gutter = squares.x - panel.x;
  const style = { size: Math.min(gutter * 0.68, cell * 0.4), colour: tint, maxWidth: gutter * 0.85 };
  for (const line of range(SIDE)) {
    const middle = (line + 0.5) * cell;
    paintText(pen, columnLetter(line, t), { x: squares.x + middle, y: panel.y + gutter / 2 }, style);
    paintText(pen, String(line + 1), { x: panel.x + gutter / 2, y: squares.y + middle }, style);
  }
}
