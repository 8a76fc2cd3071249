import { pick, roll, type Random } from '../../../../engine/core/random.js';
import { deepen } from '../../../../engine/turns/deepening/deepen.js';
import { DECIDED } from '../../../../engine/turns/deepening/scores.js';
import { Transpositions } from '../../../../engine/turns/deepening/transpositions.js';
import { gomoku } from '../../../../engine/turns/gomoku/index.js';
import { cellOf } from '../../../../engine/turns/gomoku/master/cells.js';
import { Grid } from '../../../../engine/turns/gomoku/master/grid.js';
import { Search } from '../../../../engine/turns/gomoku/master/search.js';
import { cellsToTry } from '../../../../engine/turns/gomoku/master/think.js';

/** Moves are cells. */
export interface Game {
  readonly opening: readonly number[];
  /** What the search found, with its score for the mover, and what was played. */
  readonly turns: readonly { readonly best: number; readonly score: number; readonly played: number }[];
}

export const EMPTY = gomoku.createGame({ size: 15 }, 0);
const MIDDLE = EMPTY.size >> 1;
const LONGEST = 70;
const DEEPEST = 20;
/** Only the likeliest moves are searched, so that little work goes further. */
const CHOICES = 16;
/** A search meets poorer moves than a game does, so this share are drawn from the likeliest few. */
const STRAYING = { share: 0.08, among: 6 };

const table = new Transpositions(12);

/** Puts a few stones close together, mostly near the middle. */
function scatter(grid: Grid, random: Random): number[] {
  const off = random() < 0.7 ? 1 : 4;
  const [x, y] = [MIDDLE + roll(random, -off, off), MIDDLE + roll(random, -off, off)];
  const spread = roll(random, 2, 3);
  const cells: number[] = [];
  for (const count = roll(random, 2, 7); cells.length < count;) {
    const cell = cellOf({ x: x + roll(random, -spread, spread), y: y + roll(random, -spread, spread) });
    if (!grid.free[cell]) continue;
    grid.put(cell);
    cells.push(cell);
  }
  return cells;
}

/** Plays until a search sees how the game ends. A move takes `polls` calls of `shouldStop`. */
export function playItself(polls: number, random: Random): Game {
  const grid = new Grid(EMPTY);
  const opening = scatter(grid, random);
  const turns = [];
  let left = 0;
  const search = new Search(grid, table, () => --left <= 0);
  while (turns.length < LONGEST) {
    const cells = cellsToTry(search).slice(0, CHOICES);
    if (cells.length === 0) break;
    [left, search.stopped] = [polls, false];
    const choices = cells.map((move) => ({ move, whim: 0 }));
    const {
      move: best,
      score,
      depth,
    } = deepen(
      search,
      choices,
      cells.length > 1 ? DEEPEST : 1,
      (verdict) => Math.abs(verdict.score) < DECIDED,
    );
    if (depth === 0) break;
    const played = random() < STRAYING.share ? pick(random, cells.slice(0, STRAYING.among)) : best;
    turns.push({ best, score, played });
    if (Math.abs(score) > DECIDED) break;
    grid.put(played);
  }
  return { opening, turns };
}
