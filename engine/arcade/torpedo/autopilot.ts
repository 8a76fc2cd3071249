import { courseAt, LANES, MAX_BEARING, SHIPS, TURN_PER_TICK } from './sea.js';
import type { Ship, TorpedoInput, TorpedoState } from './types.js';

/** Where a ship will be when a torpedo launched by the next tick gets to its lane. */
const meetingPoint = ({ kind, x, dir, speed }: Ship): number =>
  x + dir * speed * (LANES[SHIPS[kind].lane].run + 1);

const bearingFor = (ship: Ship): number =>
  (meetingPoint(ship) * 10_000) / LANES[SHIPS[ship.kind].lane].factor;

/** Leads the dearest ship in reach, and fires once the sight is on it. */
export function autopilot({ phase, ships, bearing, torpedo }: TorpedoState): TorpedoInput {
  if (phase === 'bonus') return { turn: 0, fire: true };
  const [prey] = ships
    .filter((ship) => ship.sinking === null && Math.abs(bearingFor(ship)) <= MAX_BEARING)
    .sort((a, b) => SHIPS[b.kind].points - SHIPS[a.kind].points);
  if (!prey || torpedo) return { turn: 0, fire: false };
  const { lane, halfWidth } = SHIPS[prey.kind];
  if (Math.abs(courseAt(bearing, lane) - meetingPoint(prey)) <= halfWidth / 2) return { turn: 0, fire: true };
  const off = bearingFor(prey) - bearing;
  return { turn: Math.abs(off) < TURN_PER_TICK / 2 ? 0 : off < 0 ? -1 : 1, fire: false };
}
