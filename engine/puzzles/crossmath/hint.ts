import { at, sum } from '../../core/lists.js';
import { deduce, forcedBy, openLines, strain, type Forced, type OpenLine } from './deduce.js';
import { lineState, type Cells, type Grid, type Line } from './grid.js';
import { MAX_REACH } from './levels.js';
import { withTile, type Tiles } from './rules.js';

export type Hint =
  | { readonly kind: 'misplaced'; readonly square: number; readonly tile: number }
  | (Forced & {
      readonly kind: 'lay';
      /** With the bank, these lines force the tile, and none of them is spare. */
      readonly lines: readonly Line[];
    });

/** Reasons are searched in full up to this many lines; longer ones are trimmed from all the lines. */
const SHORT_REASON = 3;

function groupsOf(lines: readonly OpenLine[], most: number): OpenLine[][] {
  if (most === 0) return [[]];
  const led = lines.flatMap((line, index) =>
    groupsOf(lines.slice(index + 1), most - 1).map((rest) => [line, ...rest]),
  );
  return [[], ...led];
}

const strainOf = (group: readonly OpenLine[]): number =>
  sum(group.map(({ blanks }) => strain(blanks.length)));

function easiestTile(grid: Grid, cells: Cells): Hint | null {
  const open = openLines(grid, cells, MAX_REACH);
  const forces = (group: readonly OpenLine[]): boolean => forcedBy(grid, cells, group).length > 0;
  if (!forces(open)) return null;
  const trimmed = [...open]
    .sort((first, second) => second.blanks.length - first.blanks.length)
    .reduce((kept, line) => {
      const rest = kept.filter((other) => other !== line);
      return forces(rest) ? rest : kept;
    }, open);
  const reason =
    groupsOf(open, SHORT_REASON)
      .filter((group) => strainOf(group) <= strainOf(trimmed))
      .sort((first, second) => strainOf(first) - strainOf(second))
      .find(forces) ?? trimmed;
  return { kind: 'lay', ...at(forcedBy(grid, cells, reason), 0), lines: reason.map(({ line }) => line) };
}

/** A misplaced tile if there is one, else the easiest tile to deduce; null once the grid is solved. */
export function hintFor(grid: Grid, cells: Cells): Hint | null {
  const answer = deduce(grid, MAX_REACH)?.cells;
  if (!answer) return null;
  const misplaced = cells.flatMap((tile, square) =>
    tile === null || tile === answer[square] ? [] : { square, tile },
  );
  // One that already spoils a line is the easiest to believe.
  const spoilsLine = ({ square }: { square: number }): boolean =>
    grid.lines.some((line) => line.squares.includes(square) && lineState(line, cells) === 'wrong');
  const flagged = misplaced.find(spoilsLine) ?? misplaced[0];
  return flagged ? { kind: 'misplaced', ...flagged } : easiestTile(grid, cells);
}

/** A misplaced tile is only flagged: taking it back is left to the player. */
export function withHint(tiles: Tiles, hint: Hint): Tiles {
  if (hint.kind === 'misplaced') return tiles;
  const { cells, hinted } = withTile(tiles, hint.square, hint.tile);
  return { cells, hinted: [...hinted, hint.square] };
}
