import { ECDH } from 'node:crypto';
import type { Knex } from 'knex';
import { householdAdmins } from '../child-store/store.js';
import type { Database, Transaction } from '../db/database.js';
import { newId } from '../support/text.js';

export const MAX_SUBSCRIPTIONS = 20;

/** A member on a device. The members of a shared device have one each, with the same endpoint. */
export interface Subscription {
  id: string;
  member_id: string;
  session_id: string | null;
  endpoint: string;
  p256dh: string;
  auth: string;
  /** Of the page that made it. */
  origin: string;
  lang: string;
  /** As of the member's last visit with any subscribed device. */
  is_admin: 0 | 1;
}

export interface Recipient extends Subscription {
  /** The member who played last on its device, in a household. */
  player: string | null;
  isShared: 0 | 1;
}

export const subscriptions = (db: Knex) => db<Subscription>('push_subscriptions');

export function isPublicKey(p256dh: string): boolean {
  try {
    return Boolean(ECDH.convertKey(p256dh, 'prime256v1', 'base64url'));
  } catch {
    return false;
  }
}

const remembered = new WeakMap<Database, { generation: number; byMember: Promise<Map<string, string[]>> }>();

async function idsByMember(db: Knex): Promise<Map<string, string[]>> {
  const byMember = new Map<string, string[]>();
  for (const { id, member_id } of await subscriptions(db).select('id', 'member_id'))
    byMember.set(member_id, [...(byMember.get(member_id) ?? []), id]);
  return byMember;
}

/** The ids of each member's subscriptions. Every move asks, so they are remembered until something else is written. */
export function subscribers(db: Database): Promise<Map<string, string[]>> {
  const known = remembered.get(db);
  if (known?.generation === db.generation) return known.byMember;
  const byMember = idsByMember(db.read);
  remembered.set(db, { generation: db.generation, byMember });
  byMember.catch(() => remembered.delete(db));
  return byMember;
}

/** Behind the gateway there is no roster, so the host knows an admin by their subscription. */
export async function adminsToTell(db: Knex): Promise<string[]> {
  const admins = await householdAdmins(db).pluck<string[]>('id');
  return admins.length > 0 ? admins : subscriptions(db).where({ is_admin: 1 }).distinct().pluck('member_id');
}

const RECIPIENT = `SELECT own.id, own.member_id, session_id, endpoint, p256dh, auth, origin, is_admin,
    COALESCE(member.lang, own.lang) AS lang, device.member_id AS player,
    (SELECT COUNT(*) > 1 FROM household_enrolments WHERE session_id = device.id) AS isShared
  FROM push_subscriptions AS own
    LEFT JOIN household_sessions AS device ON device.id = own.session_id
    LEFT JOIN household_members AS member ON member.id = device.member_id AND member.id = own.member_id
  WHERE own.id = ?`;

/** `undefined` once it has ended, and while its device is switched to someone else, who could not open the match. */
export async function recipientAt(db: Knex, id: string): Promise<Recipient | undefined> {
  const [found] = await db.raw<Recipient[]>(RECIPIENT, [id]);
  return found && (found.player ?? found.member_id) === found.member_id ? found : undefined;
}

/** A page repeats this at each start. Past the limit, the member's device that did so longest ago loses its own. */
export async function subscribe(trx: Transaction, wanted: Omit<Subscription, 'id'>): Promise<void> {
  const { endpoint, member_id, session_id, is_admin } = wanted;
  const same = await subscriptions(trx).where({ endpoint, member_id }).first('id');
  // Only the members of one household device share an endpoint, and a device has only one.
  await subscriptions(trx)
    .where({ endpoint })
    .whereRaw('NOT COALESCE(session_id = ? AND member_id <> ?, 0)', [session_id, member_id])
    .delete();
  if (session_id) await subscriptions(trx).where({ session_id }).whereNot({ endpoint }).delete();
  const older = await subscriptions(trx).where({ member_id }).orderByRaw('rowid DESC').pluck('id');
  await subscriptions(trx)
    .whereIn('id', older.slice(MAX_SUBSCRIPTIONS - 1))
    .delete();
  await subscriptions(trx).where({ member_id }).update({ is_admin });
  await subscriptions(trx).insert({ ...wanted, id: same?.id ?? newId() });
}
