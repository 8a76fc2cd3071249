import { at } from '../../core/lists.js';
import { createGame } from './rules.js';
import { sameTile, TILES, type Tile } from './tiles.js';
import type { DominoesState } from './types.js';

/** Tiles from text such as `1:3 0:6`. */
export const tiles = (text: string): Tile[] =>
  [...text.matchAll(/(\d):(\d)/g)].map((found) => [Number(at(found, 1)), Number(at(found, 2))]);

interface Sketch {
  readonly line: string;
  readonly held: readonly string[];
  /** Every other tile, unless given. */
  readonly boneyard?: string;
}

/** A position in the second hand of a game to 101, with seat 0 to move. */
export function tableWith(sketch: Sketch, rest: Partial<DominoesState> = {}): DominoesState {
  const placed = tiles([sketch.line, ...sketch.held].join(' '));
  const others = TILES.filter((tile) => !placed.some((other) => sameTile(tile, other)));
  return {
    ...createGame({ target: 101, players: sketch.held.length }, 1),
    status: { kind: 'playing', turn: 0 },
    hand: 2,
    line: { tiles: tiles(sketch.line), lead: 0 },
    held: sketch.held.map(tiles),
    boneyard: sketch.boneyard === undefined ? others : tiles(sketch.boneyard),
    ...rest,
  };
}
