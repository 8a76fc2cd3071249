import { roll, seededRandom, type Random } from './random.js';

/** A cheap stream for simulations, seeded from one that may be a cipher. */
export const quickRandom = (random: Random): Random => seededRandom(roll(random, 0, 2 ** 32 - 1));

/** An index below `count`, each as likely as its weight. At least one weight must be above 0. */
export function pickWeighted(random: Random, weights: ArrayLike<number>, count = weights.length): number {
  let total = 0;
  for (let index = 0; index < count; index++) total += weights[index] ?? 0;
  let left = random() * total;
  for (let index = 0; index < count - 1; index++) {
    left -= weights[index] ?? 0;
    if (left < 0) return index;
  }
  return count - 1;
}

/** Turns the first `count` worths into chances, in place. A lead of `temperature` makes odds of e to 1. */
export function soften(worths: Float64Array, count: number, temperature: number): void {
  let [top, total] = [-Infinity, 0];
  for (let index = 0; index < count; index++) top = Math.max(top, worths[index] ?? 0);
  for (let index = 0; index < count; index++)
    total += worths[index] = Math.exp(((worths[index] ?? 0) - top) / temperature);
  for (let index = 0; index < count; index++) worths[index] = (worths[index] ?? 0) / total;
}
