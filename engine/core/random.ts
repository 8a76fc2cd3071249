import { at } from './lists.js';

/** Each call gives the next number in [0, 1). */
export type Random = () => number;

/** The mulberry32 state that follows `state`. */
export const advanceMulberry = (state: number): number => (state + 0x6d2b79f5) >>> 0;

/** The number in [0, 1) that a mulberry32 state stands for. */
export function readMulberry(state: number): number {
  let mixed = Math.imul(state ^ (state >>> 15), state | 1);
  mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
  return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
}

export function seededRandom(seed: number): Random {
  let state = seed >>> 0;
  return () => readMulberry((state = advanceMulberry(state)));
}

/** An unrelated 32-bit seed for each numbered stream of one seed. */
export function mixSeed(seed: number, stream: number): number {
  let hash = seed ^ Math.imul(stream, 0x9e3779b9);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (hash ^ (hash >>> 16)) >>> 0;
}

/** A whole number from `low` to `high`, both included, for one draw. */
export const roll = (random: Random, low: number, high: number): number =>
  low + Math.floor(random() * (high - low + 1));

export const pick = <T>(random: Random, items: ArrayLike<T>): T =>
  at(items, roll(random, 0, items.length - 1));

/** Fisher–Yates from the last position down. Stored deals depend on this order. */
export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = roll(random, 0, last);
    [result[last], result[other]] = [at(result, other), at(result, last)];
  }
  return result;
}
