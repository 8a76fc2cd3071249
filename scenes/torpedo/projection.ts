import { LANE_ORDER, LANES, SINKING_TICKS } from '../../engine/arcade/torpedo/sea.js';
import type { Lane, Ship, Torpedo, TorpedoState } from '../../engine/arcade/torpedo/types.js';
import type { Point, Rect } from '../stage/geometry.js';

/** On the horizon a torpedo is this much further round than the bearing that it was fired on. */
export const LEAN = 0.75;
/** How far each lane is from the lens's foot to the horizon. */
export const REACH: Readonly<Record<Lane, number>> = { near: 0.64, mid: 0.81, far: 0.93 };

export interface Lens extends Rect {
  /** Of its corners. */
  readonly radius: number;
  readonly horizon: number;
  /** Pixels to a tenth of a degree. */
  readonly scale: number;
  /** Pixels to a stroke of the scenery, which grows with the lens's area and not with its field. */
  readonly stroke: number;
  /** Ships are drawn this much taller where they are small. Their length is the rules' own. */
  readonly stature: number;
}

export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

export const footOf = ({ x, y, width, height }: Rect): Point => ({ x: x + width / 2, y: y + height });

/** Where a spot on the sea shows while the sight is on `bearing`. */
export function project(lens: Lens, bearing: number, x: number, reach: number): Point {
  const foot = footOf(lens);
  return { x: foot.x + (x - bearing) * lens.scale, y: mix(foot.y, lens.horizon, reach) };
}

const MILESTONES = [
  { run: 0, reach: 0 },
  ...LANE_ORDER.map((lane) => ({ run: LANES[lane].run, reach: REACH[lane] })),
];

/** The one cubic that is in each lane on the tick when the rules test it, so a torpedo slows without a jolt. */
export function reachAt(run: number): number {
  let total = 0;
  for (const stone of MILESTONES) {
    let term = stone.reach;
    for (const other of MILESTONES) if (other !== stone) term *= (run - other.run) / (stone.run - other.run);
    total += term;
  }
  return total;
}

export function projectTorpedo(lens: Lens, bearing: number, torpedo: Torpedo): Point {
  const reach = reachAt(torpedo.run);
  return project(lens, bearing, torpedo.bearing * (1 + LEAN * reach), reach);
}

/** How far from upright a torpedo fired now would run across the lens, in radians. */
export const slantOf = (lens: Lens, bearing: number): number =>
  Math.atan2(LEAN * bearing * lens.scale, footOf(lens).y - lens.horizon);

export interface SeenShip extends Pick<Ship, 'id' | 'kind' | 'x' | 'dir' | 'speed'> {
  /** From 0, afloat, to 1, gone. */
  readonly sunk: number;
}

export interface Glimpse {
  readonly bearing: number;
  readonly ships: readonly SeenShip[];
  readonly torpedo: Torpedo | null;
}

/** The sea a `fraction` of the way from one tick to the next. */
export function glimpse(previous: TorpedoState, state: TorpedoState, fraction: number): Glimpse {
  const moves = previous !== state && previous.phase === 'play' && !state.over;
  const share = moves ? fraction : 1;
  const ships = state.ships.map((ship) => {
    const before = previous.ships.find(({ id }) => id === ship.id) ?? ship;
    const left = mix(before.sinking ?? SINKING_TICKS, ship.sinking ?? SINKING_TICKS, share);
    return { ...ship, x: mix(before.x, ship.x, share), sunk: 1 - left / SINKING_TICKS };
  });
  // A torpedo that the rules have just spent still has its last stretch to run on screen.
  const running = moves && previous.torpedo;
  return {
    bearing: mix(previous.bearing, state.bearing, share),
    ships,
    torpedo: running ? { bearing: running.bearing, run: running.run + share } : state.torpedo,
  };
}
