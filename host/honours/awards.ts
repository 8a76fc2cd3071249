import type { Knex } from 'knex';
import { arcadeAwards } from '../../engine/arcade/awards.js';
import { puzzleAwards } from '../../engine/puzzles/awards.js';
import { turnAwards } from '../../engine/turns/registry.js';
import type { AwardInfo, HeldAward, Person } from '../wire/index.js';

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
