import type { Knex } from 'knex';
import type { Transaction } from '../db/database.js';
import { Refusal } from '../http/refusal.js';
import { newId } from '../support/text.js';
import { iso } from '../support/time.js';
import { MAX_MEMBERS, type HouseholdMember, type MemberChange, type Person } from '../wire/index.js';

export interface MemberRow extends Omit<HouseholdMember, 'child' | 'devices' | 'hasPin'> {
  created_at: string;
  removed_at: string | null;
}

/** Removed members too: their rows stay, so that a restore cannot bring them back. */
export const everyMember = (db: Knex) => db<MemberRow>('household_members');
const roster = (db: Knex) => everyMember(db).whereNull('removed_at');

export const personOf = ({ id, name }: Person): Person => ({ id, name });

export const listMembers = (db: Knex): Promise<MemberRow[]> => roster(db).orderByRaw('created_at, rowid');

export const findMember = (db: Knex, id: string): Promise<MemberRow | undefined> =>
  roster(db).where({ id }).first();

export async function requireMember(db: Knex, id: string): Promise<MemberRow> {
  const member = await findMember(db, id);
  if (!member) throw new Refusal(404, 'no-such-member', 'There is no such member.');
  return member;
}

export const hasAdmin = async (db: Knex): Promise<boolean> =>
  (await roster(db).where({ role: 'admin' }).first('id')) !== undefined;

export const sameName = (a: string, b: string): boolean =>
  a.normalize().toLowerCase() === b.normalize().toLowerCase();

function refuseNamesake(others: MemberRow[], wanted: string): void {
  if (others.some(({ name }) => sameName(name, wanted))) {
    throw new Refusal(409, 'name-taken', 'Someone in the family already has that name.');
  }
}

export async function addMember(
  trx: Transaction,
  person: Pick<MemberRow, 'name' | 'role' | 'lang'>,
  now: number,
): Promise<MemberRow> {
  const others = await listMembers(trx);
  if (others.length >= MAX_MEMBERS) {
    throw new Refusal(409, 'household-full', `A household has at most ${MAX_MEMBERS} members.`);
  }
  refuseNamesake(others, person.name);
  const member = { ...person, id: `m_${newId()}`, theme: 'system', created_at: iso(now), removed_at: null };
  await everyMember(trx).insert(member);
  return member;
}

/** Changes or removes a member, unless that would leave the household without an admin. */
export async function changeMember(
  trx: Transaction,
  id: string,
  change: Omit<MemberChange, 'child'> & { removed_at?: string },
): Promise<MemberRow> {
  const changed = { ...(await requireMember(trx, id)), ...change };
  const others = (await listMembers(trx)).filter((other) => other.id !== id);
  if (change.name) refuseNamesake(others, change.name);
  await everyMember(trx).where({ id }).update(changed);
  if (!(await hasAdmin(trx))) {
    throw new Refusal(409, 'last-admin', 'The family needs an admin. Make someone else one first.');
  }
  return changed;
}
