import { countBits, nthBit } from '../../../core/bits.js';
import { at, range } from '../../../core/lists.js';
import { berthsFor, FLEETS, indexOf, inSector, SQUARES, squaresOf } from '../fleet.js';
import type { Square, Vessel } from '../types.js';

/** One place where a craft could lie. */
export interface Berth {
  /** Its bit in a `BerthSet`. */
  readonly id: number;
  readonly vessel: Vessel;
  readonly squares: readonly number[];
  /** The squares that touch it. */
  readonly surround: readonly number[];
}

const WORDS_A_LENGTH = 6;
const LONGEST = Math.max(...FLEETS.classic);
const WORDS = LONGEST * WORDS_A_LENGTH;
export const BERTH_IDS = 32 * WORDS;

const firstWordOf = (length: number): number => (length - 1) * WORDS_A_LENGTH;

const blockAround = ({ x, y }: Square): number[] =>
  range(9)
    .map((step) => ({ x: x - 1 + (step % 3), y: y - 1 + Math.floor(step / 3) }))
    .filter(inSector)
    .map(indexOf);
const BLOCKS = SQUARES.map(blockAround);

export const BERTHS: readonly Berth[] = range(LONGEST).flatMap((shorter) =>
  berthsFor(shorter + 1, []).map((vessel, index) => {
    const squares = squaresOf(vessel).map(indexOf);
    const near = new Set(squares.flatMap((square) => at(BLOCKS, square)));
    const surround = [...near].filter((square) => !squares.includes(square));
    return { id: 32 * firstWordOf(vessel.length) + index, vessel, squares, surround };
  }),
);

/** Berths as bits, so that laying a craft rules out every berth in its way in a few steps. */
export class BerthSet {
  readonly words = new Int32Array(WORDS);

  constructor(berths: readonly Berth[] = []) {
    for (const { id } of berths) this.words[id >> 5] = (this.words[id >> 5] ?? 0) | (1 << id);
  }

  has(id: number): boolean {
    return ((this.words[id >> 5] ?? 0) & (1 << id)) !== 0;
  }

  become(other: BerthSet): void {
    this.words.set(other.words);
  }

  count(length: number): number {
    let count = 0;
    for (let word = firstWordOf(length); word < firstWordOf(length + 1); word++)
      count += countBits(this.words[word] ?? 0);
    return count;
  }

  /** The id of a berth of this length; `place` is below their count. */
  nth(length: number, place: number): number {
    for (let word = firstWordOf(length), skipped = place; word < WORDS; word++) {
      const bits = this.words[word] ?? 0;
      if (skipped < countBits(bits)) return 32 * word + nthBit(bits, skipped);
      skipped -= countBits(bits);
    }
    throw new RangeError(`There is no berth ${place} of length ${length}.`);
  }

  /** Removes the berths up to the length `longest` that overlap or touch this one. */
  occupy(id: number, longest = LONGEST): void {
    const { words } = this;
    for (let word = 0, end = firstWordOf(longest + 1); word < end; word++)
      words[word] = (words[word] ?? 0) & ~(CLASHES[id * WORDS + word] ?? 0);
  }
}

function findClashes(): Int32Array {
  const covering = SQUARES.map((_, square) => new BerthSet(BERTHS.filter((b) => b.squares.includes(square))));
  const clashes = new Int32Array(BERTH_IDS * WORDS);
  for (const { id, squares, surround } of BERTHS) {
    for (const square of [...squares, ...surround]) {
      const { words } = at(covering, square);
      for (let word = 0; word < WORDS; word++)
        clashes[id * WORDS + word] = (clashes[id * WORDS + word] ?? 0) | (words[word] ?? 0);
    }
  }
  return clashes;
}

const CLASHES = findClashes();
