import { at } from '../../../core/lists.js';
import { roll, type Random } from '../../../core/random.js';
import { openCrossings, type Crossing } from '../../crossings.js';
import { deepen, type Choice, type Verdict } from '../../deepening/deepen.js';
import type { GomokuState } from '../index.js';
import type { Grid } from './grid.js';
import type { Search } from './search.js';
import { FIVE, FORK } from './stars.js';

export function mostCentral(view: GomokuState): Crossing {
  const offCentre = ({ x, y }: Crossing) => Math.hypot(x - (view.size >> 1), y - (view.size >> 1));
  return at(
    openCrossings(view).sort((one, other) => offCentre(one) - offCentre(other)),
    0,
  );
}

/** The cell that wins, or saves the game, at once; or 0. */
export const urgentCell = (grid: Grid): number =>
  grid.find(grid.side, FIVE) || grid.find(grid.side ^ 1, FIVE) || grid.find(grid.side, FORK);

/** The cells worth a search: none on a board with no live crossing. */
export function cellsToTry({ grid, candidates }: Search): number[] {
  const urgent = urgentCell(grid);
  if (urgent) return [urgent];
  const cells: number[] = [];
  candidates.list(0);
  for (let cell; (cell = candidates.next(0));) cells.push(cell);
  // Threats that no stone can meet are still resisted.
  const fork = grid.find(grid.side ^ 1, FORK);
  return cells.length === 0 && fork ? [fork] : cells;
}

/** The verdict's move is a cell. `whim` is the most that chance adds to a move's score. */
export function think(search: Search, deepest: number, whim: number, random: Random): Verdict | null {
  const choices = cellsToTry(search).map((move): Choice => ({ move, whim: roll(random, 0, whim) }));
  return choices.length > 0 ? deepen(search, choices, choices.length > 1 ? deepest : 0) : null;
}
