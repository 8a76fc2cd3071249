import type { Database, Transaction } from '../db/database.js';
import { fromJson } from '../db/json.js';
import type { ArcadeRow, ArcadeRun } from '../wire/index.js';
import type { CheckedRun } from './check.js';

export interface NewRun extends Omit<CheckedRun, 'replay'> {
  memberId: string;
  key: string;
  finishedAt: string;
  /** `null` keeps a score that today's rules cannot replay. It counts on the boards, but cannot be watched. */
  replay: CheckedRun['replay'] | null;
}

interface RunRow {
  id: number;
  member_id: string;
  key: string;
  game: string;
  variant: string;
  score: number;
  ticks: number;
  finished_at: string;
}

export async function addRun(
  trx: Transaction,
  { memberId, finishedAt, replay, ...run }: NewRun,
): Promise<void> {
  const [id] = await trx('arcade_runs').insert({ ...run, member_id: memberId, finished_at: finishedAt });
  if (replay) await trx('arcade_replays').insert({ run_id: id, ...replay });
}

/** What a member's key stands for, if they have used it. */
export async function runByKey(db: Database, memberId: string, key: string) {
  const [found] = await db.read.raw<{ run: number; score: number; best: number }[]>(
    `SELECT id AS run, score,
      (SELECT MAX(score) FROM arcade_runs
        WHERE member_id = own.member_id AND game = own.game AND variant = own.variant) AS best
    FROM arcade_runs own WHERE member_id = ? AND key = ?`,
    [memberId, key],
  );
  return found;
}

export async function watchableRun(db: Database, id: number): Promise<ArcadeRun | undefined> {
  const [row] = await db.read.raw<(RunRow & { name: string; seed: number; log: string })[]>(
    `SELECT run.*, name, seed, log FROM arcade_runs run
      JOIN arcade_replays ON run_id = run.id JOIN members ON members.id = member_id WHERE run.id = ?`,
    [id],
  );
  if (!row) return undefined;
  const { game, variant, seed, score, ticks } = row;
  const member = { id: row.member_id, name: row.name };
  return {
    id,
    member,
    game,
    variant,
    seed,
    score,
    ticks,
    finishedAt: row.finished_at,
    log: fromJson(row.log),
  };
}

/** Each member's best in each variant, highest first. Of equal scores the earlier leads. */
export function bestsSince(db: Database, since: string): Promise<ArcadeRow[]> {
  return db.read.raw<ArcadeRow[]>(
    `WITH played AS (
      SELECT member_id, game, variant, COUNT(*) AS played FROM arcade_runs
      WHERE finished_at >= :since GROUP BY member_id, game, variant
    )
    SELECT members.id, name, top.game, top.variant, top.score AS best, played, top.finished_at AS at, run_id AS run
    FROM played
    JOIN arcade_runs top ON top.id = (
      SELECT id FROM arcade_runs
      WHERE member_id = played.member_id AND game = played.game AND variant = played.variant
        AND finished_at >= :since
      ORDER BY score DESC, finished_at, id LIMIT 1
    )
    JOIN members ON members.id = top.member_id
    LEFT JOIN arcade_replays ON run_id = top.id
    ORDER BY best DESC, at, top.id`,
    { since },
  );
}
