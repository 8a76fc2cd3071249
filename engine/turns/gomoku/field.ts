import { range } from '../../core/lists.js';
import type { CrossingsPosition } from '../crossings.js';
import { bySide, otherSide, SIDES, type Pair, type Side } from '../two-seats.js';
import { DIRECTIONS, STONES, WINNING_LENGTH } from './rows.js';

/** By the stones in a window that the other side has not spoilt: its worth, and that of adding to it. */
const WORTH = [0, 2, 14, 70, 120, 0];
const PROMISE = [1, 6, 36, 110, 0, 0];

/** A window is five crossings in a row. */
interface Geometry {
  readonly windows: readonly (readonly number[])[];
  readonly through: readonly (readonly number[])[];
}

const geometries = new Map<number, Geometry>();

function geometryOf(size: number): Geometry {
  const known = geometries.get(size);
  if (known) return known;
  const reach = WINNING_LENGTH - 1;
  const fits = (line: number, step: number) => line + reach * step >= 0 && line + reach * step < size;
  const windows = range(size * size).flatMap((start) =>
    DIRECTIONS.filter(([dx, dy]) => fits(start % size, dx) && fits(Math.floor(start / size), dy)).map(
      ([dx, dy]) => range(WINNING_LENGTH).map((step) => start + step * (dy * size + dx)),
    ),
  );
  const through = range(size * size).map((): number[] => []);
  windows.forEach((points, window) => points.forEach((point) => through[point]?.push(window)));
  geometries.set(size, { windows, through });
  return { windows, through };
}

/** One side's prospects, kept up to date as stones come and go. The arrays but the first are by crossing. */
class Prospects {
  readonly stonesIn: Uint8Array;
  readonly promise: Int32Array;
  /** How many windows a stone here would bring to four, and to five. */
  readonly fours: Int8Array;
  readonly fives: Int8Array;
  worth = 0;
  /** Windows that lack only their fifth stone. */
  threats = 0;

  constructor(private readonly geometry: Geometry) {
    const { windows, through } = geometry;
    this.stonesIn = new Uint8Array(windows.length);
    this.promise = Int32Array.from(through, ({ length }) => length * (PROMISE[0] ?? 0));
    this.fours = new Int8Array(through.length);
    this.fives = new Int8Array(through.length);
  }

  /** Counts a window in (`sign` 1) or out (−1), with the stones that it now holds. */
  count(window: number, sign: number): void {
    const stones = this.stonesIn[window] ?? 0;
    const promise = sign * (PROMISE[stones] ?? 0);
    const sharp = stones === 4 ? this.fives : stones === 3 ? this.fours : null;
    this.worth += sign * (WORTH[stones] ?? 0);
    if (stones === 4) this.threats += sign;
    for (const point of this.geometry.windows[window] ?? []) {
      this.promise[point] = (this.promise[point] ?? 0) + promise;
      if (sharp) sharp[point] = (sharp[point] ?? 0) + sign;
    }
  }
}

/** A board for searching: stones are put and lifted, and what each side threatens is always at hand. */
export class Field {
  readonly sides: Pair<Prospects>;
  private readonly taken: Uint8Array;
  private readonly geometry: Geometry;

  constructor({ size, board }: Pick<CrossingsPosition, 'size' | 'board'>) {
    this.geometry = geometryOf(size);
    this.sides = bySide(() => new Prospects(this.geometry));
    this.taken = new Uint8Array(board.length);
    [...board].forEach((letter, point) =>
      SIDES.forEach((seat) => letter === STONES[seat] && this.put(point, seat)),
    );
  }

  put(point: number, seat: Side): void {
    this.change(point, seat, 1);
  }

  lift(point: number, seat: Side): void {
    this.change(point, seat, -1);
  }

  /** The free crossings that would give `seat` a four, or a five. */
  making(seat: Side, what: 'fours' | 'fives'): number[] {
    const counts = this.sides[seat][what];
    const points: number[] = [];
    for (let point = 0; point < counts.length; point++)
      if (counts[point] && !this.taken[point]) points.push(point);
    return points;
  }

  /** The free crossings that would give `seat` two ways to make five: what an open three threatens. */
  makingTwoFives(seat: Side): number[] {
    return this.making(seat, 'fours').filter((point) => {
      this.put(point, seat);
      const ways = this.making(seat, 'fives').length;
      this.lift(point, seat);
      return ways > 1;
    });
  }

  /** The stones of `seat` in its fullest windows through a crossing. */
  rowThrough(point: number, seat: Side): number[] {
    const [own, other] = [this.sides[seat].stonesIn, this.sides[otherSide(seat)].stonesIn];
    const open = (this.geometry.through[point] ?? []).filter((window) => other[window] === 0);
    const most = Math.max(...open.map((window) => own[window] ?? 0));
    const fullest = open.flatMap((window) => (own[window] === most && this.geometry.windows[window]) || []);
    return [...new Set(fullest)].filter((each) => this.taken[each]);
  }

  /** The free crossings that most help `seat` or hinder the other side, best first. `care` weighs the hindering. */
  candidates(seat: Side, count: number, care = 1): number[] {
    const [own, other] = [this.sides[seat].promise, this.sides[otherSide(seat)].promise];
    const points: number[] = [];
    const merits: number[] = [];
    for (let point = 0; point < own.length; point++) {
      const merit = (own[point] ?? 0) + care * (other[point] ?? 0);
      if (this.taken[point] || merit <= (merits[count - 1] ?? -1)) continue;
      let rank = Math.min(points.length, count - 1);
      for (; rank > 0 && merit > (merits[rank - 1] ?? 0); rank--) {
        merits[rank] = merits[rank - 1] ?? 0;
        points[rank] = points[rank - 1] ?? 0;
      }
      merits[rank] = merit;
      points[rank] = point;
    }
    return points;
  }

  private change(point: number, seat: Side, by: number): void {
    const [own, other] = [this.sides[seat], this.sides[otherSide(seat)]];
    this.taken[point] = by > 0 ? 1 : 0;
    for (const window of this.geometry.through[point] ?? []) {
      const before = own.stonesIn[window] ?? 0;
      const isOpen = other.stonesIn[window] === 0;
      if (isOpen) own.count(window, -1);
      own.stonesIn[window] = before + by;
      if (isOpen) own.count(window, 1);
      // The first stone spoils the window for the other side, and lifting it gives the window back.
      if (before === 0 || before + by === 0) other.count(window, -by);
    }
  }
}
