import { z } from 'zod';
import { clientKey, count, seat, sentOptions, time, type Endpoints } from './fields.js';
import { memberName } from './household.js';
import { Person } from './identity.js';
import { MatchSummary } from './matches.js';

// Guest links are served by isputnik.home, or by our own front door.

export const LONGEST_DAYS = 14;

export const GuestInvite = z.object({
  id: z.string(),
  guestId: z.string(),
  guestName: z.string(),
  game: z.string(),
  matchId: z.string(),
  createdBy: Person,
  createdAt: time,
  expiresAt: time,
  revokedAt: time.nullable(),
  openedCount: count,
  firstOpenedAt: time.nullable(),
  lastSeenAt: time.nullable(),
  lastIp: z.string().nullable(),
  state: z
    .enum(['live', 'expired', 'revoked', 'pending'])
    .describe('Only isputnik.home has `pending` links, which still lack their match.'),
});
export type GuestInvite = z.infer<typeof GuestInvite>;

export const GuestInviteRequest = z.object({
  game: z.string(),
  options: sentOptions,
  seat: seat.max(1).default(0).describe('The inviter’s.'),
  guestName: memberName,
  days: z.literal([1, 7, LONGEST_DAYS]).default(LONGEST_DAYS),
  key: clientKey.optional().describe('A repeat gives the same match, and a new link in place of the first.'),
});
export type GuestInviteRequest = z.input<typeof GuestInviteRequest>;

export const GuestLink = z.object({
  invite: GuestInvite,
  url: z.string().describe('Shown once: only a hash of its token is kept.'),
});
export type GuestLink = z.infer<typeof GuestLink>;

export const NewGuestLink = GuestLink.extend({ match: MatchSummary });
export type NewGuestLink = z.infer<typeof NewGuestLink>;

export const GuestInvites = z.object({ invites: z.array(GuestInvite).describe('Newest first.') });
export type GuestInvites = z.infer<typeof GuestInvites>;

export const guestEndpoints = {
  'POST /api/games/guest-invites': { body: GuestInviteRequest, answer: NewGuestLink },
  'GET /api/games/guest-invites': { query: z.object({ match: z.string().optional() }), answer: GuestInvites },
  'POST /api/games/guest-invites/:id/renew': { answer: GuestLink },
  'DELETE /api/games/guest-invites/:id': { answer: z.object({ invite: GuestInvite }) },
  'GET /api/household/guest-links': { answer: GuestInvites },
} satisfies Endpoints;
