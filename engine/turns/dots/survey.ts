import { range } from '../../core/lists.js';
import { OPEN } from '../crossings.js';
import { otherSide, SIDES, type Pair, type Side } from '../two-seats.js';
import { CAPTURED, LIVE, onEdge, placeDot, type Sheet } from './board.js';
import { ExitFinder } from './exits.js';

interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Dots of one side that stand or fall together, and are not joined to the edge. */
export interface Group {
  readonly seat: Side;
  readonly anchor: number;
  /** The swing in score if it is captured: its dots, and the prisoners that it would give up. */
  readonly worth: number;
  readonly exits: readonly number[] | null;
  /** Dots placed outside this are taken not to change it. */
  readonly reach: Box;
}

export interface Survey {
  readonly sheet: Sheet;
  readonly score: Pair<number>;
  readonly groups: readonly Group[];
}

/** What placing one dot costs beside the paths traced, in the same unit. */
const WORK_PER_DOT = 300;

/** Keeps track of how near each group is to being ringed, measuring again only what a dot disturbs. */
export class Surveyor {
  private readonly finder: ExitFinder;
  private readonly groupedIn: Int32Array;
  private pass = 0;

  constructor(private readonly size: number) {
    this.finder = new ExitFinder(size);
    this.groupedIn = new Int32Array(size * size);
  }

  get work(): number {
    return this.finder.work;
  }

  survey(sheet: Sheet, score: Pair<number>): Survey {
    return { sheet, score, groups: this.measure(sheet, range(sheet.points.length)) };
  }

  after(before: Survey, point: number, seat: Side): Survey {
    const { size } = this;
    const earlier = before.sheet.points;
    const sheet = { size, points: earlier.slice() };
    const changed = placeDot(sheet, point, seat);
    const score: [number, number] = [...before.score];
    for (const index of changed) {
      for (const side of SIDES) {
        const prisoner = CAPTURED[otherSide(side)];
        score[side] += Number(sheet.points[index] === prisoner) - Number(earlier[index] === prisoner);
      }
    }
    this.finder.work += WORK_PER_DOT + before.groups.length;

    const disturbed = this.boxOf(changed, 0);
    const groups: Group[] = [];
    for (const group of before.groups) {
      if (overlap(group.reach, disturbed)) changed.push(group.anchor);
      else groups.push(group);
    }
    return { sheet, score, groups: groups.concat(this.measure(sheet, changed)) };
  }

  private measure(sheet: Sheet, seeds: readonly number[]): Group[] {
    const groups: Group[] = [];
    this.pass++;
    for (const anchor of seeds) {
      const seat = SIDES.find((side) => sheet.points[anchor] === LIVE[side]);
      if (seat === undefined || this.groupedIn[anchor] === this.pass) continue;
      const members = this.joinedTo(sheet, anchor, seat);
      if (members.some((point) => onEdge(this.size, point))) continue;
      const counted = [LIVE[seat], CAPTURED[otherSide(seat)]];
      const worth = members.filter((point) => counted.includes(sheet.points[point] ?? OPEN)).length;
      const { exits, inside } = this.finder.around(sheet, anchor, seat);
      groups.push({
        seat,
        anchor,
        worth,
        exits,
        reach: exits ? this.boxOf(inside, 0) : this.boxOf(members, 2),
      });
    }
    return groups;
  }

  /** The points that no opposing dot could ever part from `anchor`. */
  private joinedTo({ size, points }: Sheet, anchor: number, seat: Side): number[] {
    const wall = LIVE[otherSide(seat)];
    const members = [anchor];
    this.groupedIn[anchor] = this.pass;
    for (const point of members) {
      if (onEdge(size, point)) continue;
      for (const side of [point - 1, point + 1, point - size, point + size]) {
        if (points[side] === OPEN || points[side] === wall) continue;
        // An edge dot may anchor several groups, so it is never marked as spoken for.
        if (onEdge(size, side)) members.push(side);
        else if (this.groupedIn[side] !== this.pass) {
          this.groupedIn[side] = this.pass;
          members.push(side);
        }
      }
    }
    this.finder.work += members.length * 2;
    return members;
  }

  private boxOf(points: readonly number[], margin: number): Box {
    let [left, top, right, bottom] = [this.size, this.size, 0, 0];
    for (const point of points) {
      const x = point % this.size;
      const y = (point - x) / this.size;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = Math.max(bottom, y);
    }
    return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
  }
}

const overlap = (a: Box, b: Box): boolean =>
  a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
