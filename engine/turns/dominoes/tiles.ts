import { at, range, sum } from '../../core/lists.js';

/** Two numbers: low then high in a hand or a move, left then right in the line. */
export type Tile = readonly [number, number];

export const HIGHEST_NUMBER = 6;
export const LONE_BLANK_PIPS = 25;

/** 0:0, 0:1 … 6:6. Stored deals depend on this order. */
export const TILES: readonly Tile[] = range(HIGHEST_NUMBER + 1).flatMap((low) =>
  range(HIGHEST_NUMBER + 1 - low).map((step): Tile => [low, low + step]),
);

export const isDouble = ([first, second]: Tile): boolean => first === second;
export const pipsOn = ([first, second]: Tile): number => first + second;
export const lowFirst = ([first, second]: Tile): Tile => [Math.min(first, second), Math.max(first, second)];
export const tileName = (tile: Tile): string => lowFirst(tile).join(':');

/** The tile's place in `TILES`, whichever way it lies. */
export function tileIndex(tile: Tile): number {
  const [low, high] = lowFirst(tile);
  return (low * (2 * HIGHEST_NUMBER + 1 - low)) / 2 + high;
}

export const sameTile = (first: Tile, second: Tile): boolean => tileIndex(first) === tileIndex(second);

export const inSetOrder = (tiles: readonly Tile[]): Tile[] =>
  [...tiles].sort((first, second) => tileIndex(first) - tileIndex(second));

export const isLoneBlank = (tiles: readonly Tile[]): boolean =>
  tiles.length === 1 && pipsOn(at(tiles, 0)) === 0;

/** What the tiles left in a hand count against their holder. */
export const pipsIn = (tiles: readonly Tile[]): number =>
  isLoneBlank(tiles) ? LONE_BLANK_PIPS : sum(tiles.map(pipsOn));

const OPENING_ORDER: readonly Tile[] = [
  ...[1, 2, 3, 4, 5, 6, 0].map((number): Tile => [number, number]),
  // The sort is stable, so of two equal sums the smaller low number stays first.
  ...TILES.filter((tile) => !isDouble(tile)).sort((first, second) => pipsOn(first) - pipsOn(second)),
];

/** Of these tiles, the one with the best claim to open a game. */
export const openingTile = (tiles: readonly Tile[]): Tile =>
  at(
    OPENING_ORDER.filter((candidate) => tiles.some((tile) => sameTile(tile, candidate))),
    0,
  );
