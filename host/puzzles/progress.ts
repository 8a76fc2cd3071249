import type { Knex } from 'knex';
import { sum } from '../../engine/core/lists.js';
import type { PuzzleGame } from '../../engine/puzzles/contract.js';
import { tallyOf, type Progress, type Solve } from '../../engine/puzzles/progress.js';
import { FLOOR_RATING, START_RATING } from '../../engine/puzzles/rating.js';
import type { PuzzleProgress } from '../wire/index.js';

export interface Solver {
  member_id: string;
  game: string;
}

const SOLVE_COLUMNS = {
  id: 'puzzle_id',
  hints: 'hints',
  tries: 'tries',
  seconds: 'seconds',
  score: 'score',
  proved: 'proved',
  stars: 'stars',
  bestSeconds: 'best_seconds',
  weight: 'weight',
  before: 'rating_before',
  after: 'rating_after',
} satisfies Record<keyof Solve, string>;

export const solveRow = (solve: Solve): Record<string, unknown> =>
  Object.fromEntries(
    Object.entries(SOLVE_COLUMNS).map(([field, column]) => [column, solve[field as keyof Solve]]),
  );

/** A rating is not stored: it is the one carried over, or the start, plus what each solve added. */
export async function readProgress(db: Knex, solver: Solver): Promise<Progress> {
  const carried = await db('puzzle_carried')
    .where(solver)
    .orderBy('source_id')
    .pluck<number[]>('rating_after');
  const rows = await db('puzzle_solves')
    .where(solver)
    .orderBy('puzzle_solves.id')
    .select<(Omit<Solve, 'proved'> & { proved: number })[]>(SOLVE_COLUMNS);
  const gained = sum(rows.map(({ before, after }) => after - before));
  return {
    rating: Math.max(FLOOR_RATING, (carried.at(-1) ?? START_RATING) + gained),
    rated: carried.length + rows.filter(({ weight }) => weight > 0).length,
    solves: rows.map((row) => ({ ...row, proved: row.proved === 1 })),
  };
}

export const presentProgress = (game: PuzzleGame, progress: Progress): PuzzleProgress => ({
  ...progress,
  levels: Object.fromEntries(game.levels.map((level) => [level.id, tallyOf(progress, level)])),
});
