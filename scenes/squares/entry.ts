import type { Route, Square } from './squares.js';

/** What touching a square does to the move being entered. */
export type Touch =
  | { readonly kind: 'extend' | 'complete'; readonly route: Route }
  | { readonly kind: 'refuse'; readonly attempt: Route; readonly route: Route }
  | { readonly kind: 'drop' };

export const startsWith = (route: Route, start: Route): boolean =>
  start.every((square, index) => route[index] === square);

/** The squares that the next touch may add. With nothing entered, those are the pieces that can move. */
export const nextSquares = (routes: readonly Route[], entered: Route): Set<Square> =>
  new Set(
    routes.flatMap((route) =>
      startsWith(route, entered) ? route.slice(entered.length, entered.length + 1) : [],
    ),
  );

/** The landings that come after the next one. */
export const laterSquares = (routes: readonly Route[], entered: Route): Set<Square> =>
  new Set(routes.flatMap((route) => (startsWith(route, entered) ? route.slice(entered.length + 1) : [])));

/** `isOwn` says that the square holds one of the mover's pieces. */
export function touch(routes: readonly Route[], entered: Route, square: Square, isOwn: boolean): Touch {
  const route = [...entered, square];
  // Going on comes before letting go, since a route may come back to where it began.
  if (nextSquares(routes, entered).has(square)) {
    return { kind: nextSquares(routes, route).size ? 'extend' : 'complete', route };
  }
  if (square === entered[0] || square === entered.at(-1)) return { kind: 'drop' };
  // A slip of the finger does not throw away half a capture.
  if (entered.length > 1) return { kind: 'refuse', attempt: route, route: entered };
  if (nextSquares(routes, []).has(square)) return { kind: 'extend', route: [square] };
  if (isOwn) return { kind: 'refuse', attempt: [square], route: [] };
  return entered.length ? { kind: 'refuse', attempt: route, route: [] } : { kind: 'drop' };
}

/** What letting the picked piece go over a square does. It never picks up the piece that stands there. */
export function drop(routes: readonly Route[], entered: Route, square: Square): Touch {
  const outcome = touch(routes, entered, square, false);
  const picksAnother = outcome.kind === 'extend' && outcome.route.length === 1;
  return picksAnother ? { kind: 'refuse', attempt: [...entered, square], route: [] } : outcome;
}
