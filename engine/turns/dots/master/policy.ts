import { range } from '../../../core/lists.js';
import { HOUSE, type Board } from './board.js';
import {
  breathAfter,
  breathOf,
  BREATHS,
  grading,
  joinOf,
  openSides,
  ownFlank,
  rivalFlank,
  stepOf,
  summaryAt,
} from './flanks.js';
import { AROUND, NOBODY, NOWHERE, OFF, POINTS, rivalOf } from './grid.js';
import { GROUNDED, NO_GROUP } from './groups.js';
import { SHAPE_OF, SHAPES, seenBy } from './patterns.js';

const WORTH_GRADES = grading(0, 0, 1, 1, 2, 2, 2, 3);
const EFFECT_GRADES = grading(0, 1, 2, 3, 4, 4, 5);
const LINE_GRADES = grading(0, 1, 2, 3, 4);
const BREATH_AFTER_GRADES = grading(0, 1, 2, 3);
/** A breath with what it would be joined to. */
const PLIGHTS = BREATHS * 3;

// A move has one feature of each kind. This is where the weights of each kind start, after those of the 3×3 shapes.
/** The plights of both colours, and how near the last dot is. */
const CONTACT = SHAPES;
/** The mover's plight, what hangs on it, whether the last dot touched that group, and the open sides. */
const RESCUE = CONTACT + PLIGHTS * PLIGHTS * 3;
/** The same for the rival. */
const ATTACK = RESCUE + PLIGHTS * 32;
/** The breaths of both colours, and of the new dot. */
const RACE = ATTACK + PLIGHTS * 32;
/** What either colour would link, ring or capture here. */
const RINGS = RACE + BREATHS ** 3;
/** How far the edge is, and whether the point leads each colour's group towards it. */
const BEARING = RINGS + 6 * 6 * 4;
/** What lies a jump away across an open side. */
const REACH = BEARING + 5 * 4 * 4;
export const FEATURES = REACH + 16 * BREATHS * BREATHS;
export const KINDS = 8;

/** By the step from the last dot, plus `POINTS`: 1 for a side and 2 for a corner. */
const NEARNESS = new Uint8Array(2 * POINTS);
AROUND.forEach((step, way) => (NEARNESS[POINTS + step] = 1 + (way % 2)));

/** A bit each for the mover's loose dots, its grounded ones, and the rival's two kinds. */
const REACH_BITS = Uint8Array.from(range(96), (index) => {
  const [mover, between, beyond, isGrounded] = [index >> 5, (index >> 3) & 3, (index >> 1) & 3, index & 1];
  if (between !== NOBODY || beyond === NOBODY || beyond === OFF) return 0;
  return (beyond === mover ? 1 : 4) << isGrounded;
});

/** Weighs the mover's moves by their features. */
export class Policy {
  /** Of the latest move weighed. */
  readonly features = new Uint16Array(KINDS);
  /** The loose groups that the last dot joined or touched hold the number of the look. */
  private readonly touchedIn = new Int32Array(POINTS);
  private looks = 0;

  constructor(
    private readonly board: Board,
    private readonly strengths: Float32Array,
  ) {}

  /** Call it whenever the board has changed. */
  look(): void {
    const { touchedIn } = this;
    const {
      last,
      groups: { of },
    } = this.board;
    const look = (this.looks = (this.looks + 1) | 0);
    if (last === NOWHERE) return;
    touchedIn[of[last] ?? 0] = look;
    for (let way = 0; way < 8; way += 2) touchedIn[of[last + (AROUND[way] ?? 0)] ?? 0] = look;
    touchedIn[NO_GROUP] = 0;
  }

  /** How much likelier than a pass a dot on this open point is. It is 0 if the dot would be lost in a house. */
  weigh(point: number): number {
    const { board, features, strengths } = this;
    const { mover } = board;
    const effect = board.effectOf(point, mover);
    if (board.house[point] === rivalOf(mover) && effect <= HOUSE) return 0;
    const effects =
      (EFFECT_GRADES[effect] ?? 0) * 6 + (EFFECT_GRADES[board.effectOf(point, rivalOf(mover))] ?? 0);
    const summary = summaryAt(board, point);
    const own = ownFlank(summary);
    const rival = rivalFlank(summary);
    const ownPlight = breathOf(own) * 3 + joinOf(own);
    const rivalPlight = breathOf(rival) * 3 + joinOf(rival);
    const breaths = breathOf(own) * BREATHS + breathOf(rival);
    const bearings = this.bearingOf(point, stepOf(own)) * 4 + this.bearingOf(point, stepOf(rival));

    features[0] = SHAPE_OF[seenBy(board.pattern[point] ?? 0, mover)] ?? 0;
    features[1] =
      CONTACT + (ownPlight * PLIGHTS + rivalPlight) * 3 + (NEARNESS[POINTS + point - board.last] ?? 0);
    features[2] = RESCUE + (ownPlight * 8 + this.stakeAt(point + stepOf(own))) * 4 + openSides(summary);
    features[3] = ATTACK + (rivalPlight * 8 + this.stakeAt(point + stepOf(rival))) * 4 + openSides(summary);
    features[4] = RACE + breaths * BREATHS + breathAfter(summary);
    features[5] = RINGS + effects * 4 + (BREATH_AFTER_GRADES[breathAfter(summary)] ?? 0);
    features[6] = BEARING + (LINE_GRADES[board.line[point] ?? 0] ?? 0) * 16 + bearings;
    features[7] = REACH + breaths * 16 + this.reachOf(point);
    let weight = 1;
    for (let kind = 0; kind < KINDS; kind++) weight *= strengths[features[kind] ?? 0] ?? 0;
    return weight;
  }

  private stakeAt(point: number): number {
    const { of, worth } = this.board.groups;
    const group = of[point] ?? 0;
    return (WORTH_GRADES[worth[group] ?? 0] ?? 0) * 2 + +(this.touchedIn[group] === this.looks);
  }

  private bearingOf(point: number, step: number): number {
    const { line } = this.board;
    return +(step !== 0) * 2 + (line[point] ?? 0) - (line[point + step] ?? 0);
  }

  private reachOf(point: number): number {
    const {
      holder,
      groups: { of },
      mover,
    } = this.board;
    let reach = 0;
    for (let way = 0; way < 8; way += 2) {
      const step = AROUND[way] ?? 0;
      const beyond = (point + 2 * step) & (POINTS - 1);
      const holders = ((holder[point + step] ?? 0) << 3) | ((holder[beyond] ?? 0) << 1);
      reach |= REACH_BITS[(mover << 5) | holders | +(of[beyond] === GROUNDED)] ?? 0;
    }
    return reach;
  }
}
