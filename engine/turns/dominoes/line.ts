import { pipsOn, type Tile } from './tiles.js';

export const ENDS = ['left', 'right'] as const;
export type End = (typeof ENDS)[number];

export interface Line {
  /** From the left end to the right, each tile turned the way it lies. */
  readonly tiles: readonly Tile[];
  /** The index of the tile that was led. */
  readonly lead: number;
}

export const EMPTY_LINE: Line = { tiles: [], lead: 0 };

/** The numbers that can be matched, or `null` before the lead. */
export function openEnds({ tiles }: Line): Readonly<Record<End, number>> | null {
  const [first, last] = [tiles[0], tiles.at(-1)];
  return first && last ? { left: first[0], right: last[1] } : null;
}

export function endsFitting(line: Line, tile: Tile): End[] {
  const open = openEnds(line);
  return open ? ENDS.filter((end) => tile.includes(open[end])) : [];
}

/** The line with one more tile, which must fit. A lead lies as it is given, whatever `end` says. */
export function extended(line: Line, tile: Tile, end: End): Line {
  const open = openEnds(line);
  if (!open) return { tiles: [tile], lead: 0 };
  const inner = open[end];
  const outer = tile[0] === inner ? tile[1] : tile[0];
  return end === 'left'
    ? { tiles: [[outer, inner], ...line.tiles], lead: line.lead + 1 }
    : { tiles: [...line.tiles, [inner, outer]], lead: line.lead };
}

/** The numbers that a play leaves open: the tile's outer half, and the other end. */
export function endsAfter(line: Line, tile: Tile, end: End): [shown: number, other: number] {
  const open = openEnds(line);
  return open ? [pipsOn(tile) - open[end], open[end === 'left' ? 'right' : 'left']] : [...tile];
}
