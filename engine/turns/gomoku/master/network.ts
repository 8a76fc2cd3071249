import { at } from '../../../core/lists.js';

/** A lead of this much stands for odds of e to 1. */
export const SCALE = 200;
/** Weights are this many times finer than scores, since hundreds of them add up. */
export const FINENESS = 4;
/** No evaluation goes beyond this. */
export const OVERWHELMING = 4000;

/** Each term adds a weight to every lane. The first lane counts as it is, and each of the rest by its size alone. */
export const LANES = 9;
/** By lane: whether its size counts for the mover or against. */
export const SIGNS = [0, 1, 1, -1, -1, -1, -1, -1, 1] as const;

// Three lanes travel in the 53 bits of one number, so that one addition serves them all.
const LANE = 2 ** 17;
const WORDS = LANES / 3;

/** One hidden layer over a position's terms, which is what lets a strong attack outweigh all that the other side has. */
export class Network {
  private readonly words: Float64Array;

  constructor(worths: readonly number[]) {
    this.words = Float64Array.from(
      { length: worths.length / 3 },
      (_, word) => at(worths, 3 * word) + LANE * (at(worths, 3 * word + 1) + LANE * at(worths, 3 * word + 2)),
    );
  }

  /** For the mover, from the first `size` terms. */
  score(terms: Uint16Array, size: number): number {
    const { words } = this;
    let first = 0;
    let second = 0;
    let third = 0;
    for (let index = 0; index < size; index++) {
      const word = WORDS * (terms[index] ?? 0);
      first += words[word] ?? 0;
      second += words[word + 1] ?? 0;
      third += words[word + 2] ?? 0;
    }
    const lead = leadIn(first, 0) + leadIn(second, 3) + leadIn(third, 6);
    return Math.max(-OVERWHELMING, Math.min(OVERWHELMING, (lead / FINENESS) | 0));
  }
}

function leadIn(word: number, firstLane: number): number {
  let lead = 0;
  for (let lane = firstLane, rest = word; lane < firstLane + 3; lane++) {
    const above = Math.floor(rest / LANE + 0.5);
    const sum = rest - above * LANE;
    lead += lane === 0 ? sum : (SIGNS[lane] ?? 0) * Math.abs(sum);
    rest = above;
  }
  return lead;
}
