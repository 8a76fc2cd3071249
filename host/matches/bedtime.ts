import { mayGoOn } from '../../engine/playtime/allowance.js';
import { isPlayedByDays, readClock } from '../../engine/turns/clock.js';
import type { Match } from '../../engine/turns/match.js';
import { countdownEnd } from '../../engine/turns/phases.js';
import type { LiveMatch } from '../match-store/live.js';
import { hasLeft } from '../match-store/rows.js';
import { roundInPlay } from '../room-store/room.js';
import type { Services } from '../services/services.js';

export const isOnMinutes = (match: Match): boolean =>
  readClock(match, match.turnStartedAt) !== null && !isPlayedByDays(match);

/** The child's own clock of minutes has started, a countdown runs, or a room is waiting. */
export function isPressing({ rooms }: Services, { row, match }: LiveMatch, childId: string): boolean {
  const seat = row.seats.findIndex(({ member_id }) => member_id === childId);
  if (row.status !== 'playing' || seat < 0 || hasLeft(row, seat)) return false;
  return (
    (isOnMinutes(match) && match.plies.some(({ event }) => event.by === seat)) ||
    countdownEnd(match) !== null ||
    rooms.all.some((room) => roundInPlay(room)?.matchId === row.id)
  );
}

function sinceMove({ clock }: Services, { row, match }: LiveMatch): number | undefined {
  // Its result is to be seen, however long the last turn took.
  if (row.status !== 'playing') return 0;
  return isPlayedByDays(match) ? undefined : clock.running() - match.turnStartedAt;
}

/** Anyone may be at a match, but a child whose time is up only at one that is in hand or cannot wait. */
export function mayAttend(services: Services, live: LiveMatch, memberId: string): boolean {
  const child = services.children.all.get(memberId);
  return (
    !child ||
    isPressing(services, live, memberId) ||
    mayGoOn(child, services.now(), ({ id }) => id === live.row.id, sinceMove(services, live))
  );
}
