import { LARGEST_SIZE } from './cells.js';
import type { Grid } from './grid.js';
import { BIT, Policy, TERMS_A_MOVE } from './policy.js';
import { MERITS } from './weights.js';

export const MAX_PLY = 80;

// A candidate is its merit and then its cell, so that the larger number is the one to try first.
const CELL_BITS = 10;
const CELL = (1 << CELL_BITS) - 1;
const LIST_LENGTH = LARGEST_SIZE ** 2;

const CERTAIN = 1 << 10;
/** By how much less merit a move has than the best: its odds against that one, out of CERTAIN. */
const ODDS = Int16Array.from({ length: 10 * BIT }, (_, gap) => Math.round(CERTAIN / 2 ** (gap / BIT)));

/** The moves worth trying at each ply of a line, handed out likeliest first. */
export class Candidates {
  /** Of the move last handed out: how unlikely it is to be the best. Each BIT halves its chance. */
  surprise = 0;
  private readonly policy: Policy;
  private readonly lists = new Int32Array(MAX_PLY * LIST_LENGTH);
  private readonly sizes = new Int16Array(MAX_PLY);
  /** The merit that a move would have if it were as likely as all of the list together. */
  private readonly wholes = new Int32Array(MAX_PLY);

  constructor(grid: Grid) {
    this.policy = new Policy(grid);
  }

  list(ply: number): void {
    const { lists, policy } = this;
    const first = ply * LIST_LENGTH;
    const size = policy.gather();
    let most = -CERTAIN;
    for (let index = 0; index < size; index++) {
      const cell = policy.cells[index] ?? 0;
      const terms = policy.describe(cell);
      let merit = 0;
      for (let term = 0; term < TERMS_A_MOVE; term++) merit += MERITS[terms[term] ?? 0] ?? 0;
      lists[first + index] = (merit << CELL_BITS) | cell;
      most = Math.max(most, merit);
    }
    let odds = 0;
    for (let index = first; index < first + size; index++)
      odds += ODDS[Math.min(ODDS.length - 1, most - ((lists[index] ?? 0) >> CELL_BITS))] ?? 0;
    this.sizes[ply] = size;
    if (size > 0) this.wholes[ply] = most + Math.round(BIT * Math.log2(odds / CERTAIN));
  }

  /** The likeliest cell not yet handed out, or 0. */
  next(ply: number): number {
    const { lists, sizes } = this;
    const size = sizes[ply] ?? 0;
    if (size === 0) return 0;
    const first = ply * LIST_LENGTH;
    let best = first;
    let candidate = lists[first] ?? 0;
    for (let index = first + 1; index < first + size; index++)
      if ((lists[index] ?? 0) > candidate) candidate = lists[(best = index)] ?? 0;
    lists[best] = lists[first + size - 1] ?? 0;
    sizes[ply] = size - 1;
    this.surprise = (this.wholes[ply] ?? 0) - (candidate >> CELL_BITS);
    return candidate & CELL;
  }
}
