import type { Knex } from 'knex';
import { arcadeAwards } from '../../engine/arcade/awards.js';
import type { ScoredRun } from '../../engine/arcade/score-award.js';
import { awardsEarned } from '../../engine/core/award.js';
import { puzzleAwards } from '../../engine/puzzles/awards.js';
import { turnAwards } from '../../engine/turns/registry.js';
import type { Transaction } from '../db/database.js';
import type { AwardInfo, HeldAward, Person } from '../wire/index.js';
import type { Span } from './eligibility.js';

const METALS = ['bronze', 'silver', 'gold'];

export const CATALOGUE: readonly AwardInfo[] = Object.entries({
  ...turnAwards,
  ...puzzleAwards,
  ...arcadeAwards,
}).flatMap(([game, awards]) =>
  awards
    .map(({ id, metal }) => ({ id, game, metal }))
    .sort((a, b) => METALS.indexOf(a.metal) - METALS.indexOf(b.metal)),
);

/** An award is earned once, and dated by the earliest play that earned it. */
export async function grantAwards(trx: Transaction, memberId: string, ids: readonly string[], at: string) {
  if (ids.length === 0) return;
  await trx('awards')
    .insert(ids.map((award) => ({ member_id: memberId, award, earned_at: at })))
    .onConflict(['member_id', 'award'])
    .merge({ earned_at: trx.raw('MIN(earned_at, excluded.earned_at)') });
}

/** A score that came with no log to replay earns nothing. */
export async function awardRuns(trx: Transaction, [after, upTo]: Span): Promise<void> {
  const runs = await trx('arcade_runs')
    .join('arcade_replays', 'run_id', 'id')
    .whereBetween('id', [after + 1, upTo])
    .select<(ScoredRun & { game: string; member_id: string; finished_at: string })[]>(
      'game',
      'variant',
      'score',
      'member_id',
      'finished_at',
    );
  for (const run of runs) {
    await grantAwards(trx, run.member_id, awardsEarned(arcadeAwards, run.game, run), run.finished_at);
  }
}

export async function readAwards(db: Knex): Promise<HeldAward[]> {
  const held = await db('awards')
    .join('members', 'members.id', 'member_id')
    .orderBy(['earned_at', 'name'])
    .select<(Person & { award: string; at: string })[]>('members.id', 'name', 'award', 'earned_at as at');
  return CATALOGUE.map((info) => ({
    ...info,
    holders: held.filter(({ award }) => award === info.id).map(({ id, name, at }) => ({ id, name, at })),
  }));
}

export async function unannounced(db: Knex, memberId: string): Promise<AwardInfo[]> {
  const ids = await db('awards').where({ member_id: memberId, announced: false }).pluck<string[]>('award');
  return CATALOGUE.filter(({ id }) => ids.includes(id));
}
