import type { Knex } from 'knex';
import type { Database, Transaction } from '../db/database.js';
import { fromJson } from '../db/json.js';
import type { ArcadeRow, ArcadeRun } from '../wire/index.js';
import type { CheckedRun } from '../workers/check-run.js';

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
  await trx('arcade_totals')
    .insert({ game: run.game, variant: run.variant, member_id: memberId, played: 1 })
    .onConflict(['game', 'variant', 'member_id'])
    .merge({ played: trx.raw('played + 1') });
}

/** What a member's key stands for, if they have used it. */
export async function runByKey(db: Knex, memberId: string, key: string) {
  const [found] = await db.raw<{ run: number; score: number; best: number }[]>(
    `SELECT id AS run, score,
      (SELECT MAX(score) FROM arcade_runs
        WHERE member_id = own.member_id AND game = own.game AND variant = own.variant) AS best
    FROM arcade_runs own WHERE member_id = ? AND key = ?`,
    [memberId, key],
  );
  return found;
}

/** A seed is drawn anew for each run, so only a program that fixes its seed has more. */
const MOST_COMPARED = 10;

/** The best stored runs that began as this one does. */
export const runsOnSeed = (db: Knex, { game, variant, seed }: Pick<ArcadeRun, 'game' | 'variant' | 'seed'>) =>
  db('arcade_replays')
    .join('arcade_runs', 'id', 'run_id')
    .where({ seed, game, variant })
    .orderBy([{ column: 'score', order: 'desc' }, 'id'])
    .limit(MOST_COMPARED)
    .select<{ memberId: string; key: string; ticks: number; log: string }[]>(
      'member_id as memberId',
      'key',
      'ticks',
      'log',
    );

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

// Both give each member's count of runs in a variant, and the id of the best, from an index alone.
const OWN_RUNS = `arcade_runs WHERE member_id = total.member_id AND game = total.game AND variant = total.variant`;
const EARLIEST = 'finished_at, id LIMIT 1';
const EVER = `SELECT played, (SELECT id FROM ${OWN_RUNS} ORDER BY score DESC, ${EARLIEST}) AS best_id
  FROM arcade_totals total`;
// A plus keeps SQLite from going down the scores of all time.
const SINCE = `SELECT (SELECT COUNT(*) FROM ${OWN_RUNS} AND finished_at >= :since) AS played,
    (SELECT id FROM ${OWN_RUNS} AND finished_at >= :since ORDER BY +score DESC, ${EARLIEST}) AS best_id
  FROM arcade_totals total`;

/** Each member's best in each variant, highest first; ever, with no `since`. Of equal scores the earlier leads. */
export function bestsSince(db: Database, since?: string): Promise<ArcadeRow[]> {
  return db.read.raw<ArcadeRow[]>(
    `SELECT members.id, name, game, variant, score AS best, played, finished_at AS at, run_id AS run
    FROM (${since ? SINCE : EVER})
    CROSS JOIN arcade_runs top ON top.id = best_id
    JOIN members ON members.id = member_id
    LEFT JOIN arcade_replays ON run_id = top.id
    ORDER BY best DESC, at, top.id`,
    { since: since ?? null },
  );
}
