import type { Knex } from 'knex';
import type { Transaction } from '../db/database.js';
import { DAY, iso } from '../support/time.js';
import type { GuestInvite } from '../wire/index.js';
import { REMEMBERED_FOR } from './links.js';
import { hashOf } from './tokens.js';

export const GUEST_PAGE = '/games/guest/';
export const LONGEST_DAYS = 14;

export interface GuestLinkRow {
  id: string;
  token_hash: string;
  guest_id: string;
  guest_name: string;
  game: string;
  match_id: string;
  /** The inviter. */
  member_id: string;
  created_at: string;
  expires_at: string;
  revoked_at: string | null;
  opened_count: number;
  first_opened_at: string | null;
  last_seen_at: string | null;
  last_ip: string | null;
}

export const guestLinks = (db: Knex) => db<GuestLinkRow>('household_guest_links');
const retiredTokens = (db: Knex) =>
  db<{ token_hash: string; retired_at: string }>('household_retired_tokens');

export const stateOf = ({ revoked_at, expires_at }: GuestLinkRow, now: number): GuestInvite['state'] =>
  revoked_at ? 'revoked' : expires_at <= iso(now) ? 'expired' : 'live';

/** The columns of a link that nobody has opened yet. */
export const freshToken = (token: string, days: number, now: number) => ({
  token_hash: hashOf(token),
  expires_at: iso(now + days * DAY),
  opened_count: 0,
  first_opened_at: null,
  last_seen_at: null,
  last_ip: null,
});

/** A `dead` link once worked, so whoever holds it is no guesser. */
export async function findGuestLink(db: Knex, token: string, now: number) {
  const hashed = { token_hash: hashOf(token) };
  const link = await guestLinks(db).where(hashed).first();
  if (link) return stateOf(link, now) === 'live' ? link : 'dead';
  return (await retiredTokens(db).where(hashed).first()) ? 'dead' : 'unknown';
}

export async function retireToken(
  trx: Transaction,
  { token_hash }: GuestLinkRow,
  now: number,
): Promise<void> {
  await retiredTokens(trx).insert({ token_hash, retired_at: iso(now) });
}

/** Gives their ids. */
export async function revokeLinksOf(trx: Transaction, memberId: string, now: number): Promise<string[]> {
  const standing = () => guestLinks(trx).where({ member_id: memberId, revoked_at: null });
  const ids = await standing().pluck('id');
  await standing().update({ revoked_at: iso(now) });
  return ids;
}

export async function sweepGuestLinks(trx: Transaction, now: number): Promise<void> {
  const longAgo = iso(now - REMEMBERED_FOR);
  await guestLinks(trx).where('expires_at', '<', longAgo).orWhere('revoked_at', '<', longAgo).delete();
  await retiredTokens(trx).where('retired_at', '<', longAgo).delete();
}

export const inviteOf = (link: GuestLinkRow, inviterName: string, now: number): GuestInvite => ({
  id: link.id,
  guestId: link.guest_id,
  guestName: link.guest_name,
  game: link.game,
  matchId: link.match_id,
  createdBy: { id: link.member_id, name: inviterName },
  createdAt: link.created_at,
  expiresAt: link.expires_at,
  revokedAt: link.revoked_at,
  openedCount: link.opened_count,
  firstOpenedAt: link.first_opened_at,
  lastSeenAt: link.last_seen_at,
  lastIp: link.last_ip,
  state: stateOf(link, now),
});
