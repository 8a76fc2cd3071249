import type { Seat } from '../../engine/turns/contract.js';
import type { Person } from './identity.js';
import type { MatchSummary } from './matches.js';

// Guest links, under `/api/games/guest-invites`: served by isputnik.home or by our own front door.

export interface GuestInvite {
  id: string;
  guestId: string;
  guestName: string;
  game: string;
  matchId: string;
  createdBy: Person;
  createdAt: string;
  expiresAt: string;
  revokedAt: string | null;
  openedCount: number;
  firstOpenedAt: string | null;
  lastSeenAt: string | null;
  lastIp: string | null;
  /** Only isputnik.home has `pending` links, which still lack their match. */
  state: 'live' | 'expired' | 'revoked' | 'pending';
}

export interface GuestInviteRequest {
  game: string;
  options: object;
  /** The inviter's. */
  seat: Seat;
  guestName: string;
  days?: 1 | 7 | 14;
  /** Sent again under its key, an invitation gives the same match, and a new link in place of the first. */
  key?: string;
}

/** Shown once: only a hash of its token is kept. */
export interface GuestLink {
  invite: GuestInvite;
  url: string;
}

export interface NewGuestLink extends GuestLink {
  match: MatchSummary;
}

/** Newest first. */
export interface GuestInvites {
  invites: GuestInvite[];
}
