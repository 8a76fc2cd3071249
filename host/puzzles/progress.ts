import type { Knex } from 'knex';
import type { PuzzleGame } from '../../engine/puzzles/contract.js';
import { tallyOf, type Solve } from '../../engine/puzzles/progress.js';
import { FLOOR_RATING, START_RATING } from '../../engine/puzzles/rating.js';
import type { Transaction } from '../db/database.js';
import type { Services } from '../services/services.js';
import type { PuzzleProgress, Read } from '../wire/index.js';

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

const solvesOf = (db: Knex, solver: Solver) => db('puzzle_solves').where(solver);

async function readSolves(rows: Knex.QueryBuilder): Promise<Solve[]> {
  const found = await rows.select<(Omit<Solve, 'proved'> & { proved: number })[]>(SOLVE_COLUMNS);
  return found.map((row) => ({ ...row, proved: row.proved === 1 }));
}

export const readSolve = async (db: Knex, solver: Solver, puzzle_id: string): Promise<Solve | undefined> =>
  (await readSolves(solvesOf(db, solver).where({ puzzle_id })))[0];

type Totals = Record<'solved' | 'rated' | 'proved' | 'gained', number>;
const NO_TOTALS: Totals = { solved: 0, rated: 0, proved: 0, gained: 0 };

const shareOf = ({ weight, proved, before, after }: Solve): Totals => ({
  solved: 1,
  rated: Number(weight > 0),
  proved: Number(proved),
  gained: after - before,
});

/** For each solve that is stored, with what it was before, if anything. */
export async function addToTotals(
  trx: Transaction,
  solver: Solver,
  solve: Solve,
  earlier?: Solve,
): Promise<void> {
  const [now, then] = [shareOf(solve), earlier ? shareOf(earlier) : NO_TOTALS];
  const names = Object.keys(now) as (keyof Totals)[];
  await trx('puzzle_totals')
    .insert({ ...solver, ...Object.fromEntries(names.map((name) => [name, now[name] - then[name]])) })
    .onConflict(['game', 'member_id'])
    .merge(Object.fromEntries(names.map((name) => [name, trx.raw(`${name} + excluded.${name}`)])));
}

/** A rating is not stored: it is the one carried over, or the start, plus what each solve added. */
export async function readStanding(db: Knex, solver: Solver) {
  // Beside a MAX, SQLite takes the other columns from the row that has it.
  const carried = await db('puzzle_carried')
    .where(solver)
    .first<{ count: number; rating: number | null }>(
      db.raw('COUNT(*) AS count, MAX(source_id), rating_after AS rating'),
    );
  const { solved, rated, proved, gained } =
    (await db('puzzle_totals').where(solver).first<Totals | undefined>()) ?? NO_TOTALS;
  const rating = Math.max(FLOOR_RATING, (carried.rating ?? START_RATING) + gained);
  return { rating, rated: carried.count + rated, solved, proved };
}

/** How many of the latest solves it takes to hold every one that a result after this one has touched. */
async function countTouched(db: Knex, solver: Solver, resultId: number): Promise<number> {
  const touched = db('puzzle_results')
    .where('id', '>', resultId)
    // A plus keeps SQLite from searching by that column, which would read the whole history.
    .whereRaw('+member_id = :member_id AND +game = :game', { ...solver })
    .select('puzzle_id');
  const earliest = solvesOf(db, solver).whereIn('puzzle_id', touched).select(db.raw('MIN(+id)'));
  const later = solvesOf(db, solver).where('id', '>=', earliest);
  return (await later.first<{ count: number }>(db.raw('COUNT(*) AS count'))).count;
}

/** A device that has an earlier answer is sent only what has changed since. A start or a restore ends every mark. */
export function readProgress(
  { db, matches: { epoch } }: Services,
  game: PuzzleGame,
  member_id: string,
  { mark = '', known = 0 }: Read<'GET /:game/me', 'query'>,
): Promise<PuzzleProgress> {
  const solver = { member_id, game: game.id };
  const [markedIn, resultId] = mark.split('.');
  return db.read.transaction(async (trx) => {
    const { rating, rated, solved } = await readStanding(trx, solver);
    const { last } = await trx('puzzle_results').first<{ last: number | null }>(trx.raw('MAX(id) AS last'));
    const untouched =
      markedIn === epoch ? solved - (await countTouched(trx, solver, Number(resultId) || 0)) : 0;
    const kept = Math.max(0, Math.min(known, untouched));
    const newest = solvesOf(trx, solver).orderBy('puzzle_solves.id', 'desc');
    const solves = (await readSolves(kept > 0 ? newest.limit(solved - kept) : newest)).reverse();
    const progress = { rating, rated, solves, kept, mark: `${epoch}.${last ?? 0}` };
    if (kept > 0) return progress;
    return {
      ...progress,
      levels: Object.fromEntries(game.levels.map((level) => [level.id, tallyOf(progress, level)])),
    };
  });
}
