import { CELL_COUNT, type Grid } from './grid.js';
import { FORK, FOUR, PROMISE, THREATS } from './shapes.js';

export const MAX_PLY = 80;

// A candidate is its merit and then its cell, so that the larger number is the one to try first.
const CELL_BITS = 10;
const CELL = (1 << CELL_BITS) - 1;
const KNOWN_BEST = 1 << 16;
const KILLER = 120;

/** The moves worth trying at each ply of a line, handed out best first. */
export class Candidates {
  private readonly lists = new Int32Array(MAX_PLY * 19 * 19);
  private readonly sizes = new Int16Array(MAX_PLY);
  private readonly killers = new Int16Array(MAX_PLY);
  /** By 2 × cell + seat: a little for each time that it cut the search short. */
  private readonly history = new Int16Array(2 * CELL_COUNT);

  constructor(private readonly grid: Grid) {}

  /**
   * Lists every crossing that makes or spoils a shape. Against an open three that is narrowed to those that can meet
   * it: where the other side could make a four, and, `withFours`, where the mover can.
   */
  list(ply: number, knownBest: number, withFours: boolean): void {
    const { lists, history } = this;
    const { stars, side, start, end } = this.grid;
    const isPressed = this.grid.count(side ^ 1, FORK) > 0;
    const first = ply * 19 * 19;
    let size = 0;
    for (let cell = start; cell < end; cell++) {
      const own = stars[2 * cell + side] ?? 0;
      const other = stars[2 * cell + (side ^ 1)] ?? 0;
      if (!(own | other)) continue;
      if (isPressed && (THREATS[other] ?? 0) < FOUR && !(withFours && (THREATS[own] ?? 0) >= FOUR)) continue;
      let merit = 3 * (PROMISE[own] ?? 0) + 2 * (PROMISE[other] ?? 0) + (history[2 * cell + side] ?? 0);
      if (cell === knownBest) merit = KNOWN_BEST;
      else if (cell === this.killers[ply]) merit += KILLER;
      lists[first + size++] = (merit << CELL_BITS) | cell;
    }
    this.sizes[ply] = size;
  }

  /** The best cell not yet handed out, or 0. */
  next(ply: number): number {
    const { lists, sizes } = this;
    const size = sizes[ply] ?? 0;
    if (size === 0) return 0;
    const first = ply * 19 * 19;
    let best = first;
    for (let index = first + 1; index < first + size; index++)
      if ((lists[index] ?? 0) > (lists[best] ?? 0)) best = index;
    const cell = (lists[best] ?? 0) & CELL;
    lists[best] = lists[first + size - 1] ?? 0;
    sizes[ply] = size - 1;
    return cell;
  }

  reward(ply: number, cell: number, depth: number): void {
    const place = 2 * cell + this.grid.side;
    this.killers[ply] = cell;
    this.history[place] = Math.min(KILLER, (this.history[place] ?? 0) + depth);
  }
}
