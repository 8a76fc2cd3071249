import type { Transaction } from '../db/database.js';

/** A row of isputnik.games' `crossmath_results`. */
export interface CarriedResult {
  id: number;
  member_id: string;
  puzzle_id: string;
  level: string;
  hints: number;
  seconds: number | null;
  best_seconds: number | null;
  rating_before: number;
  rating_after: number;
  finished_at: string;
}

/**
 * Takes over results from another set of puzzles. They set each member's rating and count towards its K,
 * but solve nothing here, though their ids look like ours. The members must be on record. A row that was
 * carried before is left alone.
 */
export async function carryOverResults(trx: Transaction, game: string, rows: readonly CarriedResult[]) {
  for (const row of rows) {
    const { id, member_id, puzzle_id, level, hints, seconds, best_seconds } = row;
    const { rating_before, rating_after, finished_at } = row;
    await trx('puzzle_carried')
      .insert({
        ...{ game, source_id: id, member_id, puzzle_id, level, hints, seconds, best_seconds },
        ...{ rating_before, rating_after, finished_at },
      })
      .onConflict()
      .ignore();
  }
}
