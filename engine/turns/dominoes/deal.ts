import { shuffled } from '../../core/random.js';
import { randomFor, type Seed } from '../../core/seed.js';
import { bySeat } from '../contract.js';
import { TILES, type Tile } from './tiles.js';
import type { DominoesState } from './types.js';

export const TILES_DEALT = 7;

type Deal = Pick<DominoesState, 'held' | 'boneyard'>;

export const handOut = (tiles: readonly Tile[]): Deal => ({
  held: bySeat((seat) => tiles.slice(seat * TILES_DEALT, (seat + 1) * TILES_DEALT)),
  boneyard: tiles.slice(2 * TILES_DEALT),
});

/** Each hand has a stream of its own, so that no finished hand says anything about the next. */
export const deal = (seed: Seed, hand: number): Deal => handOut(shuffled(randomFor(seed, hand), TILES));
