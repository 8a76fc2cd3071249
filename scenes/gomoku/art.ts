import { range } from '../../engine/core/lists.js';
import { seededRandom } from '../../engine/core/random.js';
import type { Side } from '../../engine/turns/two-seats.js';
import { placeOf, topLeftOf, type Viewport } from '../grid/viewport.js';
import { centreOf, type Point, type Rect } from '../stage/geometry.js';
import {
  blankCanvas,
  paintCanvas,
  pixelRatioOf,
  setShadow,
  traceCircle,
  traceRounded,
  type Pen,
} from '../stage/painting.js';
import { paintPlank } from '../stage/plank.js';

export const WOOD = '#e6bb74';
export const LACQUER = '#402810';
const VERMILION = '#e0361f';

/** A stone's picture is this many cells wide, to hold its shadow. */
const STONE_PICTURE = 1.3;
const STONE_RADIUS = 0.47;
const SHADING = [
  ['#70757f', '#24272e', '#08090c'],
  ['#ffffff', '#f1efe8', '#b7b3a8'],
] as const;

export function paintSlab(pen: Pen, slab: Rect): void {
  const { width } = slab;
  const corner = width * 0.014;
  const centre = centreOf(slab);
  pen.save();
  setShadow(pen, 'rgba(30,16,0,.45)', Math.min(slab.x, slab.y, width * 0.014) + 2, width * 0.004);
  traceRounded(pen, slab, corner);
  pen.fillStyle = WOOD;
  pen.fill();
  pen.shadowColor = 'transparent';
  pen.clip();
  pen.save();
  pen.translate(centre.x, centre.y);
  pen.rotate(Math.PI / 2);
  paintPlank(
    pen,
    { length: width, breadth: width, colour: WOOD, lines: 190, strength: 0.95 },
    seededRandom(15),
  );
  pen.restore();
  const bevel = pen.createLinearGradient(slab.x, slab.y, slab.x + width * 0.3, slab.y + width);
  bevel.addColorStop(0, 'rgba(255,244,214,.7)');
  bevel.addColorStop(1, 'rgba(90,46,6,.55)');
  traceRounded(pen, slab, corner);
  pen.strokeStyle = bevel;
  pen.lineWidth = Math.max(3, width * 0.009);
  pen.stroke();
  pen.restore();
}

export function paintLines(pen: Pen, view: Viewport): void {
  const { lines, cell } = view;
  const pixelRatio = pixelRatioOf(pen);
  const weight = Math.max(1, Math.round(cell * 0.028 * pixelRatio)) / pixelRatio;
  const snapped = (value: number) => Math.round((value - weight / 2) * pixelRatio) / pixelRatio;
  const first = topLeftOf(view);
  const span = cell * (lines - 1);
  pen.fillStyle = pen.strokeStyle = LACQUER;
  for (const line of range(lines)) {
    const { x, y } = placeOf(view, { x: line, y: line });
    pen.fillRect(snapped(x), first.y, weight, span);
    pen.fillRect(first.x, snapped(y), span, weight);
  }
  pen.lineWidth = weight * 2;
  pen.strokeRect(first.x, first.y, span, span);
  const starLines = [3, (lines - 1) / 2, lines - 4];
  for (const star of starLines.flatMap((x) => starLines.map((y) => ({ x, y })))) {
    traceCircle(pen, placeOf(view, star), Math.max(2, cell * 0.09));
    pen.fill();
  }
}

function paintStone(pen: Pen, seat: Side, at: Point, radius: number): void {
  const shading = pen.createRadialGradient(
    at.x - radius * 0.35,
    at.y - radius * 0.42,
    0,
    at.x - radius * 0.1,
    at.y - radius * 0.12,
    radius * 1.18,
  );
  SHADING[seat].forEach((colour, stop) => shading.addColorStop([0, 0.5, 1][stop] ?? 1, colour));
  setShadow(pen, 'rgba(40,18,0,.55)', radius * 0.22, radius * 0.13);
  traceCircle(pen, at, radius);
  pen.fillStyle = shading;
  pen.fill();
}

/** Shading and a blurred shadow are too dear to paint for every stone, so each colour is painted once a size. */
export class Stones {
  private readonly pictures = new Map<Side, HTMLCanvasElement>();

  paint(pen: Pen, seat: Side, at: Point, cell: number, scale = 1): void {
    const pixelRatio = pixelRatioOf(pen);
    const pixels = Math.ceil(cell * STONE_PICTURE * pixelRatio);
    let picture = this.pictures.get(seat);
    if (picture?.width !== pixels) {
      const size = { width: pixels, height: pixels };
      this.pictures.set(seat, (picture = blankCanvas(size, 1)));
      paintCanvas(picture, size, 1, (own) =>
        paintStone(own, seat, { x: pixels / 2, y: pixels / 2 }, cell * STONE_RADIUS * pixelRatio),
      );
    }
    const side = (pixels / pixelRatio) * scale;
    const snapped = (centre: number) => Math.round((centre - side / 2) * pixelRatio) / pixelRatio;
    pen.drawImage(picture, snapped(at.x), snapped(at.y), side, side);
  }
}

export function paintLastMove(pen: Pen, at: Point, cell: number): void {
  traceCircle(pen, at, cell * 0.19);
  pen.strokeStyle = VERMILION;
  pen.lineWidth = Math.max(1.8, cell * 0.085);
  pen.stroke();
}

export function paintWinningLine(pen: Pen, from: Point, to: Point, cell: number, progress: number): void {
  pen.save();
  pen.lineCap = 'round';
  pen.beginPath();
  pen.moveTo(from.x, from.y);
  pen.lineTo(from.x + (to.x - from.x) * progress, from.y + (to.y - from.y) * progress);
  setShadow(pen, '#ffd24a', cell * 0.5);
  for (const [colour, width] of [
    ['#fff3c4', 0.26],
    [VERMILION, 0.15],
  ] as const) {
    pen.strokeStyle = colour;
    pen.lineWidth = cell * width;
    pen.stroke();
    pen.shadowColor = 'transparent';
  }
  pen.restore();
}
