import { range } from '../../core/lists.js';
import { pick, type Random } from '../../core/random.js';
import type { FleetName, Square, Vessel } from './types.js';

export const SIDE = 10;

/** The length of each craft, largest first. */
export const FLEETS: Readonly<Record<FleetName, readonly number[]>> = {
  classic: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
  small: [3, 2, 2, 1, 1, 1],
};

export const indexOf = ({ x, y }: Square): number => y * SIDE + x;
export const squareAt = (index: number): Square => ({ x: index % SIDE, y: Math.floor(index / SIDE) });
export const inSector = ({ x, y }: Square): boolean => x >= 0 && y >= 0 && x < SIDE && y < SIDE;
export const SQUARES: readonly Square[] = range(SIDE * SIDE).map(squareAt);

/** The square of a craft's module, counted from 0. */
export const moduleOf = ({ x, y, horizontal }: Vessel, step: number): Square =>
  horizontal ? { x: x + step, y } : { x, y: y + step };

export const squaresOf = (vessel: Vessel): Square[] =>
  range(vessel.length).map((step) => moduleOf(vessel, step));

/** King's moves between the nearest squares of two craft: 0 if they overlap, 1 if they touch. */
function gapBetween(a: Vessel, b: Vessel): number {
  const [endOfA, endOfB] = [moduleOf(a, a.length - 1), moduleOf(b, b.length - 1)];
  return Math.max(0, a.x - endOfB.x, b.x - endOfA.x, a.y - endOfB.y, b.y - endOfA.y);
}

const gapTo = (vessel: Vessel, { x, y }: Square): number =>
  gapBetween(vessel, { x, y, length: 1, horizontal: true });

export const covers = (vessel: Vessel, square: Square): boolean => gapTo(vessel, square) === 0;

/** The squares that touch a craft, corners included. */
export const surroundOf = (vessel: Vessel): Square[] =>
  SQUARES.filter((square) => gapTo(vessel, square) === 1);

export type PlacementFault = 'off-board' | 'overlap' | 'touching';

/** Why a craft cannot lie among `others`, or `null` if it can. */
export function faultOf(vessel: Vessel, others: readonly Vessel[]): PlacementFault | null {
  if (!inSector(vessel) || !inSector(moduleOf(vessel, vessel.length - 1))) return 'off-board';
  const gap = Math.min(...others.map((other) => gapBetween(vessel, other)));
  return gap === 0 ? 'overlap' : gap === 1 ? 'touching' : null;
}

/** Every way that a craft can lie among `others`. */
export const berthsFor = (length: number, others: readonly Vessel[]): Vessel[] =>
  (length === 1 ? [true] : [true, false])
    .flatMap((horizontal) => SQUARES.map(({ x, y }) => ({ x, y, length, horizontal })))
    .filter((vessel) => faultOf(vessel, others) === null);

/** The lengths of the fleet's craft that are not among `vessels`. */
export function lengthsLeft(fleet: FleetName, vessels: readonly Vessel[]): number[] {
  const left = [...FLEETS[fleet]];
  for (const { length } of vessels) if (left.includes(length)) left.splice(left.indexOf(length), 1);
  return left;
}

/** Largest craft first, each on any free berth with equal chance. In the rare dead end it starts again. */
export function randomFleet(fleet: FleetName, random: Random): Vessel[] {
  const vessels: Vessel[] = [];
  for (const length of FLEETS[fleet]) {
    const berths = berthsFor(length, vessels);
    if (berths.length === 0) return randomFleet(fleet, random);
    vessels.push(pick(random, berths));
  }
  return vessels;
}
