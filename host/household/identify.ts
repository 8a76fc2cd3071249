import type { Transaction } from '../db/database.js';
import type { Context, Identity } from '../http/context.js';
import { Refusal } from '../http/refusal.js';
import type { Services } from '../services/services.js';
import { HOUR, iso, MINUTE } from '../support/time.js';
import { guestCookie, sessionCookie } from './cookies.js';
import { heldLinks } from './guest-cookie.js';
import { guestLinks, timeLeftOf } from './guest-links.js';
import { findMember } from './roster.js';
import { changeSession } from './sessions.js';
import { hashOf } from './tokens.js';
import { identifyVisitor } from './visitors.js';
import { visitOf, type Visit } from './visits.js';

const RENEW_EVERY = HOUR;
const SEE_GUEST_EVERY = 5 * MINUTE;

export type DoorServices = Pick<
  Services,
  'activity' | 'clock' | 'config' | 'db' | 'events' | 'log' | 'now' | 'rooms'
>;

export const signedOut = (): Refusal =>
  new Refusal(401, 'household-signed-out', 'This device is not signed in. Ask for a join link.');

/** A disk that cannot be written still lets people in. */
export const noteVisit = ({ db, log }: DoorServices, work: (trx: Transaction) => PromiseLike<unknown>) =>
  db.write(work).catch((err: unknown) => log.error({ err }, 'Could not note a visit'));

/** What follows from others using the device too. It throws if the device has lain idle, and locks it. */
async function sharingOf(
  services: DoorServices,
  device: Visit,
): Promise<Pick<Identity, 'unproved' | 'locksIn' | 'isIdle'>> {
  const { activity } = services;
  const { id, kind, enrolled, pins } = device;
  const isShared = kind === 'tv' || enrolled > 1;
  if (!isShared || pins === 0) {
    // If it gains a lock, from here or from elsewhere, the idle time starts now.
    activity.note(id, 'touchedAt');
    return isShared && !activity.isProved(id) ? { unproved: 'no-pin' } : {};
  }
  const isIdle = () => activity.isIdle(id);
  if (isIdle()) {
    await noteVisit(services, (trx) => changeSession(trx, id, { locked: 1 }));
    throw signedOut();
  }
  return { isIdle, locksIn: activity.timeLeft(id), unproved: activity.isProved(id) ? undefined : 'has-pin' };
}

async function identifyMember(services: DoorServices, ctx: Context, device: Visit): Promise<Identity> {
  const { clock } = services;
  const { member_id: id, name, role, lang, theme } = device;
  if (device.locked || device.removed_at) throw signedOut();
  // Another tab has switched member, and this one must not save its results or move under the new name.
  const believed = ctx.get('X-Playing-As');
  if (believed && believed !== encodeURIComponent(id)) {
    throw new Refusal(401, 'household-switched', 'Someone else is playing on this device now.');
  }
  const sharing = await sharingOf(services, device);
  const token = sessionCookie.read(ctx);
  if (token && clock.age(device.last_seen_at) >= RENEW_EVERY) {
    sessionCookie.write(ctx, token);
    await noteVisit(services, (trx) => changeSession(trx, device.id, { last_seen_at: iso(clock.now()) }));
  }
  const onTv = device.kind === 'tv';
  const user = { id, name, role: onTv || sharing.locksIn === 0 ? 'member' : role, lang, theme };
  return { user, sessionId: device.id, onTv, ...sharing };
}

async function identifyGuest(services: DoorServices, ctx: Context): Promise<Identity> {
  const { clock } = services;
  const { live, chosen: link } = await heldLinks(services.db.read, ctx, clock);
  const inviter = link && (await findMember(services.db.read, link.member_id));
  if (!inviter) throw new Refusal(401, 'guest-link-dead', 'This link no longer works.', { guest: true });
  if (!link.last_seen_at || clock.age(link.last_seen_at) >= SEE_GUEST_EVERY) {
    const seen = { last_seen_at: iso(clock.now()), last_ip: ctx.state.ip };
    await noteVisit(services, (trx) => guestLinks(trx).where({ id: link.id }).update(seen));
  }
  const otherMatches = [];
  for (const { match_id: id, game, member_id } of live.filter((other) => other !== link))
    otherMatches.push({ id, game, from: (await findMember(services.db.read, member_id))?.name ?? '' });
  const { guest_id: id, guest_name: name, match_id: guestMatch } = link;
  return {
    user: { id, name, role: 'guest', lang: inviter.lang, theme: 'system', guestMatch },
    sessionId: link.id,
    ...(otherMatches.length > 0 && { otherMatches }),
    expiresIn: timeLeftOf(link, clock),
  };
}

/** A family's session always wins over a visit or a guest link in the same browser. */
export async function identify(services: DoorServices, ctx: Context): Promise<Identity> {
  const token = sessionCookie.read(ctx);
  const device = token && (await visitOf(services.db, hashOf(token)));
  if (device) return identifyMember(services, ctx, device);
  const hasLink = guestCookie.read(ctx) !== undefined;
  const goesByLink = hasLink && Boolean(ctx.get('X-Guest-Match') || ctx.query.match);
  const visitor = goesByLink ? undefined : identifyVisitor(services.rooms, ctx);
  if (visitor) return visitor;
  if (hasLink) return identifyGuest(services, ctx);
  throw signedOut();
}
