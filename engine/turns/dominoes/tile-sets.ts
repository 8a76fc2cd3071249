import { range } from '../../core/lists.js';
import { HIGHEST_NUMBER, LONE_BLANK_PIPS, pipsOn, tileIndex, TILES, type Tile } from './tiles.js';

/** Tiles as the bits of a number, by their place in `TILES`. The computer plays out hands in these. */
export type TileSet = number;

export const ALL_TILES: TileSet = 2 ** TILES.length - 1;

export const setOf = (tiles: readonly Tile[]): TileSet =>
  tiles.reduce((set, tile) => set | (1 << tileIndex(tile)), 0);

const PIPS = Int32Array.from(TILES, pipsOn);
const SUITS = Int32Array.from(range(HIGHEST_NUMBER + 1), (number) =>
  setOf(TILES.filter((tile) => tile.includes(number))),
);
const LONE_BLANK = setOf([[0, 0]]);

/** The seven tiles that show a number. */
export const suit = (number: number): TileSet => SUITS[number] ?? 0;
export const suitsOf = (numbers: readonly number[]): TileSet =>
  numbers.reduce((set, number) => set | suit(number), 0);

export const pipsAt = (index: number): number => PIPS[index] ?? 0;
export const firstIn = (set: TileSet): number => 31 - Math.clz32(set & -set);

export function sizeOf(set: TileSet): number {
  let size = 0;
  for (let rest = set; rest !== 0; rest &= rest - 1) size++;
  return size;
}

export function indexesIn(set: TileSet): number[] {
  const indexes = [];
  for (let rest = set; rest !== 0; rest &= rest - 1) indexes.push(firstIn(rest));
  return indexes;
}

export function penaltyOf(set: TileSet): number {
  if (set === LONE_BLANK) return LONE_BLANK_PIPS;
  let pips = 0;
  for (let rest = set; rest !== 0; rest &= rest - 1) pips += pipsAt(firstIn(rest));
  return pips;
}
