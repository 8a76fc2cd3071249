import { at } from '../../engine/core/lists.js';
import { fileOf, rankOf, samePiece, type Placement, type Route, type Square } from './squares.js';

/** How one placement becomes another. */
export interface Change {
  readonly slides: readonly Route[];
  readonly leaving: readonly Square[];
  readonly arriving: readonly Square[];
}

const apart = (a: Square, b: Square): number => Math.hypot(fileOf(a) - fileOf(b), rankOf(a) - rankOf(b));

const changedIn = (placement: Placement, other: Placement): Square[] =>
  [...placement.keys()].filter((square) => !samePiece(placement.get(square), other.get(square)));

/**
 * Pairs each piece that has appeared with the nearest like it that has gone, which covers castling and
 * takebacks. A `route` that is known goes first: it may wind, end in a promotion, or end where it began.
 */
export function changeBetween(before: Placement, after: Placement, route?: Route): Change {
  const leaving = new Set(changedIn(before, after));
  const arriving = new Set(changedIn(after, before));
  const slides: Route[] = [];
  const slide = (way: Route) => {
    slides.push(way);
    leaving.delete(at(way, 0));
    arriving.delete(at(way, way.length - 1));
  };
  if (route && before.has(at(route, 0)) && after.has(at(route, route.length - 1))) slide(route);
  for (const to of [...arriving]) {
    const [from] = [...leaving]
      .filter((square) => samePiece(before.get(square), after.get(to)))
      .sort((a, b) => apart(a, to) - apart(b, to));
    if (from) slide([from, to]);
  }
  return { slides, leaving: [...leaving], arriving: [...arriving] };
}

/** The placement with the piece at the start of `route` carried to its end. */
export function carried(placement: Placement, route: Route): Placement {
  const [from, to] = [route[0], route.at(-1)];
  const piece = from && placement.get(from);
  if (!from || !to || !piece) return placement;
  const result = new Map(placement);
  result.delete(from);
  return result.set(to, piece);
}
