import type { Knex } from 'knex';
import { renderUnicodeCompact } from 'uqr';
import type { Clock } from '../clock/clock.js';
import { deleteOld } from '../clock/delete-old.js';
import type { Transaction } from '../db/database.js';
import { Refusal } from '../http/refusal.js';
import { DAY, iso } from '../support/time.js';
import { findMember, hasAdmin, type MemberRow } from './roster.js';
import { hashOf, newToken } from './tokens.js';

const LINK_LIFE = DAY;
// Until then, whoever opens an old link is told so, and is not taken for a guesser.
export const REMEMBERED_FOR = 30 * DAY;
export const WRONG_LINKS_A_MINUTE = 10;

interface LinkRow {
  token_hash: string;
  member_id: string | null;
  expires_at: string;
  used_at: string | null;
}

export interface MintedLink {
  /** The page that spends it. */
  path: string;
  expiresAt: string;
}

export interface OpenLink {
  /** Absent on a set-up link. */
  member?: MemberRow;
  expiresAt: string;
}

const links = (db: Knex) => db<LinkRow>('household_links');

const retiredTokens = (db: Knex) =>
  db<{ token_hash: string; retired_at: string }>('household_retired_tokens');

const mintedAt = ({ expires_at }: LinkRow) => Date.parse(expires_at) - LINK_LIFE;

const refusedLink = (status: number, reason: string, message: string) =>
  new Refusal(status, reason, message, { event: 'link.refused' });

export const unknownLink = (): Refusal =>
  refusedLink(404, 'link-unknown', 'This link is not known here. Check that all of it was copied.');

const expiredLink = () => refusedLink(410, 'link-expired', 'This link no longer works. Ask for a new one.');

export const isUnknownLink = (error: unknown): boolean =>
  error instanceof Refusal && error.reason === 'link-unknown';

/** Lines for a terminal: the link and its QR code. */
export const printedLink = (url: string): string[] => ['', url, '', renderUnicodeCompact(url, { border: 2 })];

/** Remembers a token that once worked. It is no longer a link, so no change of the date can bring it back. */
export async function retireToken(
  trx: Transaction,
  { token_hash }: { token_hash: string },
  now: number,
): Promise<void> {
  await retiredTokens(trx).insert({ token_hash, retired_at: iso(now) });
}

export const isRetired = async (db: Knex, token: string): Promise<boolean> =>
  (await retiredTokens(db)
    .where({ token_hash: hashOf(token) })
    .first()) !== undefined;

export async function endLinksOf(trx: Transaction, memberId: string | null, now: number): Promise<void> {
  const unused = () => links(trx).where({ member_id: memberId, used_at: null });
  for (const link of await unused()) await retireToken(trx, link, now);
  await unused().delete();
}

export async function sweepLinks(trx: Transaction, clock: Clock): Promise<void> {
  const all = await links(trx);
  const old = all.filter((link) => clock.sureAge(mintedAt(link)) > LINK_LIFE + REMEMBERED_FOR);
  for (const { token_hash } of old) await links(trx).where({ token_hash }).delete();
  await deleteOld(() => retiredTokens(trx), 'retired_at', REMEMBERED_FOR, clock);
}

/** A join link for a member, or with `null` a set-up link. It ends the one before it. */
export async function mintLink(trx: Transaction, memberId: string | null, now: number): Promise<MintedLink> {
  const token = newToken();
  const expiresAt = iso(now + LINK_LIFE);
  await endLinksOf(trx, memberId, now);
  await links(trx).insert({ token_hash: hashOf(token), member_id: memberId, expires_at: expiresAt });
  return { path: `/games/${memberId === null ? 'setup' : 'join'}/${token}`, expiresAt };
}

/** What a link would do if it were spent now, or a `Refusal` that says why it would not. */
export async function readLink(db: Knex, token: string, clock: Clock): Promise<OpenLink> {
  const link = await links(db)
    .where({ token_hash: hashOf(token) })
    .first();
  if (!link) throw (await isRetired(db, token)) ? expiredLink() : unknownLink();
  if (link.used_at) throw refusedLink(410, 'link-used', 'This link has been used. Ask for a new one.');
  const member = link.member_id === null ? undefined : await findMember(db, link.member_id);
  const stillWanted = link.member_id === null ? !(await hasAdmin(db)) : member !== undefined;
  if (!stillWanted || clock.age(mintedAt(link)) >= LINK_LIFE) throw expiredLink();
  return { member, expiresAt: link.expires_at };
}

export async function spendLink(trx: Transaction, token: string, clock: Clock): Promise<OpenLink> {
  const link = await readLink(trx, token, clock);
  await links(trx)
    .where({ token_hash: hashOf(token) })
    .update({ used_at: iso(clock.now()) });
  return link;
}
