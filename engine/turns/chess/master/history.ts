import { MAX_PLY, type Board } from '../board.js';
import { fromOf, NO_MOVE, toOf } from '../codes.js';
import { indexOf } from './sets.js';

const LIMIT = 8192;
const ARRIVALS = 15 * 64;

/** A piece and the square that it goes to, as one number. */
const arrivalOf = (board: Board, move: number): number =>
  board.pieceAt(fromOf(move)) * 64 + indexOf(toOf(move));
const pathOf = (board: Board, move: number): number => (board.side << 14) | (move & 0x3fff);

/** The nearer an entry is to the limit, the less it moves that way, so old lessons fade. */
function nudge(table: Int16Array, index: number, bonus: number): void {
  const before = table[index] ?? 0;
  table[index] = before + bonus - (before * Math.abs(bonus)) / LIMIT;
}

/** How well quiet moves have done: anywhere, and following each of the two moves before them. */
export class History {
  private readonly byPath = new Int16Array(2 << 14);
  private readonly bySequel = new Int16Array(ARRIVALS * ARRIVALS);
  /** For the line being searched, each move's row in `bySequel`, after two blanks. */
  private readonly rows = new Int32Array(MAX_PLY + 2);

  /** To be told each move just before it is made. */
  follow(board: Board, move: number, ply: number): void {
    this.rows[ply + 2] = move === NO_MOVE ? 0 : arrivalOf(board, move) * ARRIVALS;
  }

  meritOf(board: Board, move: number, ply: number): number {
    const { bySequel, rows } = this;
    const arrival = arrivalOf(board, move);
    return (
      (this.byPath[pathOf(board, move)] ?? 0) +
      (bySequel[(rows[ply + 1] ?? 0) + arrival] ?? 0) +
      (bySequel[(rows[ply] ?? 0) + arrival] ?? 0)
    );
  }

  learn(board: Board, move: number, ply: number, bonus: number): void {
    const arrival = arrivalOf(board, move);
    nudge(this.byPath, pathOf(board, move), bonus);
    nudge(this.bySequel, (this.rows[ply + 1] ?? 0) + arrival, bonus);
    nudge(this.bySequel, (this.rows[ply] ?? 0) + arrival, bonus);
  }
}

/** How far the search has been finding the evaluation to be off, for each side and set of pawns. */
export class Corrections {
  private readonly errors = new Int16Array(1 << 16);

  /** In hundredths of a pawn, 64 at most. */
  correctionFor(side: number, pawnKey: number): number {
    return (this.errors[pawnKey ^ side] ?? 0) >> 7;
  }

  learn(side: number, pawnKey: number, error: number, depth: number): void {
    if (pawnKey !== 0)
      nudge(this.errors, pawnKey ^ side, Math.max(-LIMIT / 4, Math.min(LIMIT / 4, 2 * error * depth)));
  }
}
