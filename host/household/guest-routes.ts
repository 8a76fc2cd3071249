import { randomBytes } from 'node:crypto';
import type { Knex } from 'knex';
import type { Caller, Context } from '../http/context.js';
import { RateLimit } from '../http/rate-limit.js';
import { Refusal } from '../http/refusal.js';
import { findMatch } from '../match-store/queries.js';
import { hasLapsed } from '../match-store/rows.js';
import { createMatch, renewInvitation, seatsForTwo } from '../matches/invitations.js';
import { summaryOf } from '../matches/present.js';
import { route, type Route } from '../routing/route.js';
import type { Services } from '../services/services.js';
import { newId } from '../support/text.js';
import { iso } from '../support/time.js';
import {
  LONGEST_DAYS,
  type GuestInvites,
  type GuestLink,
  type NewGuestLink,
  type Read,
} from '../wire/index.js';
import {
  freshToken,
  GUEST_PAGE,
  guestLinks,
  inviteOf,
  newestLinks,
  type GuestLinkRow,
} from './guest-links.js';
import { retireToken } from './links.js';
import { linkTo } from './origin.js';
import { endMatchOf } from './revoked-matches.js';
import { endStreamsOf } from './rights.js';
import { newToken } from './tokens.js';

const LINKS_A_MINUTE = 10;
const LIST_LENGTH = 500;

const revokedLink = () => new Refusal(409, 'link-revoked', 'A revoked link cannot be renewed.');

async function requireLink(db: Knex, wanted: Partial<GuestLinkRow>): Promise<GuestLinkRow> {
  const link = await guestLinks(db).where(wanted).first();
  if (!link) throw new Refusal(404, 'no-such-link', 'There is no such guest link.');
  return link;
}

async function list({ clock, db, members }: Services, wanted: Partial<GuestLinkRow>): Promise<GuestInvites> {
  const links = await newestLinks(db.read, wanted, LIST_LENGTH);
  const names = new Map<string, string>();
  for (const id of new Set(links.map(({ member_id }) => member_id)))
    names.set(id, (await members.player(id)).name);
  return { invites: links.map((link) => inviteOf(link, names.get(link.member_id) ?? '', clock)) };
}

type InviteRequest = Read<'POST /api/games/guest-invites', 'body'>;

interface Asked {
  services: Services;
  caller: Caller;
  ctx: Context;
}

async function invite(
  { services, caller, ctx }: Asked,
  { guestName, days, seat, ...invitation }: InviteRequest,
): Promise<NewGuestLink> {
  const { clock, config, events } = services;
  const token = newToken();
  const opponent = { id: `guest_${randomBytes(6).toString('hex')}`, name: guestName };
  const now = clock.now();
  const draft = {
    ...freshToken(token, days, now),
    id: newId(),
    guest_id: opponent.id,
    guest_name: guestName,
    game: invitation.game,
    member_id: caller.user.id,
    created_at: iso(now),
    renewed_at: null,
    revoked_at: null,
  };
  const made = await createMatch(
    services,
    caller,
    { ...invitation, seats: seatsForTwo(caller.user, opponent, seat) },
    async (trx, matchId) => {
      await guestLinks(trx).insert({ ...draft, match_id: matchId });
      await events.add(trx, { event: 'guest.invited', origin: caller, matchId, detail: guestName });
    },
  );
  ctx.status = 201;
  return {
    invite: inviteOf({ ...draft, match_id: made.after.row.id }, caller.user.name, clock),
    url: linkTo(config, ctx, GUEST_PAGE + token),
    match: summaryOf(made.after.row, made.players),
  };
}

async function renew(
  { services, caller, ctx }: Asked,
  which: Partial<GuestLinkRow>,
  days: number,
): Promise<GuestLink> {
  const { clock, config, db, events, matches } = services;
  const token = newToken();
  const own = { ...which, member_id: caller.user.id };
  const { match_id: matchId, revoked_at } = await requireLink(db.read, own);
  if (revoked_at) throw revokedLink();
  const { row } = await matches.read(matchId);
  if (row.status === 'cancelled' || row.status === 'declined' || hasLapsed(row, clock))
    throw new Refusal(409, 'match-closed', 'This invitation has ended. Send a new one.');
  const link = await db.write(async (trx) => {
    const old = await requireLink(trx, own);
    if (old.revoked_at) throw revokedLink();
    const now = clock.now();
    const fresh = { ...freshToken(token, days, now), renewed_at: iso(now) };
    await retireToken(trx, old, now);
    await guestLinks(trx).where({ id: old.id }).update(fresh);
    await events.add(trx, { event: 'guest.renewed', origin: caller, matchId, detail: old.guest_name });
    return { ...old, ...fresh };
  });
  endStreamsOf(services, link.id);
  await renewInvitation(services, caller, matchId);
  return {
    invite: inviteOf(link, caller.user.name, clock),
    url: linkTo(config, ctx, GUEST_PAGE + token),
  };
}

/** Only a hash of the first link is kept, so a repeat gets the same match with a new link. */
function inviteOnce(asked: Asked, request: InviteRequest): Promise<NewGuestLink> {
  if (request.key === undefined) return invite(asked, request);
  const { db, locks, matches } = asked.services;
  const senderId = asked.caller.user.id;
  // No key of an invitation to members has a colon.
  const key = `guest:${request.key}`;
  return locks.hold(`invitation ${key} ${senderId}`, async () => {
    const made = await findMatch(db.read, { created_by: senderId, key });
    if (!made) return invite(asked, { ...request, key });
    const link = await renew(asked, { match_id: made.id }, request.days);
    const { row } = await matches.read(made.id);
    return { ...link, match: summaryOf(row, await matches.playersOf(row)) };
  });
}

/** The guest links of isputnik.home, by the same routes, and a list of them all for the admin. */
export function guestRoutes(): Route[] {
  const minting = new RateLimit(LINKS_A_MINUTE);
  return [
    route('POST /api/games/guest-invites', {
      access: 'member',
      sensitive: true,
      summary: 'Invite someone outside the family to one match, and get their link',
      async handle({ body, ...asked }) {
        await minting.take(asked.caller.user.id);
        return inviteOnce(asked, body);
      },
    }),
    route('GET /api/games/guest-invites', {
      access: 'member',
      summary: 'The caller’s guest links, or those to one match',
      handle: ({ services, caller, query: { match } }) =>
        list(services, { member_id: caller.user.id, ...(match && { match_id: match }) }),
    }),
    route('POST /api/games/guest-invites/:id/renew', {
      access: 'member',
      sensitive: true,
      summary: 'A new link for the same guest and match. The old one stops at once',
      async handle({ param, ...asked }) {
        await minting.take(asked.caller.user.id);
        return renew(asked, { id: param('id') }, LONGEST_DAYS);
      },
    }),
    route('DELETE /api/games/guest-invites/:id', {
      access: 'member',
      sensitive: true,
      summary: 'Revoke one’s own guest link or, as an admin, anyone’s, and end its match',
      async handle({ services, caller, param }) {
        const { clock, db, events, members, now } = services;
        const whose = caller.user.role === 'admin' ? {} : { member_id: caller.user.id };
        const link = await db.write(async (trx) => {
          const old = await requireLink(trx, { id: param('id'), ...whose });
          if (old.revoked_at) return old;
          const revoked = { revoked_at: iso(now()) };
          await guestLinks(trx).where({ id: old.id }).update(revoked);
          const about = { origin: caller, matchId: old.match_id, detail: old.guest_name };
          await events.add(trx, { event: 'guest.revoked', ...about });
          return { ...old, ...revoked };
        });
        endStreamsOf(services, link.id);
        await endMatchOf(services, { ip: caller.ip, requestId: caller.requestId }, link);
        return { invite: inviteOf(link, (await members.player(link.member_id)).name, clock) };
      },
    }),
    route('GET /api/household/guest-links', {
      access: 'admin',
      summary: 'Everyone’s guest links that have not been revoked',
      handle: ({ services }) => list(services, { revoked_at: null }),
    }),
  ];
}
