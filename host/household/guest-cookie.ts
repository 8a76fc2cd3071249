import type { Knex } from 'knex';
import type { Clock } from '../clock/clock.js';
import type { Context } from '../http/context.js';
import { DAY } from '../support/time.js';
import { LONGEST_DAYS } from '../wire/index.js';
import { guestCookie } from './cookies.js';
import { findGuestLink, type GuestLinkRow } from './guest-links.js';
import { REMEMBERED_FOR } from './links.js';

// One browser may have opened several invitations, so the cookie holds all their tokens, the newest first.

const MAX_TOKENS = 20;

const tokensIn = (ctx: Context): string[] => guestCookie.read(ctx)?.split('.').slice(0, MAX_TOKENS) ?? [];

export function keepGuestToken(ctx: Context, token: string): void {
  const tokens = [...new Set([token, ...tokensIn(ctx)])].slice(0, MAX_TOKENS);
  // It outlasts every link, so that a late guest is told what has happened.
  guestCookie.write(ctx, tokens.join('.'), LONGEST_DAYS * DAY + REMEMBERED_FOR);
}

/** The browser's live links, and the one of them that this request is about. */
export async function heldLinks(db: Knex, ctx: Context, clock: Clock) {
  const found = await Promise.all(tokensIn(ctx).map((token) => findGuestLink(db, token, clock)));
  const live = found.filter((link): link is GuestLinkRow => typeof link === 'object');
  const wanted = ctx.state.matchId ?? (ctx.get('X-Guest-Match') || ctx.query.match);
  const named = live.find(({ match_id }) => match_id === wanted);
  // The page of a link that has ended must not carry on as the guest of another.
  const hasEnded = wanted !== undefined && live.length < found.length;
  return { live, chosen: named ?? (hasEnded ? undefined : live[0]) };
}
