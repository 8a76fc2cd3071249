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

/** The hidden units with which each side looks at a position. */
export const UNITS = 128;
/** The whole number that stands for 1 in a unit. */
export const UNIT_ONE = 128;
/** One input for each piece on each square, and then one that is always on, which gives the units their thresholds. */
export const ALWAYS = 12 * 64;
/** The units are weighed anew for every four men that have left the board. */
export const stageOf = (men: number): number => (men - 1) >> 2;

export interface Weights {
  /** By input and unit, out of `UNIT_ONE`. */
  readonly inputs: readonly number[];
  /** By stage, then the mover's view or the other, then unit: what 1 is worth to the mover, in hundredths of a pawn. */
  readonly outputs: readonly number[];
  /** By stage: what the mover has with every unit at 0. */
  readonly offsets: readonly number[];
}

/** A side sees the board from its own end, with its king on the left. A view is the bits of a square that this flips. */
export const viewOf = (side: number, king: number): number => (0x70 * side) | (7 * (fileOf(king) >> 2));
export const inputOf = (piece: number, square: number, view: number): number =>
  64 * (6 * (sideOf(piece) ^ (view >> 6)) + kindOf(piece) - PAWN) + indexOf(square ^ view);

// Four units travel in the 52 bits of one number, so that one addition serves them all. Each may reach ±32, and is
// lifted above 0 so that none borrows from the next.
const WORDS = UNITS / 4;
const LANE_BITS = 13;
const LANE = 2 ** LANE_BITS;
const LIFT = LANE / 2;
/** A row of weights that are all 0. */
const BLANK = ALWAYS + 1;
/** What a unit gives out for its lifted sum: the square of the sum, which is first held between 0 and 1. */
const SIGNALS = new Uint16Array(LANE).fill(UNIT_ONE ** 2, LIFT + UNIT_ONE);
for (let sum = 0; sum < UNIT_ONE; sum++) SIGNALS[LIFT + sum] = sum * sum;
const signalIn = (bits: number): number => SIGNALS[bits & (LANE - 1)] ?? 0;

function packed(inputs: readonly number[]): Float64Array {
  if (inputs.length !== BLANK * UNITS)
    throw new Error(`The network needs ${BLANK * UNITS} input weights, not ${inputs.length}.`);
  const words = new Float64Array((BLANK + 1) * WORDS);
  for (let index = inputs.length - 1; index >= 0; index--) {
    const weight = (inputs[index] ?? 0) + (index >= ALWAYS * UNITS ? LIFT : 0);
    words[index >> 2] = (words[index >> 2] ?? 0) * LANE + weight;
  }
  return words;
}

/** Review makes a network for each position, and they share their weights. */
const packings = new WeakMap<readonly number[], Float64Array>();

/**
 * One layer of units over where the pieces stand. A move changes few inputs, so the sums at each ply of a line are made
 * from those at the ply before, and only once they are needed.
 */
export class Network {
  private readonly inputs: Float64Array;
  private readonly outputs: Int32Array;
  private readonly offsets: Int32Array;
  /** These two are by ply and side. */
  private readonly sums = new Float64Array(2 * MAX_PLY * WORDS);
  private readonly views = new Uint8Array(2 * MAX_PLY);
  /** By ply: the position that its sums are of, the move that led there, and what that move took. */
  private readonly keys = new Int32Array(MAX_PLY);
  private readonly moves = new Int32Array(MAX_PLY);
  private readonly victims = new Uint8Array(MAX_PLY);
  /** Room for where each man's weights begin. */
  private readonly rows = new Int32Array(32);

  constructor({ inputs, outputs, offsets }: Weights) {
    this.inputs = packings.get(inputs) ?? packed(inputs);
    packings.set(inputs, this.inputs);
    this.outputs = Int32Array.from(outputs);
    this.offsets = Int32Array.from(offsets);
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
    const stage = stageOf(board.menOf(WHITE) + board.menOf(BLACK));
    const slot = 2 * ply + board.side;
    return (this.offsets[stage] ?? 0) + this.weigh(slot, 2 * stage) + this.weigh(slot ^ 1, 2 * stage + 1);
  }

  private weigh(slot: number, row: number): number {
    const { sums, outputs } = this;
    let total = 0;
    for (let word = slot * WORDS, end = word + WORDS, unit = row * UNITS; word < end; word++, unit += 4) {
      const low = (sums[word] ?? 0) | 0;
      const high = ((sums[word] ?? 0) / (LANE * LANE)) | 0;
      total +=
        Math.imul(signalIn(low), outputs[unit] ?? 0) +
        Math.imul(signalIn(low >> LANE_BITS), outputs[unit + 1] ?? 0) +
        Math.imul(signalIn(high), outputs[unit + 2] ?? 0) +
        Math.imul(signalIn(high >> LANE_BITS), outputs[unit + 3] ?? 0);
    }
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
      let sum = inputs[ALWAYS * WORDS + word] ?? 0;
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
