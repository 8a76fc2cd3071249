import type { Grid } from './grid.js';
import { Network } from './network.js';
import { Survey } from './survey.js';
import { WORTHS } from './weights.js';

const MEMORY_BITS = 14;

const network = new Network(WORTHS);
const survey = new Survey();

/** Weighs the positions of one search, and remembers the latest, since most come up again. */
export class Evaluator {
  /** Two words for a position: its lock, which is never 0 here, and its score. */
  private readonly memory = new Int32Array(2 << MEMORY_BITS);

  constructor(private readonly grid: Grid) {}

  /** For the side to move, when neither side has a four or an open three. */
  score(): number {
    const { grid, memory } = this;
    const entry = 2 * (grid.hash >>> (32 - MEMORY_BITS));
    const lock = grid.lock | 1;
    if (memory[entry] !== lock) {
      memory[entry] = lock;
      memory[entry + 1] = network.score(survey.terms, survey.take(grid));
    }
    return memory[entry + 1] ?? 0;
  }
}
