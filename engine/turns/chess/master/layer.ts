import type { Board } from '../board.js';
import { BLACK, WHITE } from '../codes.js';

/** The units are weighed anew for every four men that have left the board. */
export const stageOf = (board: Board): number => (board.menOf(WHITE) + board.menOf(BLACK) - 1) >> 2;

/** The whole number that stands for 1 in a unit. */
export const UNIT_ONE = 128;

/** A layer of hidden units. */
export interface LayerWeights {
  /** By input and unit, out of `UNIT_ONE`. The last input is always on, which gives the units their thresholds. */
  readonly inputs: readonly number[];
  /** In rows of a weight for each unit: what 1 is worth to the mover, in hundredths of a pawn. */
  readonly outputs: readonly number[];
}

// Four units travel in the 52 bits of one number, a word, so that one addition serves them all. Each may reach ±32, and
// is lifted above 0 so that none borrows from the next.
export const UNITS_A_WORD = 4;
const LANE_BITS = 13;
const LANE = 2 ** LANE_BITS;
const LIFT = LANE / 2;
/** What a unit gives out for its lifted sum: the square of the sum, which is first held between 0 and 1. */
const SIGNALS = new Uint16Array(LANE).fill(UNIT_ONE ** 2, LIFT + UNIT_ONE);
for (let sum = 0; sum < UNIT_ONE; sum++) SIGNALS[LIFT + sum] = sum * sum;
const signalIn = (bits: number): number => SIGNALS[bits & (LANE - 1)] ?? 0;

/** Review makes a network for each position, and they share their weights. */
const packings = new WeakMap<readonly number[], Float64Array>();

/** The input weights as words, followed by a row of zeros. `always` is the last input. */
export function packed({ inputs }: LayerWeights, always: number, units: number): Float64Array {
  const known = packings.get(inputs);
  if (known) return known;
  const size = (always + 1) * units;
  if (inputs.length !== size)
    throw new Error(`The network needs ${size} input weights, not ${inputs.length}.`);
  const words = new Float64Array((size + units) / UNITS_A_WORD);
  for (let index = size - 1; index >= 0; index--) {
    const weight = (inputs[index] ?? 0) + (index >= always * units ? LIFT : 0);
    words[index >> 2] = (words[index >> 2] ?? 0) * LANE + weight;
  }
  packings.set(inputs, words);
  return words;
}

/** What a word of sums is worth by the four outputs from `unit` on, times the square of `UNIT_ONE`. */
export function weighed(word: number, outputs: Int32Array, unit: number): number {
  const low = word | 0;
  const high = (word / (LANE * LANE)) | 0;
  return (
    Math.imul(signalIn(low), outputs[unit] ?? 0) +
    Math.imul(signalIn(low >> LANE_BITS), outputs[unit + 1] ?? 0) +
    Math.imul(signalIn(high), outputs[unit + 2] ?? 0) +
    Math.imul(signalIn(high >> LANE_BITS), outputs[unit + 3] ?? 0)
  );
}
