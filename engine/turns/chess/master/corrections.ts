import { PARTS, type Board } from '../board.js';
import { ARRIVALS, HISTORY_LIMIT, nudge } from './history.js';

const KEY_BITS = 14;
const MOST_BONUS = HISTORY_LIMIT / 4;

const entryOf = (board: Board, part: number): number =>
  ((2 * part + board.side) << KEY_BITS) | (board.keyOfPart(part) & ((1 << KEY_BITS) - 1));

/** How far the search has been finding the evaluation to be off: with each part of the men as it is, and after each move. */
export class Corrections {
  private readonly byPart = new Int16Array((2 * PARTS) << KEY_BITS);
  private readonly byArrival = new Int16Array(ARRIVALS);

  /** In hundredths of a pawn, 70 at most. */
  correctionFor(board: Board, arrival: number): number {
    let total = this.byArrival[arrival] ?? 0;
    for (let part = 0; part < PARTS; part++) total += 2 * (this.byPart[entryOf(board, part)] ?? 0);
    return (5 * total) >> 12;
  }

  learn(board: Board, arrival: number, error: number, depth: number): void {
    const bonus = Math.max(-MOST_BONUS, Math.min(MOST_BONUS, 3 * error * depth));
    for (let part = 0; part < PARTS; part++) nudge(this.byPart, entryOf(board, part), bonus);
    if (arrival !== 0) nudge(this.byArrival, arrival, bonus);
  }
}
