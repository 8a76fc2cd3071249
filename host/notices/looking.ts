import type { Services } from '../services/services.js';
import { MINUTE, SECOND } from '../support/time.js';
import type { Waiting } from './waiting.js';

/** A match that is on screen is asked for every minute. */
export const UNSEEN_FOR = 2 * MINUTE;
/** Longer than a page takes to poll, or to open its stream again. */
const GONE_FOR = 10 * SECOND;

export function sinceSeen({ clock, lastSeen }: Services, matchId: string, memberId: string): number {
  const at = lastSeen.lastAt(matchId, memberId);
  return at === undefined ? Infinity : clock.age(at);
}

/** A hidden tab drops its stream, so a phone that was put away soon counts as not looking. */
export function isLooking(services: Services, matchId: string, memberId: string): boolean {
  const isAtScreen = (services.streams.absentFor(memberId) ?? 0) < GONE_FOR;
  return sinceSeen(services, matchId, memberId) < (isAtScreen ? UNSEEN_FOR : GONE_FOR);
}

/** Whether a change is reaching their screen as it happens. */
export const isWatching = (services: Services, matchId: string, memberId: string): boolean =>
  services.streams.absentFor(memberId) === null && sinceSeen(services, matchId, memberId) < MINUTE + GONE_FOR;

export const hasSeen = (services: Services, { subject, member_id, queued_at }: Waiting): boolean =>
  services.clock.age(queued_at) > sinceSeen(services, subject, member_id);
