import { rayDirections, type Arc } from '../../engine/puzzles/angles/drawing/marks.js';
import { polar, radians, type Point, type Stroke } from '../../engine/puzzles/angles/drawing/plane.js';
import type { Figure, Letter } from '../../engine/puzzles/angles/figure.js';
import { PAPER } from '../puzzles/paper.js';
import type { Pen } from '../stage/painting.js';

export interface Ink {
  readonly line: string;
  readonly wash: string;
}

export const INKS = {
  given: { line: PAPER.blue, wash: '#cfe0f7' },
  wanted: { line: PAPER.red, wash: '#fbd3cb' },
  found: { line: PAPER.green, wash: '#cbe8cc' },
  faded: { line: PAPER.faint, wash: '#ece8dc' },
  chosen: { line: PAPER.amber, wash: 'rgba(250,196,60,.55)' },
} as const satisfies Record<string, Ink>;

export function paintStrokes(pen: Pen, strokes: readonly Stroke[], colour: string, width: number): void {
  pen.beginPath();
  for (const [from, to] of strokes) {
    pen.moveTo(from.x, from.y);
    pen.lineTo(to.x, to.y);
  }
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineCap = 'round';
  pen.stroke();
}

function traceArc(pen: Pen, { vertex, start, size, radius }: Arc): void {
  pen.beginPath();
  pen.arc(vertex.x, vertex.y, radius, radians(start), radians(start + size));
}

export function paintWedge(pen: Pen, arc: Arc, wash: string): void {
  traceArc(pen, arc);
  pen.lineTo(arc.vertex.x, arc.vertex.y);
  pen.fillStyle = wash;
  pen.fill();
}

export function paintArc(pen: Pen, arc: Arc, colour: string, width: number): void {
  traceArc(pen, arc);
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

const ARROWHEAD = { length: 7.5, halfWidth: 3 };

/** Arrowheads at both ends of an arc, to show that its value is for all of it and not for one part. */
export function paintArcEnds(pen: Pen, { vertex, start, size, radius }: Arc, colour: string): void {
  const back = ARROWHEAD.length / radians(radius);
  pen.fillStyle = colour;
  for (const [tip, base] of [
    [start, start + back],
    [start + size, start + size - back],
  ] as const) {
    const barbs = [-1, 1].map((side) => polar(vertex, base, radius + side * ARROWHEAD.halfWidth));
    pen.beginPath();
    for (const { x, y } of [polar(vertex, tip, radius), ...barbs]) pen.lineTo(x, y);
    pen.fill();
  }
}

/** The rays of one vertex, moved to `centre` and cut to one length. */
export function paintRays(
  pen: Pen,
  figure: Figure,
  vertex: Letter,
  centre: Point,
  length: number,
  width: number,
) {
  const rays = rayDirections(figure, vertex).map((direction): Stroke => [
    centre,
    polar(centre, direction, length),
  ]);
  paintStrokes(pen, rays, PAPER.pencil, width);
}
