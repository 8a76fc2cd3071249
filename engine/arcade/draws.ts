import { advanceMulberry, readMulberry, type Random } from '../core/random.js';

/** A state while one tick works on it. */
export type Draft<T> = { -readonly [Key in keyof T]: T[Key] };

/** Draws from the generator that a state carries, and moves it on. */
export const drawsFrom =
  (draft: { rng: number }): Random =>
  () =>
    readMulberry((draft.rng = advanceMulberry(draft.rng)));
