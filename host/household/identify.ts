import type { Transaction } from '../db/database.js';
import type { Context, Identity } from '../http/context.js';
import { Refusal } from '../http/refusal.js';
import type { Services } from '../services.js';
import { HOUR, iso, MINUTE } from '../support/time.js';
import { guestCookie, sessionCookie } from './cookies.js';
import { findGuestLink, guestLinks } from './guest-links.js';
import { findMember } from './roster.js';
import { changeSession, HOUSEHOLD_TABLES, recalledSession, type SessionRow } from './sessions.js';

const RENEW_EVERY = HOUR;
const SEE_GUEST_EVERY = 5 * MINUTE;

export type DoorServices = Pick<Services, 'config' | 'db' | 'events' | 'log' | 'now'>;

export const signedOut = (): Refusal =>
  new Refusal(401, 'household-signed-out', 'This device is not signed in. Ask for a join link.');

/** A disk that cannot be written still lets people in. */
export const noteVisit = ({ db, log }: DoorServices, work: (trx: Transaction) => PromiseLike<unknown>) =>
  db.write(work).catch((err: unknown) => log.error({ err }, 'Could not note a visit'));

async function identifyMember(services: DoorServices, ctx: Context, device: SessionRow): Promise<Identity> {
  const now = services.now();
  const { locked, member_id } = device;
  const member = locked
    ? undefined
    : await services.db.recall(HOUSEHOLD_TABLES, `member ${member_id}`, (db) => findMember(db, member_id));
  if (!member) throw signedOut();
  // Another tab has switched member, and this one must not save its results or move under the new name.
  const believed = ctx.get('X-Playing-As');
  if (believed && believed !== encodeURIComponent(member.id)) {
    throw new Refusal(401, 'household-switched', 'Someone else is playing on this device now.');
  }
  const token = sessionCookie.read(ctx);
  if (token && now - Date.parse(device.last_seen_at) >= RENEW_EVERY) {
    sessionCookie.write(ctx, token);
    await noteVisit(services, (trx) => changeSession(trx, device.id, { last_seen_at: iso(now) }));
  }
  const onTv = device.kind === 'tv';
  const { id, name, role, lang, theme } = member;
  return { user: { id, name, role: onTv ? 'member' : role, lang, theme }, sessionId: device.id, onTv };
}

async function identifyGuest(services: DoorServices, ctx: Context, token: string): Promise<Identity> {
  const now = services.now();
  const link = await findGuestLink(services.db.read, token, now);
  const inviter = typeof link === 'object' && (await findMember(services.db.read, link.member_id));
  if (!inviter) throw new Refusal(401, 'guest-link-dead', 'This link no longer works.', { guest: true });
  if ((link.last_seen_at ?? '') <= iso(now - SEE_GUEST_EVERY)) {
    const seen = { last_seen_at: iso(now), last_ip: ctx.state.ip };
    await noteVisit(services, (trx) => guestLinks(trx).where({ id: link.id }).update(seen));
  }
  const { guest_id: id, guest_name: name, match_id: guestMatch } = link;
  return {
    user: { id, name, role: 'guest', lang: inviter.lang, theme: 'system', guestMatch },
    sessionId: link.id,
    expiresAt: Date.parse(link.expires_at),
  };
}

/** A family's session always wins over a guest link that was opened in the same browser. */
export async function identify(services: DoorServices, ctx: Context): Promise<Identity> {
  const device = await recalledSession(services.db, ctx, services.now());
  if (device) return identifyMember(services, ctx, device);
  const guestToken = guestCookie.read(ctx);
  if (guestToken) return identifyGuest(services, ctx, guestToken);
  throw signedOut();
}
