import { roll, type Random } from '../../../core/random.js';
import { deepen, type Choice, type Verdict } from '../../deepening/deepen.js';
import type { Search } from './search.js';
import { FIVE, FORK } from './shapes.js';

/** The cells worth a search: none on a board where no stone makes or spoils anything. */
function cellsToTry({ grid, candidates }: Search): number[] {
  const { side } = grid;
  const urgent = grid.find(side, FIVE) || grid.find(side ^ 1, FIVE) || grid.find(side, FORK);
  if (urgent) return [urgent];
  const cells: number[] = [];
  candidates.list(0, 0, true);
  for (let cell; (cell = candidates.next(0));) cells.push(cell);
  return cells;
}

/** The verdict's move is a cell. `whim` is the most that chance adds to a move's score. */
export function think(search: Search, deepest: number, whim: number, random: Random): Verdict | null {
  const choices = cellsToTry(search).map((move): Choice => ({ move, whim: roll(random, 0, whim) }));
  return choices.length > 0 ? deepen(search, choices, choices.length > 1 ? deepest : 0) : null;
}
