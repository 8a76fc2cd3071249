import type { Board } from './board.js';
import { AROUND, Marks, NOBODY, POINTS } from './grid.js';
import { GROUNDED } from './groups.js';
import type { Policy } from './policy.js';

// What a point's weight is multiplied by, where no loose dot is next to it.
const A_JUMP_AWAY = 0.3;
const FAR_AWAY = 0.03;
// However bad a move looks, it comes before filling one's own house, and that before stepping into the other side's.
const LEAST_WEIGHT = 4e-5;
const OWN_HOUSE = 2e-5;
const SACRIFICE = 1e-5;

/** Ranks the open points by how likely each is to be the best move, before any search. */
export class Priors {
  /** The best first. */
  readonly moves = new Int16Array(POINTS);
  readonly weights = new Float32Array(POINTS);

  private readonly close = new Marks();
  private readonly near = new Marks();

  constructor(
    private readonly board: Board,
    private readonly policy: Policy,
    private readonly sharpness: number,
  ) {}

  /** Keeps at most `width` moves, with weights that add up to 1, and says how many. */
  rank(width: number): number {
    const { board } = this;
    const { points, holder, pattern } = board;
    const { moves, weights, close, near } = this;
    this.markFights(board);
    this.policy.look();
    let count = 0;
    for (let index = 0; index < points.length; index++) {
      const point = points[index] ?? 0;
      if (holder[point] !== NOBODY) continue;
      const share = close.has(point) ? 1 : near.has(point) ? A_JUMP_AWAY : FAR_AWAY;
      if (share === FAR_AWAY && pattern[point] === 0 && count === width) continue;
      const weight = this.weigh(point, share);
      if (count === width && weight <= (weights[count - 1] ?? 0)) continue;
      let place = count === width ? count - 1 : count++;
      for (; place > 0 && (weights[place - 1] ?? 0) < weight; place--) {
        weights[place] = weights[place - 1] ?? 0;
        moves[place] = moves[place - 1] ?? 0;
      }
      weights[place] = weight;
      moves[place] = point;
    }
    let total = 0;
    for (let index = 0; index < count; index++)
      total += weights[index] = (weights[index] ?? 0) ** this.sharpness;
    for (let index = 0; index < count; index++) weights[index] = (weights[index] ?? 0) / total;
    return count;
  }

  private weigh(point: number, share: number): number {
    if (this.board.house[point] === this.board.mover) return OWN_HOUSE;
    const weight = this.policy.weigh(point);
    return weight === 0 ? SACRIFICE : Math.max(LEAST_WEIGHT, share * weight);
  }

  private markFights({ points, groups }: Board): void {
    const { close, near } = this;
    close.clear();
    near.clear();
    for (let index = 0; index < points.length; index++) {
      const point = points[index] ?? 0;
      if ((groups.of[point] ?? 0) <= GROUNDED) continue;
      for (let way = 0; way < 8; way++) {
        const step = AROUND[way] ?? 0;
        close.add(point + step);
        near.add(point + 2 * step);
        near.add(point + step + (AROUND[(way + 1) & 7] ?? 0));
      }
    }
  }
}
