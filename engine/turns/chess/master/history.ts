import { MAX_PLY, type Board } from '../board.js';
import { fromOf, indexOf, kindOf, NO_MOVE, toOf } from '../codes.js';

export const HISTORY_LIMIT = 8192;
export const ARRIVALS = 15 * 64;

/** A piece and the square that it goes to, as one number. */
const arrivalOf = (board: Board, move: number): number =>
  board.pieceAt(fromOf(move)) * 64 + indexOf(toOf(move));
/** The same move is another thing when it flees from an attack, or walks into one. */
const pathOf = (board: Board, move: number, danger: number): number =>
  (board.side << 14) | (danger << 12) | (indexOf(fromOf(move)) << 6) | indexOf(toOf(move));
const captureOf = (board: Board, move: number): number =>
  arrivalOf(board, move) * 8 + kindOf(board.pieceAt(toOf(move)));

/** What a move gains by being proved good at this depth. */
export const bonusAt = (depth: number): number => Math.min(1900, 650 * depth - 100);

/** The nearer an entry is to the limit, the less it moves that way, so old lessons fade. */
export function nudge(table: Int16Array, index: number, bonus: number): void {
  const before = table[index] ?? 0;
  table[index] = before + bonus - (before * Math.abs(bonus)) / HISTORY_LIMIT;
}

/** How well moves have done. Quiet ones are also told apart by each of the two moves before them. */
export class History {
  private readonly byPath = new Int16Array(2 << 14);
  private readonly bySequel = new Int16Array(ARRIVALS * ARRIVALS);
  private readonly byCapture = new Int16Array(ARRIVALS * 8);
  /** For the line being searched, each move's arrival, after two blanks. */
  private readonly arrivals = new Int32Array(MAX_PLY + 2);

  /** To be told each move just before it is made. */
  follow(board: Board, move: number, ply: number): void {
    this.arrivals[ply + 2] = move === NO_MOVE ? 0 : arrivalOf(board, move);
  }

  /** The piece that moved last before `ply`, and where to, as one number. It is 0 after a pass. */
  arrivalAt(ply: number): number {
    return this.arrivals[ply + 1] ?? 0;
  }

  meritOf(board: Board, move: number, danger: number, ply: number): number {
    const { bySequel } = this;
    const arrival = arrivalOf(board, move);
    return (
      (this.byPath[pathOf(board, move, danger)] ?? 0) +
      (bySequel[this.arrivalAt(ply) * ARRIVALS + arrival] ?? 0) +
      (bySequel[this.arrivalAt(ply - 1) * ARRIVALS + arrival] ?? 0)
    );
  }

  learn(board: Board, move: number, danger: number, ply: number, bonus: number): void {
    nudge(this.byPath, pathOf(board, move, danger), bonus);
    this.learnSequel(arrivalOf(board, move), ply, bonus);
  }

  /** Of the quiet move that led to `ply`. */
  learnLast(ply: number, bonus: number): void {
    this.learnSequel(this.arrivalAt(ply), ply - 1, bonus);
  }

  meritOfCapture(board: Board, move: number): number {
    return this.byCapture[captureOf(board, move)] ?? 0;
  }

  learnCapture(board: Board, move: number, bonus: number): void {
    nudge(this.byCapture, captureOf(board, move), bonus);
  }

  private learnSequel(arrival: number, ply: number, bonus: number): void {
    nudge(this.bySequel, this.arrivalAt(ply) * ARRIVALS + arrival, bonus);
    nudge(this.bySequel, this.arrivalAt(ply - 1) * ARRIVALS + arrival, bonus);
  }
}
