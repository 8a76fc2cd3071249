import type { Angle, Figure, Letter } from '../figure.js';
import { lettersOf } from '../figure.js';

// Directions are in degrees and grow clockwise on the page, where y runs down.

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  /** `x` and `y` are the middle. */
  readonly width: number;
  readonly height: number;
}

export type Stroke = readonly [Point, Point];

export const radians = (degrees: number): number => (degrees * Math.PI) / 180;

export const distance = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

export const bearing = (from: Point, to: Point): number =>
  (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;

export const polar = (from: Point, direction: number, length: number): Point => ({
  x: from.x + length * Math.cos(radians(direction)),
  y: from.y + length * Math.sin(radians(direction)),
});

export const between = (a: Point, b: Point, share = 0.5): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

/** From 0 up to 360. */
export const clockwise = (from: number, to: number): number => (((to - from) % 360) + 360) % 360;

/** The short way from one direction to another: from −180 up to 180. */
export const swing = (from: number, to: number): number => clockwise(from, to + 180) - 180;

/** Where a point falls along a stroke: 0 at its start and 1 at its end. */
export const shareAlong = ([a, b]: Stroke, point: Point): number =>
  ((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) / ((b.x - a.x) ** 2 + (b.y - a.y) ** 2);

export const distanceToStroke = (point: Point, stroke: Stroke): number =>
  distance(point, between(...stroke, Math.min(1, Math.max(0, shareAlong(stroke, point)))));

/** Where the lines through two strokes cross; nowhere finite if they are parallel. */
export function crossing([a, b]: Stroke, [c, d]: Stroke): Point {
  const across = (b.x - a.x) * (d.y - c.y) - (b.y - a.y) * (d.x - c.x);
  return between(a, b, ((c.x - a.x) * (d.y - c.y) - (c.y - a.y) * (d.x - c.x)) / across);
}

export const boxesMeet = (a: Box, b: Box, gap: number): boolean =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 + gap &&
  Math.abs(a.y - b.y) < (a.height + b.height) / 2 + gap;

export function strokeMeetsBox([a, b]: Stroke, box: Box, gap: number): boolean {
  const [halfX, halfY] = [box.width / 2 + gap, box.height / 2 + gap];
  const [dx, dy] = [(b.x - a.x) / 2, (b.y - a.y) / 2];
  const [offX, offY] = [a.x + dx - box.x, a.y + dy - box.y];
  if (Math.abs(offX) > halfX + Math.abs(dx) || Math.abs(offY) > halfY + Math.abs(dy)) return false;
  return Math.abs(offX * dy - offY * dx) <= halfX * Math.abs(dy) + halfY * Math.abs(dx);
}

export function circleMeetsBox(centre: Point, radius: number, box: Box, gap: number): boolean {
  const [offX, offY] = [Math.abs(box.x - centre.x), Math.abs(box.y - centre.y)];
  const nearest = Math.hypot(Math.max(0, offX - box.width / 2), Math.max(0, offY - box.height / 2));
  return nearest - gap < radius && Math.hypot(offX + box.width / 2, offY + box.height / 2) + gap > radius;
}

/** The least box around some points. */
export function boxAround(points: readonly Point[]): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  return { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top };
}

export const cornersOf = ({ x, y, width, height }: Box): Point[] => [
  { x: x - width / 2, y: y - height / 2 },
  { x: x + width / 2, y: y + height / 2 },
];

export function pointOf(figure: Figure, letter: Letter): Point {
  const point = figure.points[letter];
  if (!point) throw new RangeError(`The figure has no point ${letter}.`);
  return { x: point[0], y: point[1] };
}

/** A segment or a whole line, from its first letter to its last. */
export const strokeOf = (figure: Figure, letters: string): Stroke => [
  pointOf(figure, letters.charAt(0)),
  pointOf(figure, letters.charAt(letters.length - 1)),
];

/** An angle as drawn: it opens `size` degrees clockwise from `start`. */
export interface Wedge {
  readonly vertex: Point;
  readonly start: number;
  readonly size: number;
}

export function wedgeOf(figure: Figure, angle: Angle): Wedge {
  const [from, middle, to] = lettersOf(angle);
  const vertex = pointOf(figure, middle);
  const [first, second] = [bearing(vertex, pointOf(figure, from)), bearing(vertex, pointOf(figure, to))];
  const size = swing(first, second);
  return { vertex, start: size > 0 ? first : second, size: Math.abs(size) };
}

/** What a protractor would read. */
export const measure = (figure: Figure, angle: Angle): number => wedgeOf(figure, angle).size;
