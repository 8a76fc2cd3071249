import type { Knex } from 'knex';
import type { Transaction } from '../db/database.js';
import { cut, newId } from '../support/text.js';
import { iso } from '../support/time.js';
import { COOKIE_LIFE } from './cookies.js';
import { hashOf, newToken } from './tokens.js';

const MAX_DEVICES = 50;
const MAX_USER_AGENT = 300;

export interface SessionRow {
  id: string;
  token_hash: string;
  member_id: string;
  user_agent: string;
  created_at: string;
  last_seen_at: string;
}

const sessions = (db: Knex) => db<SessionRow>('household_sessions');
const liveSessions = (db: Knex, now: number) =>
  sessions(db).where('last_seen_at', '>', iso(now - COOKIE_LIFE));

export const findSession = (db: Knex, token: string, now: number): Promise<SessionRow | undefined> =>
  liveSessions(db, now)
    .where({ token_hash: hashOf(token) })
    .first();

/** A member's id for each of their devices. */
export const signedInMembers = (db: Knex, now: number): Promise<string[]> =>
  liveSessions(db, now).pluck('member_id');

/** Gives the new session's token. Past the limit, the device that was seen longest ago is signed out. */
export async function openSession(trx: Transaction, memberId: string, userAgent: string, now: number) {
  const token = newToken();
  const own = () => sessions(trx).where({ member_id: memberId });
  const kept = own()
    .orderBy('last_seen_at', 'desc')
    .limit(MAX_DEVICES - 1)
    .select('id');
  await own().whereNotIn('id', kept).delete();
  await sessions(trx).insert({
    id: newId(),
    token_hash: hashOf(token),
    member_id: memberId,
    user_agent: cut(userAgent, MAX_USER_AGENT),
    created_at: iso(now),
    last_seen_at: iso(now),
  });
  return token;
}

export async function renewSession(trx: Transaction, id: string, now: number): Promise<void> {
  await sessions(trx)
    .where({ id })
    .update({ last_seen_at: iso(now) });
}

/** Gives the id of the session that it closed, if there was one. */
export async function closeSession(trx: Transaction, token: string | undefined): Promise<string | undefined> {
  const session = token
    ? await sessions(trx)
        .where({ token_hash: hashOf(token) })
        .first('id')
    : undefined;
  if (session) await sessions(trx).where({ id: session.id }).delete();
  return session?.id;
}
