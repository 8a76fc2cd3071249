import { MAX_PLY, type Board } from './board.js';
import { EMPTY, fromOf, kindOf, NO_MOVE, promotionOf, QUEEN, SQUARE_SPACE, toOf } from './codes.js';
import { worthOf } from './evaluate.js';
import { generateMoves, MAX_MOVES } from './generate.js';

const FAVOURITE = 1 << 30;
const NOISY = 1 << 29;
const KILLER = 1 << 28;

export const isQuiet = (board: Board, move: number): boolean =>
  board.victimOf(move) === EMPTY && promotionOf(move) === 0;

/** The moves at each ply of a search, handed out with the likeliest to be best first. */
export class MoveOrder {
  private readonly moves = new Int32Array(MAX_PLY * MAX_MOVES);
  private readonly promise = new Int32Array(MAX_PLY * MAX_MOVES);
  /** For each ply, the last two quiet moves that refuted something. */
  private readonly killers = new Int32Array(2 * MAX_PLY);
  /** By piece and destination, how much such moves have refuted. */
  private readonly history = new Int32Array(15 * SQUARE_SPACE);

  constructor(private readonly board: Board) {}

  /** Lists the board's moves for `take`, and returns how many there are. */
  list(ply: number, quiet: boolean, favourite: number): number {
    const start = ply * MAX_MOVES;
    const end = generateMoves(this.board, this.moves, start, quiet);
    for (let index = start; index < end; index++) {
      const move = this.moves[index] ?? NO_MOVE;
      this.promise[index] = move === favourite ? FAVOURITE : this.promiseOf(move, ply);
    }
    return end - start;
  }

  /** The best of the moves that are left. Most lists are cut short, so they are never sorted whole. */
  take(ply: number, taken: number, count: number): number {
    const { moves, promise } = this;
    const first = ply * MAX_MOVES + taken;
    let best = first;
    for (let index = first + 1, end = ply * MAX_MOVES + count; index < end; index++) {
      if ((promise[index] ?? 0) > (promise[best] ?? 0)) best = index;
    }
    const move = moves[best] ?? NO_MOVE;
    moves[best] = moves[first] ?? NO_MOVE;
    promise[best] = promise[first] ?? 0;
    return move;
  }

  /** Remembers a quiet move that refuted the one before it. */
  reward(move: number, ply: number, depth: number): void {
    const index = this.historyIndex(move);
    this.history[index] = (this.history[index] ?? 0) + depth * depth;
    if (this.killers[2 * ply] === move) return;
    this.killers[2 * ply + 1] = this.killers[2 * ply] ?? NO_MOVE;
    this.killers[2 * ply] = move;
  }

  private promiseOf(move: number, ply: number): number {
    const { board } = this;
    if (isQuiet(board, move)) {
      if (move === this.killers[2 * ply]) return KILLER + 1;
      return move === this.killers[2 * ply + 1] ? KILLER : (this.history[this.historyIndex(move)] ?? 0);
    }
    if (promotionOf(move) !== 0 && promotionOf(move) !== QUEEN) return -1;
    // The dearest victim, taken by the cheapest piece.
    const gain = worthOf(kindOf(board.victimOf(move))) + worthOf(promotionOf(move));
    return NOISY + gain - kindOf(board.pieceAt(fromOf(move)));
  }

  private historyIndex(move: number): number {
    return this.board.pieceAt(fromOf(move)) * SQUARE_SPACE + toOf(move);
  }
}
