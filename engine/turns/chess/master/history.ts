import { MAX_PLY, type Board } from '../board.js';
import { fromOf, kindOf, NO_MOVE, toOf } from '../codes.js';
import { indexOf } from './sets.js';

export const HISTORY_LIMIT = 8192;
const ARRIVALS = 15 * 64;

/** A piece and the square that it goes to, as one number. */
const arrivalOf = (board: Board, move: number): number =>
  board.pieceAt(fromOf(move)) * 64 + indexOf(toOf(move));
/** The same move is another thing when it flees from an attack, or walks into one. */
const pathOf = (board: Board, move: number, danger: number): number =>
  (board.side << 14) | (danger << 12) | (indexOf(fromOf(move)) << 6) | indexOf(toOf(move));
const captureOf = (board: Board, move: number): number =>
  arrivalOf(board, move) * 8 + kindOf(board.pieceAt(toOf(move)));

/** What a move gains by being proved good at this depth. */
export const bonusAt = (depth: number): number => Math.min(1600, 220 * depth - 100);

/** The nearer an entry is to the limit, the less it moves that way, so old lessons fade. */
function nudge(table: Int16Array, index: number, bonus: number): void {
  const before = table[index] ?? 0;
  table[index] = before + bonus - (before * Math.abs(bonus)) / HISTORY_LIMIT;
}

/** How well moves have done. Quiet ones are also told apart by each of the two moves before them. */
export class History {
  private readonly byPath = new Int16Array(2 << 14);
  private readonly bySequel = new Int16Array(ARRIVALS * ARRIVALS);
  private readonly byCapture = new Int16Array(ARRIVALS * 8);
  /** For the line being searched, each move's row in `bySequel`, after two blanks. */
  private readonly rows = new Int32Array(MAX_PLY + 2);
  /** Where the move that led to each ply is in `byPath`. */
  private readonly paths = new Int32Array(MAX_PLY + 1);

  /** To be told each move just before it is made. */
  follow(board: Board, move: number, danger: number, ply: number): void {
    this.paths[ply + 1] = pathOf(board, move, danger);
    this.rows[ply + 2] = move === NO_MOVE ? 0 : arrivalOf(board, move) * ARRIVALS;
  }

  meritOf(board: Board, move: number, danger: number, ply: number): number {
    const { bySequel, rows } = this;
    const arrival = arrivalOf(board, move);
    return (
      (this.byPath[pathOf(board, move, danger)] ?? 0) +
      (bySequel[(rows[ply + 1] ?? 0) + arrival] ?? 0) +
      (bySequel[(rows[ply] ?? 0) + arrival] ?? 0)
    );
  }

  learn(board: Board, move: number, danger: number, ply: number, bonus: number): void {
    const arrival = arrivalOf(board, move);
    nudge(this.byPath, pathOf(board, move, danger), bonus);
    nudge(this.bySequel, (this.rows[ply + 1] ?? 0) + arrival, bonus);
    nudge(this.bySequel, (this.rows[ply] ?? 0) + arrival, bonus);
  }

  meritOfCapture(board: Board, move: number): number {
    return this.byCapture[captureOf(board, move)] ?? 0;
  }

  learnCapture(board: Board, move: number, bonus: number): void {
    nudge(this.byCapture, captureOf(board, move), bonus);
  }

  /** The piece that moved last before `ply`, and where to, as one number. */
  arrivalAt(ply: number): number {
    return (this.rows[ply + 1] ?? 0) / ARRIVALS;
  }

  /** The quiet move that led to `ply` gained this much at first sight. */
  noteGain(ply: number, gain: number): void {
    nudge(this.byPath, this.paths[ply] ?? 0, Math.max(-400, Math.min(400, 4 * gain)));
  }

  /** The move that led to `ply` was followed by nothing good for the other side. */
  praiseLast(ply: number, bonus: number): void {
    const arrival = this.arrivalAt(ply);
    nudge(this.bySequel, (this.rows[ply] ?? 0) + arrival, bonus);
    nudge(this.bySequel, (this.rows[ply - 1] ?? 0) + arrival, bonus);
  }
}

/** How far the search has been finding the evaluation to be off: for each side and set of pawns, and after each move. */
export class Corrections {
  private readonly byPawns = new Int16Array(1 << 16);
  private readonly byArrival = new Int16Array(ARRIVALS);

  /** In hundredths of a pawn, 96 at most. */
  correctionFor(pawnKey: number, arrival: number): number {
    return (2 * (this.byPawns[pawnKey] ?? 0) + (this.byArrival[arrival] ?? 0)) >> 8;
  }

  learn(pawnKey: number, arrival: number, error: number, depth: number): void {
    const bonus = Math.max(-HISTORY_LIMIT / 4, Math.min(HISTORY_LIMIT / 4, 2 * error * depth));
    if (pawnKey > 1) nudge(this.byPawns, pawnKey, bonus);
    if (arrival !== 0) nudge(this.byArrival, arrival, bonus);
  }
}
