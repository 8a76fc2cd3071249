import { countBits, nthBit } from '../../../core/bits.js';
import { at } from '../../../core/lists.js';
import { BERTHS, IDS_A_LENGTH, LONGEST, type Berth } from '../berths.js';
import { SQUARES } from '../fleet.js';

const WORDS_A_LENGTH = IDS_A_LENGTH / 32;
const WORDS = LONGEST * WORDS_A_LENGTH;
export const BERTH_IDS = 32 * WORDS;

const firstWordOf = (length: number): number => (length - 1) * WORDS_A_LENGTH;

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
