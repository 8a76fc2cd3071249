import { earlyOf, lateOf } from '../tapered.js';
import { rowOf, timesOf, type Tally } from './tally.js';
import { packed, TERM_COUNT, type TermWeights } from './terms.js';

/** The hidden units with which each side looks at a position. */
export const UNITS = 16;
/** The whole number that stands for 1 in a unit. */
export const UNIT_ONE = 256;

export interface Weights {
  /** What each term is worth by itself. */
  readonly terms: TermWeights;
  /** By term, the viewer's own or the enemy's, and unit: what one count adds, out of `UNIT_ONE`. */
  readonly inputs: readonly number[];
  /** By unit: what 1 is worth to the viewer, with all the pieces on the board and with none. */
  readonly outputs: { readonly early: readonly number[]; readonly late: readonly number[] };
}

// Four units travel in the 52 bits of one number, so that one addition serves them all. Each may reach ±16.
const LANE = 2 ** 13;
const LANE_PAIR = LANE * LANE;
const MIDDLE = LANE / 2;
const WORDS = UNITS / 4;
const PLAIN = 2 * WORDS;
/** White's view, Black's view, and the plain worth of the terms for White. */
export const SUM_WORDS = PLAIN + 1;

const joined = (lanes: readonly number[]): number => lanes.reduceRight((word, lane) => word * LANE + lane, 0);
/** Lifts every lane above 0, so that none borrows from the next. */
const LIFT = joined([MIDDLE, MIDDLE, MIDDLE, MIDDLE]);
/** A unit's value or 0, whichever is more, from the lowest lane of lifted bits. */
const signalIn = (bits: number): number => bits & (MIDDLE - 1) & (0 - ((bits >> 12) & 1));

/**
 * Weighs counted terms: each by itself, and together through one layer of rectified units, which is what lets an open
 * file count for more beside a bare king. Both sides look through the same units, and the score is the difference.
 */
export class Network {
  readonly sums = new Float64Array(SUM_WORDS);
  /** For White, in hundredths of a pawn, as `conclude` last left them. */
  early = 0;
  late = 0;
  private readonly plain: Float64Array;
  private readonly inputs: Float64Array;
  private readonly outputs: Int32Array;

  constructor({ terms, inputs, outputs }: Weights) {
    const rows = 2 * TERM_COUNT;
    if (inputs.length !== rows * UNITS)
      throw new Error(`The network needs ${rows * UNITS} input weights, not ${inputs.length}.`);
    const worths = packed(terms);
    this.plain = Float64Array.from(
      { length: rows },
      (_, row) => (worths[row >> 1] ?? 0) * (row & 1 ? -1 : 1),
    );
    this.inputs = Float64Array.from({ length: rows * WORDS }, (_, word) =>
      joined(inputs.slice(4 * word, 4 * word + 4)),
    );
    this.outputs = Int32Array.from([...outputs.early, ...outputs.late]);
  }

  /** Adds the tally to the sums, and empties it. It is written out so that the sums stay in registers. */
  absorb(tally: Tally): void {
    const { plain, inputs, sums } = this;
    const { entries, size } = tally;
    let white0 = sums[0] ?? 0;
    let white1 = sums[1] ?? 0;
    let white2 = sums[2] ?? 0;
    let white3 = sums[3] ?? 0;
    let black0 = sums[4] ?? 0;
    let black1 = sums[5] ?? 0;
    let black2 = sums[6] ?? 0;
    let black3 = sums[7] ?? 0;
    let worth = sums[PLAIN] ?? 0;
    for (let index = 0; index < size; index++) {
      const entry = entries[index] ?? 0;
      const times = timesOf(entry);
      const white = rowOf(entry) * WORDS;
      const black = white ^ WORDS;
      white0 += times * (inputs[white] ?? 0);
      white1 += times * (inputs[white + 1] ?? 0);
      white2 += times * (inputs[white + 2] ?? 0);
      white3 += times * (inputs[white + 3] ?? 0);
      black0 += times * (inputs[black] ?? 0);
      black1 += times * (inputs[black + 1] ?? 0);
      black2 += times * (inputs[black + 2] ?? 0);
      black3 += times * (inputs[black + 3] ?? 0);
      worth += times * (plain[rowOf(entry)] ?? 0);
    }
    sums[0] = white0;
    sums[1] = white1;
    sums[2] = white2;
    sums[3] = white3;
    sums[4] = black0;
    sums[5] = black1;
    sums[6] = black2;
    sums[7] = black3;
    sums[PLAIN] = worth;
    tally.size = 0;
  }

  conclude(): void {
    const { sums, outputs } = this;
    let early = 0;
    let late = 0;
    for (let word = 0; word < WORDS; word++) {
      let white = (sums[word] ?? 0) + LIFT;
      let black = (sums[WORDS + word] ?? 0) + LIFT;
      for (let unit = 4 * word; unit < 4 * word + 4; unit += 2, white /= LANE_PAIR, black /= LANE_PAIR) {
        const first = signalIn(white) - signalIn(black);
        const second = signalIn(white >> 13) - signalIn(black >> 13);
        early += Math.imul(first, outputs[unit] ?? 0) + Math.imul(second, outputs[unit + 1] ?? 0);
        late +=
          Math.imul(first, outputs[UNITS + unit] ?? 0) + Math.imul(second, outputs[UNITS + unit + 1] ?? 0);
      }
    }
    this.early = earlyOf(sums[PLAIN] ?? 0) + ((early / UNIT_ONE) | 0);
    this.late = lateOf(sums[PLAIN] ?? 0) + ((late / UNIT_ONE) | 0);
  }
}
