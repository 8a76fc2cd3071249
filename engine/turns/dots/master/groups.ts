import { AROUND, Marks, NOBODY, POINTS, ROW } from './grid.js';

/** The group of a point that nobody holds. */
export const NO_GROUP = 0;
/** The group of all points that are joined to the edge, and so can never be captured. Any higher group is loose. */
export const GROUNDED = 1;

/** What the groups are read from. */
interface Holdings {
  readonly holder: Int16Array;
  readonly dot: Int16Array;
  readonly line: Uint8Array;
}

/** Points of one colour that are joined side to side, and so stand or fall together. A loose group is named by one of them. */
export class Groups {
  private readonly state = new Int16Array(4 * POINTS);
  readonly of = this.state.subarray(0, POINTS);
  /** Leads round the points of a loose group. */
  readonly next = this.state.subarray(POINTS, 2 * POINTS);
  /** The open points beside a loose group. */
  readonly liberties = this.state.subarray(2 * POINTS, 3 * POINTS);
  /** The swing in score if a loose group is captured: its dots, and the prisoners that it would give up. */
  readonly worth = this.state.subarray(3 * POINTS);

  private readonly members = new Int16Array(POINTS);
  private readonly seen = new Marks();
  private readonly holder: Int16Array;
  private readonly dot: Int16Array;
  private readonly line: Uint8Array;

  constructor({ holder, dot, line }: Holdings) {
    this.holder = holder;
    this.dot = dot;
    this.line = line;
  }

  copy(other: Groups): void {
    this.state.set(other.state);
  }

  isBesideLoose(point: number): boolean {
    const { of } = this;
    return (
      ((of[point - 1] ?? 0) | (of[point + 1] ?? 0) | (of[point - ROW] ?? 0) | (of[point + ROW] ?? 0)) >
      GROUNDED
    );
  }

  /** Takes in a dot that has just been put on an open point. */
  add(point: number, colour: number): void {
    const { of, holder, liberties, worth } = this;
    let home = this.line[point] === 0 ? GROUNDED : NO_GROUP;
    for (let way = 0, first = 0, second = 0, third = 0; way < 8; way += 2) {
      const side = point + (AROUND[way] ?? 0);
      const group = of[side] ?? 0;
      if (group > GROUNDED && group !== first && group !== second && group !== third) {
        liberties[group] = (liberties[group] ?? 0) - 1;
        third = second;
        second = first;
        first = group;
      }
      if (holder[side] !== colour || home === GROUNDED) continue;
      if (group === GROUNDED || (worth[group] ?? 0) > (worth[home] ?? 0)) home = group;
    }
    if (home === NO_GROUP) home = this.found(point);
    this.attach(point, home);
    for (let way = 0; way < 8; way += 2) {
      const side = point + (AROUND[way] ?? 0);
      if (holder[side] === colour && of[side] !== home) this.absorb(side, home);
    }
  }

  /** Works out afresh the group that holds `start`. */
  rebuild(start: number): void {
    const { of, holder, members, seen } = this;
    let [count, isGrounded] = [1, false];
    members[0] = start;
    seen.clear();
    seen.add(start);
    for (let index = 0; index < count; index++) {
      const point = members[index] ?? 0;
      of[point] = NO_GROUP;
      isGrounded ||= this.line[point] === 0;
      for (let way = 0; way < 8; way += 2) {
        const side = point + (AROUND[way] ?? 0);
        if (holder[side] !== holder[start]) continue;
        if (of[side] === GROUNDED) isGrounded = true;
        else if (seen.add(side)) members[count++] = side;
      }
    }
    const home = isGrounded ? GROUNDED : this.found(start);
    for (let index = 0; index < count; index++) this.attach(members[index] ?? 0, home);
  }

  private found(point: number): number {
    this.next[point] = point;
    this.liberties[point] = 0;
    this.worth[point] = 0;
    return point;
  }

  private absorb(start: number, home: number): void {
    let point = start;
    do {
      const following = this.next[point] ?? start;
      this.attach(point, home);
      point = following;
    } while (point !== start);
  }

  private attach(point: number, home: number): void {
    const { of, next, liberties, worth } = this;
    if (home !== GROUNDED) {
      for (let way = 0; way < 8; way += 2) {
        const side = point + (AROUND[way] ?? 0);
        if (this.holder[side] !== NOBODY) continue;
        if (
          of[side - 1] !== home &&
          of[side + 1] !== home &&
          of[side - ROW] !== home &&
          of[side + ROW] !== home
        )
          liberties[home] = (liberties[home] ?? 0) + 1;
      }
      if (this.dot[point] !== NOBODY) worth[home] = (worth[home] ?? 0) + 1;
      next[point] = next[home] ?? home;
      next[home] = point;
    }
    of[point] = home;
  }
}
