import { shuffled } from '../../core/random.js';
import { randomFor, type Seed } from '../../core/seed.js';
import { bySeat } from '../contract.js';
import { TILES } from './tiles.js';
import type { DominoesState } from './types.js';

export const TILES_DEALT = 7;

/** Each hand has a stream of its own, so that no finished hand says anything about the next. */
export function deal(seed: Seed, hand: number): Pick<DominoesState, 'held' | 'boneyard'> {
  const tiles = shuffled(randomFor(seed, hand), TILES);
  return {
    held: bySeat((seat) => tiles.slice(seat * TILES_DEALT, (seat + 1) * TILES_DEALT)),
    boneyard: tiles.slice(2 * TILES_DEALT),
  };
}
