import { at, sum } from '../../engine/core/lists.js';
import { GRID, pointsOf, type Stroke } from '../../engine/turns/sketch/strokes.js';
import { clamp, distance, inset, type Point, type Rect } from '../stage/geometry.js';
import type { Pen } from '../stage/painting.js';
import type { Paper } from './types.js';

export const INK_COLOURS = ['#26242e', '#dd2f36', '#f5a60a', '#279347', '#1b6fdc', '#8a5226'];
/** In steps of the grid, as are the lengths below. */
export const LINE_WIDTHS = [3.4, 10];
/** How far from a point the line bends: a slight turn is part of a curve, and a sharp one is a corner. */
const ROUNDING = { slight: 24, sharp: 2.5 };
/** The cosine of the sharpest turn that is slight. */
const SLIGHT_TURN = 0.82;
/** In a replay, lifting the pen takes as long as drawing this much. */
const LIFT = 40;
const REPLAY_STEPS_A_SECOND = 550;

interface Line {
  readonly points: readonly Point[];
  readonly length: number;
}

const lines = new WeakMap<Stroke, Line>();

function lineOf(stroke: Stroke): Line {
  const known = lines.get(stroke);
  if (known) return known;
  const points = pointsOf(stroke[2]);
  const line = {
    points,
    length: sum(points.map((point, index) => distance(points[index - 1] ?? point, point))),
  };
  lines.set(stroke, line);
  return line;
}

const lengthOf = (strokes: readonly Stroke[]): number =>
  sum(strokes.map((each) => lineOf(each).length + LIFT));

export const replayMs = (strokes: readonly Stroke[], longest: number): number =>
  clamp((1000 * lengthOf(strokes)) / REPLAY_STEPS_A_SECOND, 600, longest);

/** A margin keeps the thickest line on the paper. */
const gridOn = (paper: Rect): Rect => inset(paper, paper.width * 0.025);

export function toGrid(paper: Rect, point: Point): Point {
  const { x, y, width } = gridOn(paper);
  return { x: ((point.x - x) * (GRID - 1)) / width, y: ((point.y - y) * (GRID - 1)) / width };
}

export function fromGrid(paper: Rect, point: Point): Point {
  const { x, y, width } = gridOn(paper);
  return { x: x + (point.x * width) / (GRID - 1), y: y + (point.y * width) / (GRID - 1) };
}

function towards(from: Point, to: Point, by: number): Point {
  const share = by / (distance(from, to) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

function cutAt({ points, length }: Line, reach: number): readonly Point[] {
  let left = reach;
  for (let index = 1; reach < length && index < points.length; index++) {
    const [from, to] = [at(points, index - 1), at(points, index)];
    if (left < distance(from, to)) return [...points.slice(0, index), towards(from, to, left)];
    left -= distance(from, to);
  }
  return points;
}

function roundingAt(before: Point, corner: Point, after: Point): number {
  const along = (corner.x - before.x) * (after.x - corner.x) + (corner.y - before.y) * (after.y - corner.y);
  const isSlight = along > SLIGHT_TURN * distance(before, corner) * distance(corner, after);
  return isSlight ? ROUNDING.slight : ROUNDING.sharp;
}

function trace(pen: Pen, points: readonly Point[]): void {
  const [first, last] = [at(points, 0), at(points, points.length - 1)];
  pen.beginPath();
  // A line of no length would not be drawn, and a dot must be.
  pen.moveTo(first.x - 0.01, first.y);
  for (let index = 1; index < points.length - 1; index++) {
    const [previous, corner, next] = [at(points, index - 1), at(points, index), at(points, index + 1)];
    const rounding = roundingAt(previous, corner, next);
    const near = (other: Point) => towards(corner, other, Math.min(rounding, distance(corner, other) / 2));
    const [before, after] = [near(previous), near(next)];
    pen.lineTo(before.x, before.y);
    pen.quadraticCurveTo(corner.x, corner.y, after.x, after.y);
  }
  pen.lineTo(last.x, last.y);
}

export interface Nib {
  readonly point: Point;
  readonly ink: number;
}

/** Paints the first `progress` of a drawing, in the order that it was made, and tells where the pen then is. */
export function paintInk(pen: Pen, { rect, strokes }: Paper, progress = 1): Nib | null {
  const { x, y, width } = gridOn(rect);
  let left = progress < 1 ? lengthOf(strokes) * progress : Infinity;
  let nib: Nib | null = null;
  pen.save();
  pen.translate(x, y);
  pen.scale(width / (GRID - 1), width / (GRID - 1));
  pen.lineCap = pen.lineJoin = 'round';
  for (const stroke of strokes) {
    if (left <= 0) break;
    const points = cutAt(lineOf(stroke), left);
    trace(pen, points);
    pen.strokeStyle = at(INK_COLOURS, stroke[0]);
    pen.lineWidth = at(LINE_WIDTHS, stroke[1]);
    pen.stroke();
    left -= lineOf(stroke).length + LIFT;
    nib = { point: fromGrid(rect, at(points, points.length - 1)), ink: stroke[0] };
  }
  pen.restore();
  return nib;
}
