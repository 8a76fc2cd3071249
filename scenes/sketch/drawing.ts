import { at } from '../../engine/core/lists.js';
import { GRID, MOST_POINTS, MOST_STROKES, pathOf, pointCount } from '../../engine/turns/sketch/strokes.js';
import type { Stroke } from '../../engine/turns/sketch/strokes.js';
import { clamp, distance, type Point } from '../stage/geometry.js';

/** How far, in steps of the grid, the line that is kept may stray from the pen's way. */
const TOLERANCE = 0.6;

interface Underway {
  readonly ink: number;
  readonly width: number;
  /** The points that are kept so far. */
  readonly corners: Point[];
  /** The pen's way from the last corner on, which still counts as straight. */
  trail: Point[];
}

export const onPaper = ({ x, y }: Point): Point => ({ x: clamp(x, 0, GRID - 1), y: clamp(y, 0, GRID - 1) });

const snapped = ({ x, y }: Point): Point => ({ x: Math.round(x), y: Math.round(y) });

function distanceToLine(point: Point, from: Point, to: Point): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const along = clamp(((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return distance(point, { x: from.x + dx * along, y: from.y + dy * along });
}

/** A drawing in the making. The pen stops at the limit, so whatever is on the paper can be handed in. */
export class Drawing {
  private underway: Underway | null = null;
  private pointsLeft: number;

  constructor(private finished: readonly Stroke[] = []) {
    this.pointsLeft = MOST_POINTS - pointCount(finished);
  }

  /** Without the one that is under way. */
  get strokes(): readonly Stroke[] {
    return this.finished;
  }

  /** It always ends right under the pen. */
  get current(): Stroke | null {
    if (!this.underway) return null;
    const { ink, width, corners, trail } = this.underway;
    return [ink, width, pathOf([...corners, ...trail.slice(1).slice(-1)].map(snapped))];
  }

  get isDown(): boolean {
    return this.underway !== null;
  }

  /** From 1 to 0. */
  get inkLeft(): number {
    return Math.min(this.pointsLeft / MOST_POINTS, 1 - this.finished.length / MOST_STROKES);
  }

  /** False if there is no ink left for it. */
  begin(point: Point, ink: number, width: number): boolean {
    if (this.pointsLeft < 2 || this.finished.length >= MOST_STROKES) return false;
    const start = onPaper(point);
    this.underway = { ink, width, corners: [start], trail: [start] };
    return true;
  }

  /** False if the ink has run out. */
  extend(point: Point): boolean {
    if (!this.underway) return true;
    const { corners, trail } = this.underway;
    const [corner, tip, next] = [at(trail, 0), at(trail, trail.length - 1), onPaper(point)];
    if (distance(tip, next) < TOLERANCE / 2) return true;
    if (trail.every((passed) => distanceToLine(passed, corner, next) <= TOLERANCE)) {
      trail.push(next);
      return true;
    }
    if (corners.length + 2 > this.pointsLeft) return false;
    corners.push(tip);
    this.underway.trail = [tip, next];
    return true;
  }

  end(): void {
    const stroke = this.current;
    this.underway = null;
    if (stroke) this.keep([...this.finished, stroke]);
  }

  undo(): void {
    this.end();
    this.keep(this.finished.slice(0, -1));
  }

  private keep(strokes: readonly Stroke[]): void {
    this.finished = strokes;
    this.pointsLeft = MOST_POINTS - pointCount(strokes);
  }
}
