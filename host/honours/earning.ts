import { isDeepStrictEqual } from 'node:util';
import type { Knex } from 'knex';
import { arcadeAwards } from '../../engine/arcade/awards.js';
import type { ScoredRun } from '../../engine/arcade/score-award.js';
import { awardsEarned } from '../../engine/core/award.js';
import { range } from '../../engine/core/lists.js';
import { puzzleAwards } from '../../engine/puzzles/awards.js';
import type { Solved } from '../../engine/puzzles/progress.js';
import type { Transaction } from '../db/database.js';
import { joinStreak } from '../puzzles/streaks.js';
import type { Services } from '../services/services.js';
import type { Derivation } from './derivation.js';
import type { Span } from './eligibility.js';

/** What one result has earned one member. */
export interface Earned {
  memberId: string;
  at: string;
  awards: readonly string[];
  challenge?: { game: string; date: string; moves: number };
}

/** A kind of result that earns awards. */
export interface AwardSource<Result> extends Omit<Derivation, 'prepare'> {
  read(db: Knex, span: Span): PromiseLike<Result[]>;
  judge(result: Result, services: Services): Promise<Earned[]> | Earned[];
}

/** An award is earned once, and dated by the earliest play that earned it. */
async function grant(
  trx: Transaction,
  { memberId: member_id, at, awards, challenge }: Earned,
): Promise<void> {
  for (const award of awards) {
    await trx('awards')
      .insert({ member_id, award, earned_at: at })
      .onConflict(['member_id', 'award'])
      .merge({ earned_at: trx.raw('MIN(earned_at, excluded.earned_at)') });
  }
  if (!challenge) return;
  await trx('challenge_wins')
    .insert({ ...challenge, member_id })
    .onConflict(['game', 'date', 'member_id'])
    .merge({ moves: trx.raw('MIN(moves, excluded.moves)') });
  await joinStreak(trx, 'challenge_wins', { game: challenge.game, date: challenge.date, member_id });
}

/** The one way that awards are granted: from stored results, when the awards are next read. */
export const awardsFrom = <Result>(kind: AwardSource<Result>): Derivation => ({
  source: kind.source,
  batch: kind.batch,
  async prepare(services, span) {
    const results = await kind.read(services.db.read, span);
    const earned: Earned[] = [];
    for (const result of results) earned.push(...(await kind.judge(result, services)));
    return async (trx) => {
      // A restore may have put other results under these ids.
      if (!isDeepStrictEqual(await kind.read(trx, span), results)) return false;
      for (const each of earned) await grant(trx, each);
      return true;
    };
  },
});

type Played = Pick<Earned, 'memberId' | 'at'> & { game: string };
const PLAYED = ['game', 'member_id as memberId', 'finished_at as at'];

/** A score that came with no log to replay earns nothing. */
export const runs: AwardSource<Played & ScoredRun> = {
  source: 'arcade_runs',
  batch: 500,
  read: (db, [after, upTo]) =>
    db('arcade_runs')
      .join('arcade_replays', 'run_id', 'id')
      .whereBetween('id', [after + 1, upTo])
      .select<(Played & ScoredRun)[]>(...PLAYED, 'variant', 'score'),
  judge: (run) => [{ ...run, awards: awardsEarned(arcadeAwards, run.game, run) }],
};

type PuzzleResult = Played & { id: number; puzzle: string };

/** The sender's solves as they stood after a result: all of them, or only that of its own puzzle. */
async function solvesAfter(db: Knex, result: PuzzleResult, which: 'all' | 'own'): Promise<Solved['solves']> {
  // Beside a MAX, SQLite takes the other columns from the row that has it.
  const latest = await db.raw<{ id: string; hints: number; tries: number; proved: number; stars: number }[]>(
    `SELECT puzzle_id AS id, hints, proved, stars, MAX(id), (
      SELECT tries FROM puzzle_solves solve
      WHERE (solve.game, solve.member_id, solve.puzzle_id) = (result.game, result.member_id, result.puzzle_id)
    ) AS tries FROM puzzle_results result
    WHERE member_id = :memberId AND game = :game AND result.id <= :id ${which === 'own' ? 'AND puzzle_id = :puzzle' : ''}
    GROUP BY puzzle_id`,
    { ...result },
  );
  return latest.map((solve) => ({ ...solve, proved: solve.proved === 1 }));
}

/** More solves than any award asks for. */
const PLENTY = 1000;

/** The other solves are read only while this one counts towards an award that its sender lacks, which is not for long. */
async function solvesToJudge(db: Knex, result: PuzzleResult): Promise<Solved['solves']> {
  const own = await solvesAfter(db, result, 'own');
  const inReach = awardsEarned(puzzleAwards, result.game, { solves: range(PLENTY).flatMap(() => own) });
  const held = await db('awards')
    .where({ member_id: result.memberId })
    .whereIn('award', inReach)
    .pluck('award');
  return held.length < inReach.length ? solvesAfter(db, result, 'all') : own;
}

/** Each result is judged with what its sender had solved by then. */
export const puzzles: AwardSource<Played & Solved> = {
  source: 'puzzle_results',
  batch: 20,
  async read(db, [after, upTo]) {
    const results = await db('puzzle_results')
      .whereBetween('id', [after + 1, upTo])
      .select<PuzzleResult[]>(...PLAYED, 'id', 'puzzle_id as puzzle');
    return Promise.all(
      results.map(async (result) => ({ ...result, solves: await solvesToJudge(db, result) })),
    );
  },
  judge: (result) => [{ ...result, awards: awardsEarned(puzzleAwards, result.game, result) }],
};
