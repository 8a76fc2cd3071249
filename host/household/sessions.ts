import type { Knex } from 'knex';
import type { Clock } from '../clock/clock.js';
import { deleteOld } from '../clock/delete-old.js';
import type { Transaction } from '../db/database.js';
import type { Context } from '../http/context.js';
import { cut, newId } from '../support/text.js';
import { iso } from '../support/time.js';
import type { DeviceKind } from '../wire/index.js';
import { COOKIE_LIFE, sessionCookie } from './cookies.js';
import { requireAdminPins } from './pins.js';
import { hashOf, newToken } from './tokens.js';

const MAX_DEVICES = 50;
export const MAX_USER_AGENT = 300;

/** A device. The members enrolled on it take turns, and `member_id` is playing unless it is locked. */
export interface SessionRow {
  id: string;
  token_hash: string;
  kind: DeviceKind;
  member_id: string;
  locked: 0 | 1;
  user_agent: string;
  created_at: string;
  last_seen_at: string;
}

export interface Enrolment {
  session_id: string;
  member_id: string;
}

export const sessions = (db: Knex) => db<SessionRow>('household_sessions');
export const enrolments = (db: Knex) => db<Enrolment>('household_enrolments');

/** The device that a request comes from, if it has joined. */
export async function sessionOf(db: Knex, ctx: Context): Promise<SessionRow | undefined> {
  const token = sessionCookie.read(ctx);
  if (!token) return undefined;
  return sessions(db)
    .where({ token_hash: hashOf(token) })
    .first();
}

export const enrolledOn = (db: Knex, sessionId: string): Promise<string[]> =>
  enrolments(db).where({ session_id: sessionId }).orderByRaw('rowid').pluck('member_id');

export async function changeSession(
  trx: Transaction,
  id: string,
  change: Partial<SessionRow>,
): Promise<void> {
  await sessions(trx).where({ id }).update(change);
}

export async function closeSession(trx: Transaction, id: string): Promise<void> {
  await sessions(trx).where({ id }).delete();
}

/** Signs a member out of a device. It then waits for one of the others to be picked, or with none is closed. */
export async function unenrol(trx: Transaction, { session_id: id, member_id }: Enrolment): Promise<void> {
  await enrolments(trx).where({ session_id: id, member_id }).delete();
  if ((await enrolledOn(trx, id)).length === 0) await closeSession(trx, id);
  else await sessions(trx).where({ id, member_id }).update({ locked: 1 });
}

/** Past the limit, the member is signed out of their device that was seen longest ago. */
export async function enrol(trx: Transaction, sessionId: string, memberId: string): Promise<void> {
  const own = { member_id: memberId };
  const others = await sessions(trx)
    .whereIn('id', enrolments(trx).where(own).whereNot({ session_id: sessionId }).select('session_id'))
    .orderBy('last_seen_at', 'desc')
    .pluck('id');
  for (const id of others.slice(MAX_DEVICES - 1)) await unenrol(trx, { ...own, session_id: id });
  await enrolments(trx)
    .insert({ ...own, session_id: sessionId })
    .onConflict()
    .ignore();
  await requireAdminPins(trx);
}

export interface Admission {
  members: readonly [string, ...string[]];
  kind: DeviceKind;
  userAgent: string;
  /** A device whose members stay, beside the new ones. */
  shared?: SessionRow;
}

/** Lets members in on a device, and gives its id and new token. One member starts playing; of several, one is picked. */
export async function admit(trx: Transaction, admission: Admission, now: number) {
  const { members, kind, userAgent, shared } = admission;
  const token = newToken();
  const id = shared?.id ?? newId();
  const state = {
    token_hash: hashOf(token),
    member_id: members[0],
    locked: members.length > 1 ? 1 : 0,
    user_agent: cut(userAgent, MAX_USER_AGENT),
    last_seen_at: iso(now),
  } as const;
  if (shared) await changeSession(trx, id, state);
  else await sessions(trx).insert({ ...state, id, kind, created_at: iso(now) });
  for (const member of members) await enrol(trx, id, member);
  return { id, token };
}

/** Only this ends a session by age, so that no wrong date keeps a device out. */
export const sweepSessions = (trx: Transaction, clock: Clock): Promise<void> =>
  deleteOld(() => sessions(trx), 'last_seen_at', COOKIE_LIFE, clock);
