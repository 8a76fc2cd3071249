import { firstIn, pipsAt, suit, type TileSet } from '../tile-sets.js';
import { HIGHEST_NUMBER } from '../tiles.js';

/** A play in one number: the tile's index, the number that it shows, and the number open at the other end. */
export type PackedPlay = number;

export const packPlay = (index: number, shown: number, other: number): PackedPlay =>
  index | (shown << 5) | (other << 8);
export const tileOf = (play: PackedPlay): number => play & 31;
export const shownBy = (play: PackedPlay): number => (play >> 5) & 7;
export const otherEndOf = (play: PackedPlay): number => play >> 8;

/** Stands for both ends before the lead. */
export const NO_END = -1;
/** Every tile of two suits. */
export const MOST_PLAYS = 2 * (HIGHEST_NUMBER + 1);

/** Writes the different plays that a hand has into `plays`, and counts them. */
export function listPlays(hand: TileSet, left: number, right: number, plays: Int32Array): number {
  if (left === NO_END) return listLeads(hand, plays);
  let count = 0;
  for (let rest = hand & suit(left); rest !== 0; rest &= rest - 1)
    plays[count++] = packPlay(firstIn(rest), pipsAt(firstIn(rest)) - left, right);
  for (let rest = left === right ? 0 : hand & suit(right); rest !== 0; rest &= rest - 1)
    plays[count++] = packPlay(firstIn(rest), pipsAt(firstIn(rest)) - right, left);
  return count;
}

function listLeads(hand: TileSet, plays: Int32Array): number {
  let count = 0;
  for (let low = 0, rest = hand; rest !== 0; rest &= ~suit(low++)) {
    for (let tiles = rest & suit(low); tiles !== 0; tiles &= tiles - 1)
      plays[count++] = packPlay(firstIn(tiles), low, pipsAt(firstIn(tiles)) - low);
  }
  return count;
}
