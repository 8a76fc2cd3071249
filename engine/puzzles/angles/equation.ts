import type { Angle } from './figure.js';

export type Term = readonly [factor: number, angle: Angle];

/** The sum of the terms is `total` degrees. */
export interface Equation {
  terms: readonly Term[];
  total: number;
}

const termsOf = (angles: readonly Angle[], factor: number): Term[] => angles.map((angle) => [factor, angle]);

export const addUpTo = (total: number, ...angles: Angle[]): Equation => ({
  terms: termsOf(angles, 1),
  total,
});

export const isSumOf = (whole: Angle, ...parts: Angle[]): Equation => ({
  terms: [[1, whole], ...termsOf(parts, -1)],
  total: 0,
});

export const areEqual = (a: Angle, b: Angle): Equation => (a < b ? isSumOf(a, b) : isSumOf(b, a));

export const isTwice = (whole: Angle, half: Angle): Equation => ({
  terms: [
    [1, whole],
    [-2, half],
  ],
  total: 0,
});

/** `once` + 2 × `twice` + any `others` = `total`. */
export const withDouble = (total: number, once: Angle, twice: Angle, ...others: Angle[]): Equation => ({
  terms: [[1, once], [2, twice], ...termsOf(others, 1)],
  total,
});

export const anglesIn = (equation: Equation): Angle[] => equation.terms.map(([, angle]) => angle);

/** The equation as stored proofs cite it, such as `ABC+2BCA=180` or `ABD=ABC+CBD`. */
export function equationKey({ terms, total }: Equation): string {
  const side = (sign: number): string =>
    [
      ...terms
        .filter(([factor]) => factor * sign > 0)
        .map(([factor, angle]) => (Math.abs(factor) === 1 ? angle : `${Math.abs(factor)}${angle}`))
        .sort((a, b) => (a.slice(-3) < b.slice(-3) ? -1 : 1)),
      ...(total * sign < 0 ? [Math.abs(total)] : []),
    ].join('+');
  return `${side(1)}=${side(-1)}`;
}

/** The value of one angle, given those of all the others. */
export function solveFor(equation: Equation, unknown: Angle, valueOf: (angle: Angle) => number): number {
  let rest = equation.total;
  let divisor = 0;
  for (const [factor, angle] of equation.terms) {
    if (angle === unknown) divisor += factor;
    else rest -= factor * valueOf(angle);
  }
  return rest / divisor;
}
