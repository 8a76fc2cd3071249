import { range, sum } from '../../core/lists.js';
import { asInteger, asList, malformed } from '../../core/parse.js';
import { roll, type Random } from '../../core/random.js';
import { RuleError } from '../../core/rule-error.js';

/** Points lie on a square grid with this many steps a side, from the top left. */
export const GRID = 256;
export const INKS = 6;
export const WIDTHS = 2;
// The largest drawing still fits in one request.
export const MOST_STROKES = 300;
export const MOST_POINTS = 3000;

export interface GridPoint {
  readonly x: number;
  readonly y: number;
}

/** `path` has four hexadecimal digits for each point: two for x, then two for y. */
export type Stroke = readonly [ink: number, width: number, path: string];

const DIGITS = 4;

export const pathOf = (points: readonly GridPoint[]): string =>
  points.map(({ x, y }) => (x * GRID + y).toString(16).padStart(DIGITS, '0')).join('');

export const pointsOf = (path: string): GridPoint[] =>
  range(path.length / DIGITS).map((index) => {
    const both = parseInt(path.slice(index * DIGITS, (index + 1) * DIGITS), 16);
    return { x: Math.floor(both / GRID), y: both % GRID };
  });

export const pointCount = (strokes: readonly Stroke[]): number =>
  sum(strokes.map(([, , path]) => path.length / DIGITS));

const tooLarge = () =>
  new RuleError('too-much-ink', `A drawing has at most ${MOST_STROKES} strokes and ${MOST_POINTS} points.`);

function parseStroke(raw: unknown): Stroke {
  const [ink, width, path] = asList(raw, 'A stroke', 3, 3);
  if (typeof path !== 'string' || path.length % DIGITS !== 0 || !/^[0-9a-f]+$/.test(path))
    throw malformed('A stroke’s path must have four hexadecimal digits, in lower case, for each point.');
  return [asInteger(ink, 'The ink', 0, INKS - 1), asInteger(width, 'The width', 0, WIDTHS - 1), path];
}

export function parseStrokes(raw: unknown): Stroke[] {
  if (Array.isArray(raw) && raw.length > MOST_STROKES) throw tooLarge();
  const strokes = asList(raw, 'The strokes', 1, MOST_STROKES).map(parseStroke);
  if (pointCount(strokes) > MOST_POINTS) throw tooLarge();
  return strokes;
}

/** A small scribble. */
export function randomStrokes(random: Random): Stroke[] {
  const point = () => ({ x: roll(random, 0, GRID - 1), y: roll(random, 0, GRID - 1) });
  return range(roll(random, 1, 3)).map(() => [
    roll(random, 0, INKS - 1),
    roll(random, 0, WIDTHS - 1),
    pathOf(range(roll(random, 1, 5)).map(point)),
  ]);
}
