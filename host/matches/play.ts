import { RuleError } from '../../engine/core/rule-error.js';
import { hasSecrets, type Seat } from '../../engine/turns/contract.js';
import { absentFrom, arrive } from '../../engine/turns/phases.js';
import { act, isStale, requirePerson, type Action } from '../../engine/turns/referee.js';
import type { Caller } from '../http/context.js';
import { Refusal } from '../http/refusal.js';
import { moveKey, noSuchMatch, type LiveMatch } from '../match-store/live.js';
import { activeIn, hasLapsed, seatOf, type MatchRow } from '../match-store/rows.js';
import type { Change } from '../match-store/store.js';
import type { Services } from '../services/services.js';
import type { MoveRequest } from '../wire/index.js';
import { declinedAfter } from './declined.js';
import { mayOpen } from './opening.js';

export const NOT_PLAYING = ['not-playing', 'This match is not being played.'] as const;

/** Someone else's match is as good as missing. */
export function requireSeat(row: MatchRow, { user }: Caller): Seat {
  const seat = seatOf(row, user);
  if (seat === undefined) throw noSuchMatch();
  return seat;
}

/** The match as it is once the caller has looked at it, which a countdown may have been waiting for. */
export async function lookAt({ matches }: Services, caller: Caller, id: string): Promise<LiveMatch> {
  const live = await matches.read(id);
  const seat = absentFrom(live.match).find((absent) => absent === seatOf(live.row, caller.user));
  if (seat === undefined) return live;
  const { after } = await matches.change(id, caller, ({ match }, now) =>
    absentFrom(match).includes(seat) ? { match: arrive(match, seat, now) } : undefined,
  );
  return after;
}

const refusedMove = (reason: string, message: string) =>
  new Refusal(409, reason, message, { event: 'move.refused' });

type SentMove = Omit<MoveRequest, 'move'> & { move?: unknown };

export function playMove(
  { matches, clock }: Services,
  caller: Caller,
  id: string,
  sent: SentMove,
): Promise<Change> {
  const { move, moveCount, moveId, takebacks } = sent;
  return matches.change(id, caller, (live, now) => {
    const { row, match, moveKeys } = live;
    const seat = requireSeat(row, caller);
    if (moveId && moveKeys.has(moveKey(seat, moveId))) return undefined;
    const sameLine = (takebacks ?? row.takebacks) === row.takebacks;
    const tooLate =
      sameLine &&
      moveCount === row.move_count &&
      match.ending?.reason === 'timeout' &&
      match.ending.seat === seat;
    if (tooLate) return undefined;
    const opens = mayOpen(live, seat) && !hasLapsed(row, clock);
    if (row.status !== 'playing' && !opens) throw refusedMove(...NOT_PLAYING);
    requirePerson(match, seat);
    if (!opens && !activeIn(row).includes(seat)) throw refusedMove('not-your-turn', 'It is not your turn.');
    if (!sameLine || isStale(match, seat, move, moveCount))
      throw refusedMove('stale', 'The match has moved on. Look at the board again.');
    try {
      // No time passes in a match that has yet to be accepted.
      const next = act(match, seat, { kind: 'move', move }, opens ? match.turnStartedAt : now);
      return { match: next, moveId, declined: declinedAfter(row, match, next, seat) };
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      // Even the kind of refusal can tell an admin, who may be the opponent, what the sender holds.
      const loggedReason = hasSecrets(match.game) ? 'illegal' : error.reason;
      throw new Refusal(400, error.reason, error.message, { event: 'move.illegal', loggedReason });
    }
  });
}

/** Resigning or leaving, a vote to go on, and each step of a draw or takeback offer. */
export function takeAction(
  { matches }: Services,
  caller: Caller,
  id: string,
  action: Action,
): Promise<Change> {
  return matches.change(id, caller, ({ row, match }, now) => {
    const seat = requireSeat(row, caller);
    if (row.status !== 'playing') throw new Refusal(409, ...NOT_PLAYING);
    const next = act(match, seat, action, now);
    return next === match ? undefined : { match: next, declined: declinedAfter(row, match, next, seat) };
  });
}
