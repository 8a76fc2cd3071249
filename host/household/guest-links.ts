import type { Knex } from 'knex';
import type { Clock } from '../clock/clock.js';
import { deleteOld } from '../clock/delete-old.js';
import type { Transaction } from '../db/database.js';
import { fromJson } from '../db/json.js';
import { DAY, iso } from '../support/time.js';
import type { GuestInvite } from '../wire/index.js';
import { isRetired, REMEMBERED_FOR } from './links.js';
import { hashOf } from './tokens.js';

export const GUEST_PAGE = '/games/guest/';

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
  renewed_at: string | null;
  expires_at: string;
  revoked_at: string | null;
  opened_count: number;
  first_opened_at: string | null;
  last_seen_at: string | null;
  last_ip: string | null;
}

export const guestLinks = (db: Knex) => db<GuestLinkRow>('household_guest_links');

const LISTED = [
  'id',
  'guest_id',
  'guest_name',
  'game',
  'match_id',
  'member_id',
  'created_at',
  'renewed_at',
  'expires_at',
  'revoked_at',
  'opened_count',
  'first_opened_at',
  'last_seen_at',
  'last_ip',
] as const;
type ListedLink = Pick<GuestLinkRow, (typeof LISTED)[number]>;

/** They come as one JSON value, since the driver is slow to build rows this wide. */
export async function newestLinks(
  db: Knex,
  wanted: Partial<GuestLinkRow>,
  most: number,
): Promise<ListedLink[]> {
  const newest = guestLinks(db)
    .select('rowid as place', ...LISTED)
    .where(wanted)
    .orderBy('rowid', 'desc')
    .limit(most);
  const link = `json_object(${LISTED.map((name) => `'${name}', ${name}`).join(', ')})`;
  const row = await db
    .from(newest.as('newest'))
    .first<{ links: string }>(db.raw(`json_group_array(${link} ORDER BY place DESC) AS links`));
  return fromJson(row.links);
}

const issuedAt = ({ renewed_at, created_at }: ListedLink) => Date.parse(renewed_at ?? created_at);
const lifeOf = (link: ListedLink) => Date.parse(link.expires_at) - issuedAt(link);

export const timeLeftOf = (link: ListedLink, clock: Clock): number =>
  lifeOf(link) - clock.age(issuedAt(link));

export const stateOf = (link: ListedLink, clock: Clock): GuestInvite['state'] =>
  link.revoked_at ? 'revoked' : timeLeftOf(link, clock) <= 0 ? 'expired' : 'live';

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
export async function findGuestLink(db: Knex, token: string, clock: Clock) {
  const link = await guestLinks(db)
    .where({ token_hash: hashOf(token) })
    .first();
  if (link) return stateOf(link, clock) === 'live' ? link : 'dead';
  return (await isRetired(db, token)) ? 'dead' : 'unknown';
}

/** Gives their ids. */
export async function revokeLinksOf(trx: Transaction, memberId: string, now: number): Promise<string[]> {
  const unrevoked = () => guestLinks(trx).where({ member_id: memberId, revoked_at: null });
  const ids = await unrevoked().pluck('id');
  await unrevoked().update({ revoked_at: iso(now) });
  return ids;
}

export async function sweepGuestLinks(trx: Transaction, clock: Clock): Promise<void> {
  await deleteOld(() => guestLinks(trx), 'revoked_at', REMEMBERED_FOR, clock);
  const all = await guestLinks(trx);
  const old = all.filter((link) => clock.sureAge(issuedAt(link)) > lifeOf(link) + REMEMBERED_FOR);
  for (const { id } of old) await guestLinks(trx).where({ id }).delete();
}

export const inviteOf = (link: ListedLink, inviterName: string, clock: Clock): GuestInvite => ({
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
  state: stateOf(link, clock),
});
