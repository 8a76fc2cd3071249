import { range } from '../../core/lists.js';
import { OPEN } from '../crossings.js';
import { otherSide, type Side } from '../two-seats.js';
import { LIVE, onEdge, type Sheet } from './board.js';

/** Dots with this many ways out are treated as free. */
const MANY_EXITS = 5;

export interface Enclosure {
  /** The fewest open points that would close a ring, or `null` if it would take `MANY_EXITS` or more. */
  readonly exits: readonly number[] | null;
  /** What that ring would hold, with the exits themselves. */
  readonly inside: readonly number[];
}

const FREE: Enclosure = { exits: null, inside: [] };

/**
 * Finds the cheapest ring around a dot as a minimum cut: it routes paths to the edge, at most one through
 * each open point, and where no further path fits, the points that block it are the ring's gaps.
 * Each point is two nodes, `2 * point` to enter it and `2 * point + 1` to leave it.
 */
export class ExitFinder {
  /** Nodes visited so far, which is what a budget counts. */
  work = 0;

  private readonly steps: readonly number[];
  private readonly edge: readonly boolean[];
  /** For each point, the directions with the one to the nearest edge last, so that it is tried first. */
  private readonly bearings: readonly (readonly number[])[];
  private readonly through: Int8Array;
  /** Paths entering a point, by the direction they came in. */
  private readonly inflow: Int8Array;
  private readonly cameFrom: Int16Array;
  private readonly seenIn: Int32Array;
  private pass = 0;

  constructor(size: number) {
    const points = range(size * size);
    this.steps = [-1, 1, -size, size];
    this.edge = points.map((point) => onEdge(size, point));
    this.bearings = points.map((point) => {
      const [x, y] = [point % size, Math.floor(point / size)];
      const [across, down] = [x < size / 2 ? 0 : 1, y < size / 2 ? 2 : 3];
      const sideways = Math.min(x, size - 1 - x) < Math.min(y, size - 1 - y);
      const [best, next] = sideways ? [across, down] : [down, across];
      return [best ^ 1, next ^ 1, next, best];
    });
    this.through = new Int8Array(points.length);
    this.inflow = new Int8Array(points.length * 4);
    this.cameFrom = new Int16Array(points.length * 2);
    this.seenIn = new Int32Array(points.length * 2);
  }

  around({ points }: Sheet, dot: number, seat: Side): Enclosure {
    this.through.fill(0);
    this.inflow.fill(0);
    for (let paths = 0; paths < MANY_EXITS; paths++) {
      const reached = this.routePath(points, dot * 2 + 1, LIVE[otherSide(seat)]);
      if (!reached) continue;
      const inside = reached.filter((node) => node % 2 === 0).map((node) => node / 2);
      return { exits: inside.filter((point) => this.seenIn[point * 2 + 1] !== this.pass), inside };
    }
    return FREE;
  }

  /** Adds one more path and gives `null`, or else gives every node that it could reach. */
  private routePath(points: readonly string[], source: number, wall: string): number[] | null {
    const { steps, through, inflow, cameFrom, seenIn } = this;
    const pass = ++this.pass;
    const reached: number[] = [];
    const pending = [source];
    seenIn[source] = pass;
    const visit = (next: number, from: number): void => {
      if (seenIn[next] === pass) return;
      seenIn[next] = pass;
      cameFrom[next] = from;
      pending.push(next);
    };
    for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
      this.work++;
      reached.push(node);
      const point = node >> 1;
      if (node % 2 === 0) {
        // A path that already enters here may be sent another way.
        for (let way = 0; way < 4 && through[point] !== 0; way++) {
          if (inflow[point * 4 + way] !== 0) visit((point - (steps[way] ?? 0)) * 2 + 1, node);
        }
        if (points[point] !== OPEN || through[point] === 0) visit(node + 1, node);
      } else if (this.edge[point]) {
        this.keepPath(source, node);
        return null;
      } else {
        if (through[point] !== 0) visit(node - 1, node);
        for (const way of this.bearings[point] ?? []) {
          const side = point + (steps[way] ?? 0);
          if (points[side] !== wall) visit(side * 2, node);
        }
      }
    }
    return reached;
  }

  private keepPath(source: number, end: number): void {
    const { steps, through, inflow } = this;
    for (let node = end; node !== source;) {
      const from = this.cameFrom[node] ?? source;
      const [start, finish] = [from >> 1, node >> 1];
      if (start === finish) add(through, start, node - from);
      else if (from % 2 === 1) add(inflow, finish * 4 + steps.indexOf(finish - start), 1);
      else add(inflow, start * 4 + steps.indexOf(start - finish), -1);
      node = from;
    }
  }
}

function add(counts: Int8Array, index: number, amount: number): void {
  counts[index] = (counts[index] ?? 0) + amount;
}
