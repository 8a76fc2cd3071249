import { at } from '../../core/lists.js';
import { pipsAt, sizeOf, suit, type TileSet } from './tile-sets.js';
import { HIGHEST_NUMBER } from './tiles.js';
import type { Play } from './types.js';

/** What ending the whole game is worth, in points, on top of the hand that ends it. */
export const GAME_POINTS = 40;

// In pips. Each tile that could answer the play counts one pip against it.
const SHEDDING_A_DOUBLE = 6;
const SHEDDING_THE_BLANK = 5;
const EACH_NUMBER_KEPT = 3;
const KEEPING_A_FOLLOW_UP = 5;
const LEAVING_NO_REPLY = 10;

/**
 * How good it looks to lay the tile at `index`, keep `kept`, and leave open `shown` (the tile's outer
 * half) and `other`. `possible` holds every tile that the other player might have.
 */
export function judgePlay(
  index: number,
  kept: TileSet,
  shown: number,
  other: number,
  possible: TileSet,
): number {
  const fitting = suit(shown) | suit(other);
  const replies = sizeOf(possible & fitting);
  const pips = pipsAt(index);
  let worth = pips - replies;
  if (pips === 2 * shown) worth += SHEDDING_A_DOUBLE;
  if (pips === 0) worth += SHEDDING_THE_BLANK;
  if (kept & fitting) worth += KEEPING_A_FOLLOW_UP;
  if (replies === 0) worth += LEAVING_NO_REPLY;
  for (let number = 0; number <= HIGHEST_NUMBER; number++) {
    if (kept & suit(number)) worth += EACH_NUMBER_KEPT;
  }
  return worth;
}

export function bestOf(plays: readonly Play[], worthOf: (play: Play, index: number) => number): Play {
  const worths = plays.map(worthOf);
  return at(plays, worths.indexOf(Math.max(...worths)));
}
