import { otherSide, type Pair, type Side } from '../two-seats.js';

// The letters of a board, by seat.
export const LIVE: Pair<string> = ['b', 'r'];
export const CAPTURED: Pair<string> = ['B', 'R'];
/** Empty points in each seat's territory. */
export const CLAIMED: Pair<string> = ['+', '-'];

/** A board being worked on. A point is `y * size + x`. */
export interface Sheet {
  readonly size: number;
  readonly points: string[];
}

export function onEdge(size: number, point: number): boolean {
  const x = point % size;
  return x === 0 || x === size - 1 || point < size || point >= size * (size - 1);
}

/** The points above, below and to either side. */
function sidesOf(size: number, point: number): number[] {
  const x = point % size;
  const sides = [point - size, point + size].filter((side) => side >= 0 && side < size * size);
  if (x > 0) sides.push(point - 1);
  if (x < size - 1) sides.push(point + 1);
  return sides;
}

/** Shared by all searches, since a new one costs more than most of them do. */
let seen = new Uint8Array(0);

/** The region around `start` if the live dots of `owner` cut it off from the edge, and otherwise `null`. */
function ringedRegion({ size, points }: Sheet, start: number, owner: Side): number[] | null {
  const wall = LIVE[owner];
  if (points[start] === wall) return null;
  if (seen.length < points.length) seen = new Uint8Array(points.length);
  else seen.fill(0);
  const region: number[] = [];
  // Depth first: in the open it runs straight to the edge.
  const pending = [start];
  for (let point = pending.pop(); point !== undefined; point = pending.pop()) {
    if (seen[point] || points[point] === wall) continue;
    if (onEdge(size, point)) return null;
    seen[point] = 1;
    region.push(point);
    pending.push(point - 1, point + 1, point + size, point - size);
  }
  return region;
}

/** Gives `owner` the region around `start` if it is ringed and holds a live opposing dot, and lists it. */
function capture(sheet: Sheet, start: number, owner: Side): number[] {
  const { points } = sheet;
  const other = otherSide(owner);
  const region = ringedRegion(sheet, start, owner);
  if (!region?.some((point) => points[point] === LIVE[other])) return [];
  for (const point of region) {
    const letter = points[point];
    if (letter === CAPTURED[owner]) points[point] = LIVE[owner];
    else if (letter === LIVE[other] || letter === CAPTURED[other]) points[point] = CAPTURED[other];
    else points[point] = CLAIMED[owner];
  }
  return region;
}

/**
 * Puts a dot on an open point and settles what follows: its own captures or, failing any, the house that it
 * fell into. Lists each point that may have changed, once.
 */
export function placeDot(sheet: Sheet, point: number, seat: Side): number[] {
  sheet.points[point] = LIVE[seat];
  const taken = sidesOf(sheet.size, point).flatMap((side) => capture(sheet, side, seat));
  return [...new Set([point, ...(taken.length > 0 ? taken : capture(sheet, point, otherSide(seat)))])];
}
