import { UNSEEN_FOR } from '../services/last-seen.js';
import type { Services } from '../services/services.js';
import { MINUTE, SECOND } from '../support/time.js';
import type { Waiting } from './waiting.js';

/** Longer than a page takes to poll, or to open its stream again. */
const GONE_FOR = 10 * SECOND;
/** A page that nobody has touched for this long may have been left on. */
const UNTOUCHED_FOR = 5 * MINUTE;

const since = ({ clock }: Services, at: number | undefined): number =>
  at === undefined ? Infinity : clock.age(at);

export const sinceSeen = (services: Services, matchId: string, memberId: string): number =>
  since(services, services.lastSeen.lookAt(matchId, memberId)?.attendedAt);

/** A hidden tab drops its stream, so a phone that was put away soon counts as not looking. */
export function isAtMatch(services: Services, { subject, member_id }: Waiting): boolean {
  const isAtScreen = (services.streams.absentFor(member_id) ?? 0) < GONE_FOR;
  const sinceAsked = since(services, services.lastSeen.lookAt(subject, member_id)?.askedAt);
  return (
    sinceAsked < (isAtScreen ? UNSEEN_FOR : GONE_FOR) &&
    sinceSeen(services, subject, member_id) < UNTOUCHED_FOR
  );
}

/** Whether they are at any page of the box, or on their way from one to the next. */
export function isAtPage(services: Services, memberId: string): boolean {
  const { streams, lastSeen } = services;
  const isOpen = streams.hasPage(memberId) || (streams.absentFor(memberId) ?? Infinity) < GONE_FOR;
  return isOpen && since(services, lastSeen.touchedAt(memberId)) < UNTOUCHED_FOR;
}

/** Whether a change is reaching their screen as it happens. */
export const isWatching = (services: Services, matchId: string, memberId: string): boolean =>
  services.streams.absentFor(memberId) === null && sinceSeen(services, matchId, memberId) < MINUTE + GONE_FOR;

export const hasSeen = (services: Services, { subject, member_id, queued_at }: Waiting): boolean =>
  services.clock.age(queued_at) > sinceSeen(services, subject, member_id);

/** Whether they have read it on a page since it fell due. */
export const hasRead = (services: Services, { subject, member_id, queued_at, due_at }: Waiting): boolean =>
  services.clock.age(queued_at) - (due_at - queued_at) >=
  since(services, services.lastSeen.readAt(subject, member_id));
