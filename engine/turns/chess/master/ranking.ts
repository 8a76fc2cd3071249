import type { Board } from '../board.js';
import { MAX_MOVES } from '../generate.js';
import { givesCheck } from './pruning.js';

/** Moves that are taken out by rank, the highest first. Few are ever taken, so they are not sorted. */
export class Ranking {
  size = 0;
  private readonly moves = new Int32Array(MAX_MOVES);
  private readonly ranks = new Int32Array(MAX_MOVES);

  add(move: number, rank: number): void {
    this.moves[this.size] = move;
    this.ranks[this.size++] = rank;
  }

  takeBest(): number {
    const { ranks, size } = this;
    let best = 0;
    let rank = ranks[0] ?? 0;
    for (let index = 1; index < size; index++) {
      const other = ranks[index] ?? 0;
      if (other <= rank) continue;
      best = index;
      rank = other;
    }
    return this.take(best);
  }

  keepChecks(board: Board): void {
    for (let index = this.size - 1; index >= 0; index--)
      if (!givesCheck(board, this.moves[index] ?? 0)) this.take(index);
  }

  private take(index: number): number {
    const move = this.moves[index] ?? 0;
    this.size--;
    this.moves[index] = this.moves[this.size] ?? 0;
    this.ranks[index] = this.ranks[this.size] ?? 0;
    return move;
  }
}
