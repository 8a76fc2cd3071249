import { MAX_PLY, type Board } from '../board.js';
import { MATE } from '../mates.js';
import type { Memory } from './memory.js';

/** In place of a static evaluation. */
export const IN_CHECK = -MATE;
/** Entries before the root's, so that looking back needs no care. */
const BLANKS = 4;

/** How the side to move stands at each ply of the line being searched, before any search of its own. */
export class StaticEvals {
  private readonly scores = new Int32Array(BLANKS + MAX_PLY).fill(IN_CHECK);

  constructor(
    private readonly board: Board,
    private readonly memory: Memory,
  ) {
    this.judge(0, board.inCheck());
  }

  at(ply: number): number {
    return this.scores[BLANKS + ply] ?? 0;
  }

  isImproving(ply: number): boolean {
    return this.at(ply) > this.at(this.at(ply - 2) === IN_CHECK ? ply - 4 : ply - 2);
  }

  judge(ply: number, inCheck: boolean): number {
    return (this.scores[BLANKS + ply] = inCheck
      ? IN_CHECK
      : this.memory.evaluate(this.board, ply) + this.correctionAt(ply));
  }

  /** For the position on the board, which must be the one at `ply`. */
  correctionAt(ply: number): number {
    const { corrections, history } = this.memory;
    return corrections.correctionFor(this.board, history.arrivalAt(ply));
  }

  /** A search of this depth has shown the static evaluation to be off. */
  correct(ply: number, found: number, depth: number): void {
    const { corrections, history } = this.memory;
    corrections.learn(this.board, history.arrivalAt(ply), found - this.at(ply), depth);
  }
}
