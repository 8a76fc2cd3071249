import { asInteger, asList, asObject, asOneOf, malformed } from '../../core/parse.js';
import type { Circle, Figure, Problem } from './figure.js';
import { LEVELS, type AnglesLevel } from './levels.js';
import { MAX_DEGREES } from './steps.js';

export const MAX_POINTS = 10;

export interface AnglesPuzzle extends Problem {
  level: AnglesLevel['id'];
  /** The recipe that drew the figure. */
  recipe: string;
}

function asLetters(value: unknown, what: string): string {
  if (typeof value !== 'string' || !/^[A-Z]{1,10}$/.test(value))
    throw malformed(`${what} must be point letters.`);
  return value;
}

const asNames = (value: unknown, what: string): string[] =>
  asList(value, what, 0, 50).map((name) => asLetters(name, what));

const asGroups = (value: unknown, what: string): string[][] =>
  asList(value, what, 0, 10).map((group) => asNames(group, what));

function asCoordinates(value: unknown, what: string): [number, number, number] {
  const [x, y, radius = 0] = asList(value, what, 2, 3);
  if (typeof x !== 'number' || typeof y !== 'number' || typeof radius !== 'number') {
    throw malformed(`${what} must be numbers.`);
  }
  return [x, y, radius];
}

const asTable = <T>(value: unknown, what: string, read: (entry: unknown) => T): Record<string, T> =>
  Object.fromEntries(
    Object.entries(asObject(value, what)).map(([key, entry]) => [asLetters(key, what), read(entry)]),
  );

function parseCircle(raw: unknown): Circle {
  const { points, centre, tangents, drawn } = asObject(raw, 'A circle');
  return {
    points: asLetters(points, 'A circle'),
    ...(centre === undefined ? {} : { centre: asLetters(centre, 'A centre') }),
    tangents: asNames(tangents, 'Tangents'),
    drawn: asCoordinates(drawn, 'A circle'),
  };
}

function parseFigure(raw: unknown): Figure {
  const figure = asObject(raw, 'The figure');
  return {
    points: asTable(figure.points, 'Points', (point): [number, number] => {
      const [x, y] = asCoordinates(point, 'A point');
      return [x, y];
    }),
    lines: asNames(figure.lines, 'Lines'),
    rays: asTable(figure.rays, 'Rays', (runs) => asNames(runs, 'Rays')),
    circles: asList(figure.circles, 'Circles', 0, 3).map(parseCircle),
    parallels: asGroups(figure.parallels, 'Parallels'),
    equalSides: asGroups(figure.equalSides, 'Equal sides'),
    equalAngles: asGroups(figure.equalAngles, 'Equal angles'),
    rightAngles: asNames(figure.rightAngles, 'Right angles'),
    regular: asNames(figure.regular, 'Regular polygons'),
  };
}

export function parsePuzzle(stored: unknown): AnglesPuzzle {
  const { level, recipe, figure, givens, target } = asObject(stored, 'The puzzle');
  if (typeof recipe !== 'string') throw malformed('The puzzle must name its recipe.');
  return {
    level: asOneOf(
      level,
      'The level',
      LEVELS.map(({ id }) => id),
    ),
    recipe,
    figure: parseFigure(figure),
    givens: asTable(givens, 'Givens', (value) => asInteger(value, 'A given angle', 1, MAX_DEGREES)),
    target: asLetters(target, 'The target'),
  };
}
