import { countBits, lowestBit } from '../../core/bits.js';
import { at, range, sum } from '../../core/lists.js';
import { HIGHEST_NUMBER, LONE_BLANK_PIPS, pipsOn, tileIndex, TILES, type Tile } from './tiles.js';
import type { DominoesView } from './types.js';

/** Tiles as the bits of a number, by their place in `TILES`. The computer plays out hands in these. */
export type TileSet = number;

export const ALL_TILES: TileSet = 2 ** TILES.length - 1;

export const setOf = (tiles: readonly Tile[]): TileSet =>
  tiles.reduce((set, tile) => set | (1 << tileIndex(tile)), 0);

export const unseenIn = ({ tiles, line }: DominoesView): TileSet =>
  ALL_TILES & ~setOf(tiles) & ~setOf(line.tiles);

const PIPS = Int32Array.from(TILES, pipsOn);
const SUITS = Int32Array.from(range(HIGHEST_NUMBER + 1), (number) =>
  setOf(TILES.filter((tile) => tile.includes(number))),
);
export const LONE_BLANK = setOf([[0, 0]]);

/** The seven tiles that show a number. */
export const suit = (number: number): TileSet => SUITS[number] ?? 0;
export const suitsOf = (numbers: readonly number[]): TileSet =>
  numbers.reduce((set, number) => set | suit(number), 0);

export const pipsAt = (index: number): number => PIPS[index] ?? 0;
export const firstIn: (set: TileSet) => number = lowestBit;
export const sizeOf: (set: TileSet) => number = countBits;

export function indexesIn(set: TileSet): number[] {
  const indexes = [];
  for (let rest = set; rest !== 0; rest &= rest - 1) indexes.push(firstIn(rest));
  return indexes;
}

/** A table for `totalOf`: the sum of `valueOf` over every choice from each seven tiles. */
export const totalsTable = (valueOf: (tile: Tile) => number): Int32Array =>
  Int32Array.from(range(4 * 128), (entry) =>
    sum(indexesIn((entry & 127) << (7 * (entry >> 7))).map((index) => valueOf(at(TILES, index)))),
  );

export const totalOf = (table: Int32Array, set: TileSet): number =>
  (table[set & 127] ?? 0) +
  (table[128 + ((set >> 7) & 127)] ?? 0) +
  (table[256 + ((set >> 14) & 127)] ?? 0) +
  (table[384 + (set >> 21)] ?? 0);

const PIP_TOTALS = totalsTable(pipsOn);

export const penaltyOf = (set: TileSet): number =>
  set === LONE_BLANK ? LONE_BLANK_PIPS : totalOf(PIP_TOTALS, set);
