import { MAX_PLY, type Board } from '../board.js';
import {
  BLACK,
  CASTLE,
  EMPTY,
  EN_PASSANT,
  fileOf,
  fromOf,
  indexOf,
  kindOf,
  NO_MOVE,
  PAWN,
  pieceOf,
  promotionOf,
  sideOf,
  toOf,
  WHITE,
} from '../codes.js';
import { packed, stageOf, UNIT_ONE, UNITS_A_WORD, weighed, type LayerWeights } from './layer.js';

/** The hidden units with which each side looks at a position. */
export const SQUARE_UNITS = 128;
/** One for each piece on each square. */
export const SQUARE_INPUTS = 12 * 64;

/** A side sees the board from its own end, with its king on the left. A view is the bits of a square that this flips. */
export const viewOf = (side: number, king: number): number => (0x70 * side) | (7 * (fileOf(king) >> 2));
export const inputOf = (piece: number, square: number, view: number): number =>
  64 * (6 * (sideOf(piece) ^ (view >> 6)) + kindOf(piece) - PAWN) + indexOf(square ^ view);

const WORDS = SQUARE_UNITS / UNITS_A_WORD;
/** The row of weights that are all 0. */
const BLANK = SQUARE_INPUTS + 1;

/**
 * One layer of units over where the pieces stand. A move changes few inputs, so the sums at each ply of a line are made
 * from those at the ply before, and only once they are needed. Its outputs have two rows for each stage: for the mover's
 * view, and for the other.
 */
export class SquareNetwork {
  private readonly inputs: Float64Array;
  private readonly outputs: Int32Array;
  /** These two are by ply and side. */
  private readonly sums = new Float64Array(2 * MAX_PLY * WORDS);
  private readonly views = new Uint8Array(2 * MAX_PLY);
  /** By ply: the position that its sums are of, the move that led there, and what that move took. */
  private readonly keys = new Int32Array(MAX_PLY);
  private readonly moves = new Int32Array(MAX_PLY);
  private readonly victims = new Uint8Array(MAX_PLY);
  /** Room for where each man's weights begin. */
  private readonly rows = new Int32Array(32);

  constructor(weights: LayerWeights) {
    this.inputs = packed(weights, SQUARE_INPUTS, SQUARE_UNITS);
    this.outputs = Int32Array.from(weights.outputs);
  }

  /** To be told each move just before it is made. */
  follow(board: Board, move: number, ply: number): void {
    this.catchUp(board, ply);
    this.moves[ply + 1] = move;
    this.victims[ply + 1] = board.pieceAt(toOf(move));
  }

  /** For the side to move, in hundredths of a pawn. */
  leadAt(board: Board, ply: number): number {
    this.catchUp(board, ply);
    const stage = stageOf(board);
    const slot = 2 * ply + board.side;
    return this.weigh(slot, 2 * stage) + this.weigh(slot ^ 1, 2 * stage + 1);
  }

  private weigh(slot: number, row: number): number {
    const { sums, outputs } = this;
    let total = 0;
    for (
      let word = slot * WORDS, end = word + WORDS, unit = row * SQUARE_UNITS;
      word < end;
      word++, unit += UNITS_A_WORD
    )
      total += weighed(sums[word] ?? 0, outputs, unit);
    return (total / UNIT_ONE ** 2) | 0;
  }

  private catchUp(board: Board, ply: number): void {
    if (this.keys[ply] === board.keyHigh) return;
    this.keys[ply] = board.keyHigh;
    const move = this.moves[ply] ?? NO_MOVE;
    const isPlain = ply > 0 && !(move & (CASTLE | EN_PASSANT));
    const arrived = board.pieceAt(toOf(move));
    const left = promotionOf(move) ? pieceOf(sideOf(arrived), PAWN) : arrived;
    const victim = this.victims[ply] ?? EMPTY;
    for (let side = WHITE, slot = 2 * ply; side <= BLACK; side++, slot++) {
      const view = (this.views[slot] = viewOf(side, board.kingOf(side)));
      if (!isPlain || view !== this.views[slot - 2]) this.sumAfresh(board, view, slot);
      else if (move === NO_MOVE) this.derive(slot, BLANK, BLANK, BLANK);
      else {
        const taken = victim === EMPTY ? BLANK : inputOf(victim, toOf(move), view);
        this.derive(slot, inputOf(arrived, toOf(move), view), inputOf(left, fromOf(move), view), taken);
      }
    }
  }

  private sumAfresh(board: Board, view: number, slot: number): void {
    const { sums, inputs, rows } = this;
    let count = 0;
    for (let side = WHITE; side <= BLACK; side++)
      for (let man = board.firstSlot(side); man < board.slotsEnd(side); man++)
        rows[count++] = WORDS * inputOf(board.pieceAt(board.squareIn(man)), board.squareIn(man), view);
    for (let word = 0; word < WORDS; word++) {
      let sum = inputs[SQUARE_INPUTS * WORDS + word] ?? 0;
      for (let man = 0; man < count; man++) sum += inputs[(rows[man] ?? 0) + word] ?? 0;
      sums[slot * WORDS + word] = sum;
    }
  }

  /** Fills a slot from the ply before, with one input turned on and two turned off. */
  private derive(slot: number, on: number, off: number, alsoOff: number): void {
    const { sums, inputs } = this;
    const first = slot * WORDS;
    for (let word = 0; word < WORDS; word++)
      sums[first + word] =
        (sums[first - 2 * WORDS + word] ?? 0) +
        (inputs[on * WORDS + word] ?? 0) -
        (inputs[off * WORDS + word] ?? 0) -
        (inputs[alsoOff * WORDS + word] ?? 0);
  }
}
