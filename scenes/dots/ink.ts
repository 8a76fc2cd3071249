import { seededRandom } from '../../engine/core/random.js';
import type { Pair, Side } from '../../engine/turns/two-seats.js';
import { linesInSight, placeOf, topLeftOf, type Viewport } from '../grid/viewport.js';
import { distance, midpoint, type Point, type Rect } from '../stage/geometry.js';
import { pixelRatioOf, setShadow, traceCircle, traceRounded, type Pen } from '../stage/painting.js';
import { hatch } from './hatching.js';
import { GRAPHITE, INKS, tremor } from './pens.js';
import { swatch } from './swatches.js';
import type { Loop } from './territory.js';

export const PAPER = '#fdfbf3';
const DEEP_INKS: Pair<string> = ['#132c85', '#a5141d'];
const RULING = '#9dbfe0';
const HIGHLIGHTER = '#ffdf3d';

export interface Dot {
  readonly at: Point;
  /** Makes each dot a little unlike the next, and the same at every painting. */
  readonly hand: number;
}

export function paintPaper(pen: Pen, sheet: Rect): void {
  const { x, y, width, height } = sheet;
  const corner = width * 0.012;
  pen.save();
  setShadow(pen, 'rgba(20,16,8,.3)', Math.min(x, y, width * 0.014) + 2, width * 0.003);
  traceRounded(pen, sheet, corner);
  pen.fillStyle = PAPER;
  pen.fill();
  pen.shadowColor = 'transparent';
  pen.clip();

  const light = pen.createRadialGradient(
    x + width * 0.4,
    y + height * 0.35,
    width * 0.3,
    x + width / 2,
    y + height / 2,
    width * 0.8,
  );
  light.addColorStop(0, 'rgba(214,196,140,0)');
  light.addColorStop(1, 'rgba(214,196,140,.26)');
  pen.fillStyle = light;
  pen.fillRect(x, y, width, height);

  const random = seededRandom(7);
  pen.beginPath();
  for (let fibre = 0; fibre < 1400; fibre++) {
    const [fromX, fromY, angle] = [x + random() * width, y + random() * height, random() * Math.PI];
    const length = width * (0.002 + random() * 0.006);
    pen.moveTo(fromX, fromY);
    pen.lineTo(fromX + Math.cos(angle) * length, fromY + Math.sin(angle) * length);
  }
  pen.strokeStyle = 'rgba(140,115,60,.07)';
  pen.lineWidth = Math.max(0.6, width * 0.001);
  pen.stroke();
  pen.restore();
}

export function paintRuling(pen: Pen, view: Viewport): void {
  const { lines, cell, corner } = view;
  const pixelRatio = pixelRatioOf(pen);
  const snapped = (value: number) => Math.round(value * pixelRatio) / pixelRatio;
  const weight = Math.max(1 / pixelRatio, snapped(Math.max(0.6, cell * 0.026)));
  pen.fillStyle = RULING;
  const { x: left, y: top, width, height } = linesInSight(view);
  for (let column = left; column <= left + width; column++) {
    const { x } = placeOf(view, { x: column, y: top });
    pen.fillRect(snapped(x - weight / 2), corner.y, weight, cell * lines);
  }
  for (let row = top; row <= top + height; row++) {
    const { y } = placeOf(view, { x: left, y: row });
    pen.fillRect(corner.x, snapped(y - weight / 2), cell * lines, weight);
  }
  // The outermost lines are the edge, where no dot can be captured: they get the notebook's margin colour.
  const first = topLeftOf(view);
  pen.strokeStyle = '#e3a0a4';
  pen.lineWidth = weight * 1.6;
  pen.strokeRect(first.x, first.y, cell * (lines - 1), cell * (lines - 1));
}

/** A smaller dot shows no trace of the hand that drew it. */
const DETAIL_RADIUS = 6;

const dotRadius = (cell: number): number => Math.min(cell * 0.34, cell * 0.235 + 1.4);

function traceDots(pen: Pen, dots: readonly Dot[], radius: number, sweep: number): void {
  pen.beginPath();
  for (const { at, hand } of dots) {
    const [turn, squash] = [tremor(hand, 1) * Math.PI, 1 + tremor(hand, 2) * 0.07];
    pen.moveTo(at.x + Math.cos(turn) * radius * squash, at.y + Math.sin(turn) * radius * squash);
    pen.ellipse(at.x, at.y, radius * squash, radius / squash, turn, 0, sweep * Math.PI);
  }
}

/** Blue's dots are solid and Red's are rings, so that they differ without colour too. */
function inkDots(pen: Pen, seat: Side, dots: readonly Dot[], radius: number): void {
  pen.lineCap = 'round';
  if (seat === 0) {
    traceDots(pen, dots, radius, 2);
    pen.fillStyle = INKS[0];
    pen.fill();
  } else {
    traceDots(pen, dots, radius * 0.8, 2);
    pen.fillStyle = '#fff1ec';
    pen.fill();
    pen.strokeStyle = INKS[1];
    pen.lineWidth = radius * 0.52;
    pen.stroke();
  }
  if (radius < DETAIL_RADIUS) return;
  // Where the ball went round twice, and where it skipped.
  traceDots(pen, dots, radius * 0.84, 0.9);
  pen.strokeStyle = DEEP_INKS[seat];
  pen.lineWidth = radius * 0.2;
  pen.stroke();
  if (seat === 1) return;
  traceDots(pen, dots, radius * 0.45, 1.15);
  pen.strokeStyle = 'rgba(150,178,255,.5)';
  pen.lineWidth = radius * 0.11;
  pen.stroke();
}

/** Small dots come in hundreds, so one is inked and the rest are copies, each on whole pixels. */
export function paintDots(pen: Pen, seat: Side, dots: readonly Dot[], cell: number, scale = 1): void {
  if (dots.length === 0) return;
  const radius = dotRadius(cell) * scale;
  if (radius >= DETAIL_RADIUS) return inkDots(pen, seat, dots, radius);
  const { a: pixelRatio, e, f } = pen.getTransform();
  const half = Math.ceil(radius * pixelRatio * 1.2);
  const copy = swatch(['dot', seat, radius, pixelRatio].join(), 2 * half, (small) => {
    small.setTransform(pixelRatio, 0, 0, pixelRatio, half, half);
    inkDots(small, seat, [{ at: { x: 0, y: 0 }, hand: 0 }], radius);
  });
  pen.save();
  pen.resetTransform();
  for (const { at } of dots)
    pen.drawImage(copy, Math.round(e + at.x * pixelRatio) - half, Math.round(f + at.y * pixelRatio) - half);
  pen.restore();
}

export function paintLastMove(pen: Pen, at: Point, cell: number, progress: number): void {
  const radius = Math.max(7.5, cell * 0.47) * (0.5 + progress / 2);
  pen.save();
  traceCircle(pen, at, radius);
  pen.globalAlpha = 0.75 * progress;
  pen.fillStyle = HIGHLIGHTER;
  pen.fill();
  pen.globalAlpha = progress;
  pen.setLineDash([radius * 0.45, radius * 0.335]);
  pen.strokeStyle = GRAPHITE;
  pen.lineWidth = Math.max(1, cell * 0.028);
  pen.stroke();
  pen.restore();
}

/** Each link bows a little, as a freehand line does. Returns the length drawn. */
function traceLoops(pen: Pen, view: Viewport, loops: readonly Loop[]): number {
  let longest = 0;
  pen.beginPath();
  for (const loop of loops) {
    let length = 0;
    loop.forEach((crossing, index) => {
      const next = loop[index + 1] ?? loop[0] ?? crossing;
      const [from, to] = [placeOf(view, crossing), placeOf(view, next)];
      const hand = (crossing.x + next.x) * 64 + crossing.y + next.y;
      const { x, y } = midpoint(from, to);
      if (index === 0) pen.moveTo(from.x, from.y);
      pen.quadraticCurveTo(
        x + tremor(hand, 3) * view.cell * 0.09,
        y + tremor(hand, 4) * view.cell * 0.09,
        to.x,
        to.y,
      );
      length += distance(from, to);
    });
    pen.closePath();
    longest = Math.max(longest, length);
  }
  return longest;
}

/** Below a `progress` of 1, the pen is still going round the ring. */
export function paintTerritory(
  pen: Pen,
  view: Viewport,
  seat: Side,
  loops: readonly Loop[],
  progress: number,
): void {
  if (loops.length === 0) return;
  const shading = Math.max(0, progress * 2 - 1);
  pen.save();
  pen.strokeStyle = INKS[seat];
  pen.lineJoin = pen.lineCap = 'round';
  const length = traceLoops(pen, view, loops);
  if (shading > 0) hatch(pen, view, seat, shading);
  if (progress < 1) pen.setLineDash([length * progress * 1.4, length * 2]);
  pen.lineWidth = Math.max(1.6, view.cell * 0.075);
  pen.stroke();
  pen.restore();
}
