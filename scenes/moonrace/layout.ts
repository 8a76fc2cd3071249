import { range } from '../../engine/core/lists.js';
import type { Seat } from '../../engine/turns/contract.js';
import type { MoonRaceOptions } from '../../engine/turns/moonrace/rules.js';
import {
  HANGAR,
  hasLanded,
  QUARTERS,
  quarterOf,
  RING,
  squareOf,
  type Flight,
  type RocketId,
} from '../../engine/turns/moonrace/track.js';
import { boundsOf, inset, rectAround, type Point, type Rect, type Size } from '../stage/geometry.js';

// The ring is a square with round corners. Lengths are in units, from the middle of the Moon.
const SPAN = 11.5;
/** Above the ring, for rockets in mid-hop. */
const HEADROOM = 0.5;
const REACH = 5;
const BEND = 1.6;
const STRAIGHT = REACH - BEND;
const HALF_BEND = (Math.PI * BEND) / 4;
const SQUARES_A_QUARTER = RING / QUARTERS;
const PITCH = (2 * (STRAIGHT + HALF_BEND)) / SQUARES_A_QUARTER;
const FIRST_LANDING = 3.82;
const LANDING_PITCH = 0.67;
const HANGAR_REACH = 3.72;
const BERTH_PITCH = 1.02;
const DIE_SIDE = 2.7;

const onBend = (side: number, angle: number): Point => ({
  x: side * STRAIGHT + BEND * Math.cos(angle),
  y: STRAIGHT + BEND * Math.sin(angle),
});

/** Along the bottom of the ring, from the middle of its right corner. */
function alongBottom(length: number): Point {
  const past = length - HALF_BEND;
  if (past < 0) return onBend(1, Math.PI / 2 + past / BEND);
  if (past < 2 * STRAIGHT) return { x: STRAIGHT - past, y: REACH };
  return onBend(-1, Math.PI / 2 + (past - 2 * STRAIGHT) / BEND);
}

/** Where everything lies, with the hangar of seat `nearest` at the bottom. */
export class Layout {
  readonly unit: number;
  readonly centre: Point;
  readonly die: Rect;

  constructor(
    { width, height }: Size,
    readonly options: MoonRaceOptions,
    private readonly nearest: Seat,
  ) {
    this.unit = Math.min(width / SPAN, height / (SPAN + HEADROOM));
    this.centre = { x: width / 2, y: (height + HEADROOM * this.unit) / 2 };
    this.die = rectAround(this.centre, DIE_SIDE * this.unit);
  }

  /** So many units from the middle. */
  offset(x: number, y: number): Point {
    return { x: this.centre.x + x * this.unit, y: this.centre.y + y * this.unit };
  }

  /** A square of the ring, or with a fraction a point between two. Each pad follows a corner. */
  square(square: number): Point {
    const fromCorner = square + 1;
    const quarter = Math.floor(fromCorner / SQUARES_A_QUARTER);
    return this.turned(alongBottom((fromCorner - quarter * SQUARES_A_QUARTER) * PITCH), quarter);
  }

  /** A step on the ring or the landing squares. */
  step(seat: Seat, step: number): Point {
    const { players } = this.options;
    if (!hasLanded(step)) return this.square(squareOf(players, seat, step));
    const reach = FIRST_LANDING - (step - RING) * LANDING_PITCH;
    return this.turned({ x: reach, y: reach }, quarterOf(players, seat));
  }

  place({ seat, rocket }: RocketId, step: number): Point {
    if (step !== HANGAR) return this.step(seat, step);
    const { players, rockets } = this.options;
    const x = (rocket - (rockets - 1) / 2) * BERTH_PITCH;
    return this.turned({ x, y: HANGAR_REACH }, quarterOf(players, seat));
  }

  /** The squares that a flight touches, the last one included. */
  path(seat: Seat, { from, to }: Flight): Point[] {
    return range(to - from).map((hop) => this.step(seat, from + hop + 1));
  }

  hangar(seat: Seat): Rect {
    const berths = range(this.options.rockets).map((rocket) => this.place({ seat, rocket }, HANGAR));
    return inset(boundsOf(berths), -0.62 * this.unit);
  }

  private turned(point: Point, quarter: number): Point {
    const turns = (quarter - quarterOf(this.options.players, this.nearest) + QUARTERS) % QUARTERS;
    const { x, y } = range(turns).reduce((last) => ({ x: -last.y, y: last.x }), point);
    return this.offset(x, y);
  }
}
