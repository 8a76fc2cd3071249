import type { Context, Middleware } from '../http/context.js';
import { RateLimit } from '../http/rate-limit.js';
import { Refusal } from '../http/refusal.js';
import { iso } from '../support/time.js';
import { keepGuestToken } from './guest-cookie.js';
import { findGuestLink, GUEST_PAGE, guestLinks, type GuestLinkRow } from './guest-links.js';
import { noteVisit, type DoorServices } from './identify.js';
import { isUnknownLink, unknownLink, WRONG_LINKS_A_MINUTE } from './links.js';
import { sessionOf } from './sessions.js';

/** Messengers fetch a link to draw its preview, which is not the guest opening it. */
const PREVIEWER = /bot\b|preview|whatsapp|facebookexternalhit|vkshare/i;

async function countOpening(services: DoorServices, ctx: Context, link: GuestLinkRow) {
  const { events, now } = services;
  const at = iso(now());
  await noteVisit(services, async (trx) => {
    await guestLinks(trx)
      .where({ id: link.id, token_hash: link.token_hash })
      .update({ first_opened_at: link.first_opened_at ?? at, last_seen_at: at, last_ip: ctx.state.ip })
      .increment('opened_count');
    if (link.first_opened_at) return;
    const origin = { ...ctx.state, user: { id: link.guest_id, name: link.guest_name } };
    await events.add(trx, { event: 'guest.opened', origin, matchId: link.match_id });
  });
}

/** `GET /games/guest/<token>`: moves the token from the address into a cookie, and leads to the match. */
export function guestPage(services: DoorServices): Middleware {
  const { clock, db, events } = services;
  const guesses = new RateLimit(WRONG_LINKS_A_MINUTE);

  async function open(ctx: Context, token: string): Promise<void> {
    const link = await findGuestLink(db.read, token, clock);
    if (link === 'unknown') throw unknownLink();
    if (link === 'dead') throw new Refusal(410, 'link-expired', 'This link no longer works.');
    if (!(await sessionOf(db.read, ctx))) {
      keepGuestToken(ctx, token);
      const isGuest = ctx.method === 'GET' && !PREVIEWER.test(ctx.get('User-Agent'));
      if (isGuest) await countOpening(services, ctx, link);
    }
    ctx.redirect(`/games/${link.game}/m/${link.match_id}`);
  }

  return async (ctx, next) => {
    if (!ctx.path.startsWith(GUEST_PAGE) || !['GET', 'HEAD'].includes(ctx.method)) return void (await next());
    // A full stop or a bracket from the sentence around a link often comes along with it.
    const token = /^[\w-]*/.exec(ctx.path.slice(GUEST_PAGE.length))?.[0] ?? '';
    try {
      await guesses.guess(ctx.state.ip, () => open(ctx, token), isUnknownLink);
    } catch (error) {
      if (!(error instanceof Refusal) || error.status === 429) throw error;
      await events.note({ event: 'link.refused', origin: ctx.state, detail: `guest: ${error.reason}` });
      // At this address the client says, in the browser's language, that the link no longer works.
      ctx.path = GUEST_PAGE;
      await next();
      if (ctx.status === 200) ctx.status = error.status;
    }
    ctx.set('Cache-Control', 'no-store');
  };
}
