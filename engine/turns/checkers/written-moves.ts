import { pathsFrom } from './refusals.js';
import { RULE_SETS } from './rule-sets.js';
import { squareWritten } from './spellings.js';
import { between, jumpedBy, squareName } from './squares.js';
import type { CheckersMove, CheckersState } from './types.js';

const NUMBERED = /^\d\d?(?:[-x:]\d\d?){1,12}$/;
/** A Russian book gives only the file of the origin: `cd4`, `c:e5`. */
const LETTERED = /^[a-h][1-8]?(?:[-x:]?[a-h][1-8]){1,12}$/;

export const isNumbered = (word: string): boolean => NUMBERED.test(word);

/** Whether a path touches these squares in this order. */
function passes(path: readonly number[], squares: readonly (number | undefined)[]): boolean {
  const route = path.flatMap((square, leg) => [...between(path[leg - 1] ?? square, square), square]);
  let reached = 0;
  return squares.every((square) => (reached = route.indexOf(square ?? -1, reached + 1)) > 0);
}

/** The legal moves that a word may mean, or `null` if it is no move in any position. */
export function meaningsOf(written: string, state: CheckersState): CheckersMove[] | null {
  const word = written.toLowerCase();
  if (!NUMBERED.test(word) && !LETTERED.test(word)) return null;
  const [origin = '', ...names] = word.match(/[a-h][1-8]?|\d+/g) ?? [];
  const [from, ...later] = [origin, ...names].map((name) => squareWritten(name, state.rules));
  const paths = pathsFrom(RULE_SETS[state.rules], state).filter(
    (path) =>
      (path[0] === from || squareName(path[0] ?? 0).charAt(0) === origin) &&
      path.at(-1) === later.at(-1) &&
      passes(path, later),
  );
  const exact = paths.filter((path) => later.length > 1 && path.slice(1).join() === later.join());
  // Paths that take the same pieces leave the same position, so they are one move.
  const effectOf = (path: number[]) => [path[0], ...jumpedBy(state, path).sort()].join();
  const distinct = paths.filter(
    (path, index) => paths.findIndex((other) => effectOf(other) === effectOf(path)) === index,
  );
  return (exact.length > 0 ? exact : distinct).map((path) => ({ path }));
}
