import { openCrossings, type Crossing } from '../../crossings.js';
import { deepen, type Root } from '../../deepening/deepen.js';
import { deepeningJudge, LONGEST_LINE } from '../../deepening/judge.js';
import { WIN } from '../../deepening/scores.js';
import { MISSING, Transpositions } from '../../deepening/transpositions.js';
import { chancesFrom, knownCode } from '../../judge.js';
import type { GomokuState } from '../index.js';
import { cellOf, crossingOf } from './cells.js';
import { Grid } from './grid.js';
import { Search } from './search.js';
import { FIVE } from './stars.js';
import { cellsToTry, mostCentral, urgentCell } from './think.js';

const POLLS_AN_EFFORT = 4;
const DEEPEST = 40;
/** Fitted by `npm run tune -- chances`. */
const CLEAR_LEAD = 270;

function expectedCell(grid: Grid, table: Transpositions): number {
  const entry = table.find(grid.hash, grid.lock);
  return urgentCell(grid) || (entry === MISSING ? 0 : table.moveIn(entry));
}

function lineFrom(grid: Grid, table: Transpositions, first: number): Crossing[] {
  const cells: number[] = [];
  for (let cell = first; grid.free[cell] && cells.length < LONGEST_LINE;) {
    const wins = grid.gradeAt(cell, grid.side) === FIVE;
    cells.push(cell);
    grid.put(cell);
    cell = wins ? 0 : expectedCell(grid, table);
  }
  for (let left = cells.length; left > 0; left--) grid.lift();
  return cells.map(crossingOf);
}

export const judge = deepeningJudge<GomokuState, Crossing>(POLLS_AN_EFFORT, (state, means) => {
  const grid = new Grid(state);
  const table = new Transpositions(means.tableBits);
  const search = new Search(grid, table, means.shouldStop);
  const legal = openCrossings(state).map(cellOf);
  const likely = cellsToTry(search);
  // The search never looks beyond a five, since Master plays one without thinking.
  const root: Root = {
    get stopped() {
      return search.stopped;
    },
    scoreOf: (cell, ...rest) =>
      grid.gradeAt(cell, grid.side) === FIVE ? WIN - 1 : search.scoreOf(cell, ...rest),
  };
  return {
    legal,
    likely: likely.length > 0 ? likely : [cellOf(mostCentral(state))],
    codeOf: (move) =>
      knownCode(
        legal.find((cell) => cell === cellOf(move)),
        move,
      ),
    deepen(choices, goesOn) {
      search.stopped = false;
      deepen(root, choices, DEEPEST, goesOn);
    },
    lineFrom: (cell) => lineFrom(grid, table, cell),
    chancesOf: (score) => chancesFrom(score, CLEAR_LEAD),
  };
});
