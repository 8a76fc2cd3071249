import { range } from '../../core/lists.js';
import { shuffled, type Random } from '../../core/random.js';
import { TILES, type Tile } from './tiles.js';
import type { DominoesState } from './types.js';

export const TILES_DEALT = 7;

type Deal = Pick<DominoesState, 'held' | 'boneyard'>;

export const handOut = (tiles: readonly Tile[], players: number): Deal => ({
  held: range(players).map((seat) => tiles.slice(seat * TILES_DEALT, (seat + 1) * TILES_DEALT)),
  boneyard: tiles.slice(players * TILES_DEALT),
});

export const deal = (random: Random, players: number): Deal => handOut(shuffled(random, TILES), players);
