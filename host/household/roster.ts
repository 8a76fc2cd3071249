import type { Knex } from 'knex';
import type { Transaction } from '../db/database.js';
import { Refusal } from '../http/refusal.js';
import { newId } from '../support/text.js';
import { iso } from '../support/time.js';
import type { HouseholdMember } from '../wire/index.js';

export const MAX_MEMBER_NAME = 60;
const MAX_MEMBERS = 200;

export interface MemberRow extends Omit<HouseholdMember, 'devices'> {
  theme: string;
  created_at: string;
  removed_at: string | null;
}

const roster = (db: Knex) => db<MemberRow>('household_members').whereNull('removed_at');

export const listMembers = (db: Knex): Promise<MemberRow[]> => roster(db).orderByRaw('created_at, rowid');

export const findMember = (db: Knex, id: string): Promise<MemberRow | undefined> =>
  roster(db).where({ id }).first();

export const hasAdmin = async (db: Knex): Promise<boolean> =>
  (await roster(db).where({ role: 'admin' }).first('id')) !== undefined;

const sameName = (a: string, b: string) => a.normalize().toLowerCase() === b.normalize().toLowerCase();

export async function addMember(
  trx: Transaction,
  person: Pick<MemberRow, 'name' | 'role' | 'lang'>,
  now: number,
): Promise<MemberRow> {
  const others = await listMembers(trx);
  if (others.length >= MAX_MEMBERS) {
    throw new Refusal(409, 'household-full', `A household has at most ${MAX_MEMBERS} members.`);
  }
  if (others.some(({ name }) => sameName(name, person.name))) {
    throw new Refusal(409, 'name-taken', 'Someone in the family already has that name.');
  }
  const member = { ...person, id: `m_${newId()}`, theme: 'system', created_at: iso(now), removed_at: null };
  await trx<MemberRow>('household_members').insert(member);
  return member;
}
