import { otherSide, type Side } from '../two-seats.js';
import type { Field } from './field.js';

const WIN = 100_000;
const BREADTH = 8;

export interface Limits {
  readonly depth: number;
  /** How many fours in a row are followed beyond that depth. */
  readonly fours: number;
  readonly nodes: number;
}

/** Alpha-beta over the most promising crossings. Blocking a four is forced, so it costs no depth. */
export class Search {
  private nodes = 0;

  constructor(
    private readonly field: Field,
    private readonly limits: Limits,
  ) {}

  /** `choices` in the order of the deepest search that the budget allowed; the first is the best. */
  rank(seat: Side, choices: readonly number[]): readonly number[] {
    let ranked = choices;
    for (let depth = 1; depth <= this.limits.depth; depth++) {
      let best = -Infinity;
      for (const point of ranked) {
        const value = this.valueOf(point, seat, depth - 1, 0, best, Infinity);
        if (this.isSpent) return ranked;
        if (value <= best) continue;
        // Where every move loses, the shallower search's choice is the one that a person finds hardest.
        if (value > -WIN / 2 || depth <= 2) ranked = [point, ...ranked.filter((other) => other !== point)];
        best = value;
      }
      if (Math.abs(best) > WIN / 2) break;
    }
    return ranked;
  }

  private get isSpent(): boolean {
    return this.nodes > this.limits.nodes;
  }

  private valueOf(
    point: number,
    seat: Side,
    depth: number,
    ply: number,
    alpha: number,
    beta: number,
  ): number {
    this.nodes++;
    this.field.put(point, seat);
    const value = -this.bestFor(otherSide(seat), depth, ply + 1, -beta, -alpha);
    this.field.lift(point, seat);
    return value;
  }

  private bestFor(seat: Side, depth: number, ply: number, alpha: number, beta: number): number {
    const { field } = this;
    const [own, other] = [field.sides[seat], field.sides[otherSide(seat)]];
    if (own.threats > 0) return WIN - ply;
    if (other.threats > 0) {
      const [block = 0, second] = field.making(otherSide(seat), 'fives');
      return second === undefined ? this.valueOf(block, seat, depth, ply, alpha, beta) : ply + 1 - WIN;
    }
    // The side to move gets to use its rows first, so they count for more.
    const staticEval = 5 * own.worth - 4 * other.worth;
    if (depth <= -this.limits.fours || (depth <= 0 && staticEval >= beta)) return staticEval;
    const points = depth > 0 ? field.candidates(seat, BREADTH) : field.making(seat, 'fours');
    let best = depth > 0 && points.length > 0 ? -Infinity : staticEval;
    for (const point of points) {
      best = Math.max(best, this.valueOf(point, seat, depth - 1, ply, Math.max(alpha, best), beta));
      if (best >= beta || this.isSpent) break;
    }
    return best;
  }
}
