import { at } from '../../core/lists.js';
import type { Equation, Term } from './equation.js';
import type { Angle } from './figure.js';

/** In lowest terms, with a positive denominator. */
export interface Fraction {
  numerator: number;
  denominator: number;
}

export const isExactly = (value: Fraction | undefined, whole: number): boolean =>
  value?.denominator === 1 && value.numerator === whole;

const gcd = (a: number, b: number): number => (b === 0 ? Math.abs(a) : gcd(b, a % b));

/**
 * Gaussian elimination in whole numbers, so every result is an exact fraction. A row holds a factor per
 * angle, a constant and a scale, and says: scale × (what is asked) = Σ factor × angle + constant.
 */
export class LinearSystem {
  private readonly columns: Map<Angle, number>;
  private readonly rows: { pivot: number; row: number[] }[] = [];

  constructor(angles: readonly Angle[]) {
    this.columns = new Map(angles.map((angle, column) => [angle, column]));
  }

  add({ terms, total }: Equation): void {
    const row = this.reduced(terms, -total, 0);
    const pivot = row.findIndex((entry) => entry !== 0);
    if (pivot === this.columns.size) throw new RangeError('The equations contradict one another.');
    if (pivot >= 0) this.rows.push({ pivot, row });
  }

  /** The sum of the terms, if the equations fix it. */
  valueOf(terms: readonly Term[]): Fraction | undefined {
    const size = this.columns.size;
    const row = this.reduced(terms, 0, 1);
    if (row.findIndex((entry) => entry !== 0) < size) return undefined;
    const [constant, scale] = [at(row, size), at(row, size + 1)];
    const divisor = gcd(constant, scale) * Math.sign(scale);
    return { numerator: constant / divisor + 0, denominator: scale / divisor };
  }

  angle(angle: Angle): Fraction | undefined {
    return this.valueOf([[1, angle]]);
  }

  implies({ terms, total }: Equation): boolean {
    return isExactly(this.valueOf(terms), total);
  }

  private reduced(terms: readonly Term[], constant: number, scale: number): number[] {
    let row = [...new Array<number>(this.columns.size).fill(0), constant, scale];
    for (const [factor, angle] of terms) {
      const column = this.columns.get(angle);
      if (column === undefined) throw new RangeError(`The system has no angle ${angle}.`);
      row[column] = at(row, column) + factor;
    }
    for (const known of this.rows) {
      const entry = at(row, known.pivot);
      if (entry === 0) continue;
      const lead = at(known.row, known.pivot);
      row = row.map((value, column) => value * lead - at(known.row, column) * entry);
      if (Math.abs(lead) === 1) continue;
      const divisor = row.reduce(gcd, 0);
      if (divisor > 1) row = row.map((value) => value / divisor);
    }
    return row;
  }
}
