import type { Board } from './board.js';
import { NO_MOVE } from './codes.js';

/** How a stored score relates to the true one. */
export const AT_LEAST = 1;
export const AT_MOST = 2;
export const EXACT = AT_LEAST | AT_MOST;

const FIELDS = 4;
export const ABSENT = -1;

/** A transposition table: what the search has found out about positions, by their Zobrist keys. */
export class Table {
  private readonly cells: Int32Array;
  private readonly mask: number;

  constructor(bits: number) {
    this.cells = new Int32Array(FIELDS << bits);
    this.mask = (1 << bits) - 1;
  }

  /** The board's entry, or `ABSENT`. */
  find(board: Board): number {
    const entry = this.entryFor(board);
    return this.cells[entry] === board.keyHigh && this.boundIn(entry) !== 0 ? entry : ABSENT;
  }

  moveIn(entry: number): number {
    return this.cells[entry + 1] ?? NO_MOVE;
  }

  scoreIn(entry: number): number {
    return this.cells[entry + 2] ?? 0;
  }

  depthIn(entry: number): number {
    return (this.cells[entry + 3] ?? 0) >> 2;
  }

  boundIn(entry: number): number {
    return (this.cells[entry + 3] ?? 0) & EXACT;
  }

  store(board: Board, move: number, score: number, depth: number, bound: number): void {
    const entry = this.entryFor(board);
    if (move !== NO_MOVE || this.cells[entry] !== board.keyHigh) this.cells[entry + 1] = move;
    this.cells[entry] = board.keyHigh;
    this.cells[entry + 2] = score;
    this.cells[entry + 3] = (depth << 2) | bound;
  }

  private entryFor(board: Board): number {
    return (board.keyLow & this.mask) * FIELDS;
  }
}
