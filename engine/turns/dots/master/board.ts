import { AROUND, Marks, NOBODY, NOWHERE, OFF, POINTS, rivalOf, BLUE } from './grid.js';
import { GROUNDED, Groups } from './groups.js';
import { ARCS, neighboursHeld, patternBits, TWO_ARCS } from './patterns.js';

// What a dot would do for its colour's chains. Past `HOUSE`, the excess is the swing in score of a capture.
const NO_LINK = 0;
const LINK = 1;
export const HOUSE = 2;

const NOT_RINGED = -1;

/**
 * The rules, made quick enough for playouts. Territory counts as solid dots of its holder, which changes nothing: it
 * is walled in by them, and falls when they do.
 */
export class Board {
  private readonly state = new Uint16Array(5 * POINTS);
  readonly holder = new Int16Array(this.state.buffer, 0, POINTS);
  /** The colour of the dot that was put on each point, whoever holds it now. */
  readonly dot = new Int16Array(this.state.buffer, 2 * POINTS, POINTS);
  /** Whose house an open point lies in. */
  readonly house = this.state.subarray(2 * POINTS, 3 * POINTS);
  readonly pattern = this.state.subarray(3 * POINTS, 4 * POINTS);
  /** Union-find over dots linked in any of eight ways. Captures part no chains, so a ring is then checked by a flood. */
  private readonly chain = this.state.subarray(4 * POINTS);
  /** How many steps each point is from the edge. */
  readonly line = new Uint8Array(POINTS);
  readonly groups = new Groups(this);
  /** By colour. */
  readonly score = new Int16Array(3);
  /** The points of the sheet. */
  points: Int16Array = new Int16Array(0);
  target = Infinity;
  openPoints = 0;
  mover = BLUE;
  last = NOWHERE;

  /** What the latest flood reached. */
  private readonly region = new Int16Array(POINTS);
  private regionSize = 0;
  private readonly pending = new Int16Array(POINTS);
  private readonly seen = new Marks();

  copy(other: Board): void {
    this.state.set(other.state);
    this.groups.copy(other.groups);
    this.score.set(other.score);
    this.line.set(other.line);
    this.points = other.points;
    this.target = other.target;
    this.openPoints = other.openPoints;
    this.mover = other.mover;
    this.last = other.last;
  }

  /** Works out everything else on a new board whose `points`, `line`, `holder` and `dot` have been filled in. */
  survey(): void {
    const { holder, points, groups } = this;
    for (const point of points) {
      this.chain[point] = point;
      this.pattern[point] = AROUND.reduce(
        (pattern, step, way) => pattern | (patternBits(holder[point + step] ?? OFF) << way),
        0,
      );
    }
    for (const point of points) {
      const colour = holder[point] ?? NOBODY;
      if (colour === NOBODY) {
        this.openPoints++;
        continue;
      }
      if (this.dot[point] === rivalOf(colour)) this.addScore(colour, 1);
      if (groups.of[point] === 0) groups.rebuild(point);
      for (const step of AROUND) {
        if (holder[point + step] === colour) this.chain[this.chainOf(point + step)] = this.chainOf(point);
      }
    }
    for (const point of points) {
      if (holder[point] !== NOBODY || this.house[point] !== NOBODY) continue;
      for (const colour of [BLUE, rivalOf(BLUE)]) if (this.flood(point, colour) === 0) this.markHouse(colour);
    }
  }

  /** The colour that has reached the target, if any. */
  get victor(): number {
    const justMoved = rivalOf(this.mover);
    if ((this.score[justMoved] ?? 0) >= this.target) return justMoved;
    return (this.score[this.mover] ?? 0) >= this.target ? this.mover : NOBODY;
  }

  leadOf(colour: number): number {
    return (this.score[colour] ?? 0) - (this.score[rivalOf(colour)] ?? 0);
  }

  /** No move of the game: in a playout it stands for a dot put where it does not matter. */
  pass(): void {
    this.mover = rivalOf(this.mover);
    this.last = NOWHERE;
  }

  play(point: number): void {
    const colour = this.mover;
    const rival = rivalOf(colour);
    this.mover = rival;
    this.last = point;
    this.dot[point] = colour;
    this.hand(point, colour);
    this.groups.add(point, colour);
    const hasCaptured = this.link(point, colour) && this.closeRings(point, colour);
    if (this.house[point] !== rival) return;
    if (hasCaptured) this.breakHouse(point, rival);
    else if (this.flood(point, rival) > 0) this.capture(rival);
  }

  /** What a dot of `colour` on this open point would link, ring or capture. */
  effectOf(point: number, colour: number): number {
    let arcs = ARCS[neighboursHeld(this.pattern[point] ?? 0, colour)] ?? 0;
    if (arcs < TWO_ARCS) return NO_LINK;
    for (let first = 0, second = 0, third = 0; arcs !== 0; arcs >>= 4) {
      const chain = this.chainOf(point + (AROUND[arcs & 7] ?? 0));
      if (chain === first || chain === second || chain === third) return this.ringEffectOf(point, colour);
      third = second;
      second = first;
      first = chain;
    }
    return LINK;
  }

  private ringEffectOf(point: number, colour: number): number {
    let effect = LINK;
    this.holder[point] = colour;
    for (let way = 0; way < 8; way += 2)
      effect = Math.max(effect, HOUSE + this.flood(point + (AROUND[way] ?? 0), colour));
    this.holder[point] = NOBODY;
    return effect;
  }

  private chainOf(start: number): number {
    const { chain } = this;
    let point = start;
    for (let parent = chain[point] ?? 0; parent !== point; parent = chain[point] ?? 0)
      point = chain[point] = chain[parent] ?? 0;
    return point;
  }

  /** Joins a new dot to the chains around it. True if it meets one of them twice. */
  private link(point: number, colour: number): boolean {
    let [home, meetsTwice] = [NOWHERE, false];
    for (let arcs = ARCS[neighboursHeld(this.pattern[point] ?? 0, colour)] ?? 0; arcs !== 0; arcs >>= 4) {
      const chain = this.chainOf(point + (AROUND[arcs & 7] ?? 0));
      if (chain === home) meetsTwice = true;
      else if (home === NOWHERE) home = chain;
      else this.chain[chain] = home;
    }
    if (home !== NOWHERE) this.chain[point] = home;
    return meetsTwice;
  }

  /** True if any ring through the new dot captures. */
  private closeRings(point: number, colour: number): boolean {
    let hasCaptured = false;
    for (let way = 0; way < 8; way += 2) {
      const dots = this.flood(point + (AROUND[way] ?? 0), colour);
      if (dots === 0) this.markHouse(colour);
      else if (dots > 0) this.capture(colour);
      hasCaptured ||= dots > 0;
    }
    return hasCaptured;
  }

  /** Finds the region around `start` that `colour` cuts off from the edge, and counts the dots in it. */
  private flood(start: number, colour: number): number {
    const { holder, region, pending, seen, line } = this;
    const groupOf = this.groups.of;
    if (holder[start] === colour || line[start] === 0 || groupOf[start] === GROUNDED) return NOT_RINGED;
    let dots = 0;
    let size = 0;
    seen.clear();
    seen.add(start);
    pending[0] = start;
    for (let waiting = 1; waiting > 0;) {
      const point = pending[--waiting] ?? 0;
      region[size++] = point;
      if (this.dot[point] !== NOBODY) dots++;
      for (let way = 0; way < 8; way += 2) {
        const side = point + (AROUND[way] ?? 0);
        if (holder[side] === colour || !seen.add(side)) continue;
        if (line[side] === 0 || groupOf[side] === GROUNDED) return NOT_RINGED;
        pending[waiting++] = side;
      }
    }
    this.regionSize = size;
    return dots;
  }

  private markHouse(colour: number): void {
    for (let index = 0; index < this.regionSize; index++) this.house[this.region[index] ?? 0] = colour;
  }

  /** A dot that has captured its way into a house lives, and what is left of the house is open ground. */
  private breakHouse(point: number, owner: number): void {
    this.house[point] = NOBODY;
    for (let way = 0; way < 8; way += 2) {
      const side = point + (AROUND[way] ?? 0);
      if (this.holder[side] === NOBODY && this.house[side] === owner) this.breakHouse(side, owner);
    }
  }

  private capture(colour: number): void {
    const { region, dot } = this;
    for (let index = 0; index < this.regionSize; index++) {
      const point = region[index] ?? 0;
      if (dot[point] === colour) this.addScore(rivalOf(colour), -1);
      else if (dot[point] !== NOBODY) this.addScore(colour, 1);
      this.hand(point, colour);
    }
    this.groups.rebuild(region[0] ?? 0);
  }

  private addScore(colour: number, dots: number): void {
    this.score[colour] = (this.score[colour] ?? 0) + dots;
  }

  private hand(point: number, colour: number): void {
    const { holder, pattern } = this;
    const before = holder[point] ?? NOBODY;
    if (before === NOBODY) this.openPoints--;
    holder[point] = colour;
    const change = patternBits(before ^ colour);
    for (let way = 0; way < 8; way++) {
      const neighbour = point - (AROUND[way] ?? 0);
      pattern[neighbour] = (pattern[neighbour] ?? 0) ^ (change << way);
    }
  }
}
