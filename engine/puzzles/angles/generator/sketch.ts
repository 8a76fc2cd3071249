import { at } from '../../../core/lists.js';
import { roll, type Random } from '../../../core/random.js';
import { boxAround, distance, type Point, type Stroke } from '../drawing/plane.js';

export type Corner = readonly [Point, Point, Point];

export interface Round {
  centre: Point;
  radius: number;
}

/** Closer than this, two constructed points are one. */
export const SAME_PLACE = 1e-6;

/** A figure under construction: strokes and stated facts, at any scale and not yet lettered. */
export class Sketch {
  /** In the order of lettering. */
  readonly points: Point[] = [];
  readonly strokes: Stroke[] = [];
  readonly circles: Round[] = [];
  /** The point, if any, from which all the rays leave. */
  readonly hubs: Point[] = [];
  readonly parallels: Stroke[][] = [];
  readonly equalSides: Stroke[][] = [];
  readonly equalAngles: Corner[][] = [];
  readonly rightAngles: Corner[] = [];
  readonly tangents: Stroke[] = [];
  readonly regular: Point[][] = [];

  constructor(readonly random: Random) {}

  /** A whole number of degrees. */
  degrees(low: number, high: number): number {
    return roll(this.random, low, high);
  }

  /** For an angle or arc that will be halved. */
  even(low: number, high: number): number {
    return 2 * roll(this.random, Math.ceil(low / 2), Math.floor(high / 2));
  }

  /** Clearly not right: acute or obtuse at even odds. */
  slant(): number {
    const acute = this.even(40, 76);
    return this.chance(0.5) ? acute : 180 - acute;
  }

  length(low: number, high: number): number {
    return low + this.random() * (high - low);
  }

  chance(odds: number): boolean {
    return this.random() < odds;
  }

  /** A length for a line's loose end that suits what is drawn so far. */
  get tail(): number {
    const { width, height } = boxAround(this.points);
    return 0.34 * Math.max(width, height, ...this.circles.map(({ radius }) => 2 * radius));
  }

  mark(...points: Point[]): void {
    for (const point of points) {
      if (!this.points.some((other) => distance(point, other) < SAME_PLACE)) this.points.push(point);
    }
  }

  /** Draws from each point to the next. */
  join(...points: Point[]): void {
    this.mark(...points);
    points.slice(1).forEach((point, index) => this.strokes.push([at(points, index), point]));
  }

  polygon(...corners: Point[]): Point[] {
    this.join(...corners, at(corners, 0));
    return corners;
  }

  parallel(...strokes: Stroke[]): void {
    this.parallels.push(strokes);
  }

  equal(...sides: Stroke[]): void {
    this.equalSides.push(sides);
  }

  right(from: Point, vertex: Point, to: Point): void {
    this.rightAngles.push([from, vertex, to]);
  }

  /** Draws the ray through `inner` and marks it as the bisector. */
  bisector(from: Point, vertex: Point, to: Point, inner: Point): void {
    this.join(vertex, inner);
    this.equalAngles.push([
      [from, vertex, inner],
      [inner, vertex, to],
    ]);
  }

  tangent(from: Point, contact: Point, to = contact): void {
    this.join(from, to);
    this.mark(contact);
    this.tangents.push([from, contact]);
  }
}
