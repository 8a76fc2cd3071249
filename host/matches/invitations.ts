import { randomFillSync } from 'node:crypto';
import { newSecret } from '../../engine/core/seed.js';
import { otherSeat, type Seat } from '../../engine/turns/contract.js';
import { withSeatsSwapped } from '../../engine/turns/odds.js';
import { openMatch } from '../../engine/turns/referee.js';
import { requireGame } from '../../engine/turns/require-game.js';
import type { Transaction } from '../db/database.js';
import type { Caller } from '../http/context.js';
import { Refusal } from '../http/refusal.js';
import { isGuestId } from '../identity/user.js';
import type { Services } from '../services.js';
import { newId } from '../support/text.js';
import { iso } from '../support/time.js';
import type { Person } from '../wire/index.js';
import { inheritedPlace } from './big-screen.js';
import { requireSeat } from './play.js';
import { countInvitationsFrom, followerOf } from './queries.js';
import { creatorSeat, hasLapsed, playColumns, playerIds } from './rows.js';
import type { Change } from './store.js';

const MAX_OPEN_INVITATIONS = 1000;

export interface Invitation {
  game: string;
  options: unknown;
  opponent: Person;
  /** The creator's. */
  seat: Seat;
  rematchOf?: string;
}

export type Answer = 'accept' | 'decline' | 'cancel';

/** Makes a match against someone whom the front door has already vouched for. `alongside` is stored with it. */
export async function createMatch(
  services: Services,
  caller: Caller,
  invitation: Invitation,
  alongside?: (trx: Transaction, matchId: string) => Promise<void>,
): Promise<Change> {
  const { opponent, seat } = invitation;
  const { user } = caller;
  const [date, now] = [services.now(), services.clock.running()];
  const match = openMatch(requireGame(invitation.game), invitation.options, newSecret(randomFillSync), now);
  if (opponent.id === user.id) throw new Refusal(400, 'own-opponent', 'You cannot invite yourself.');
  const row = {
    ...playColumns(match, 'invited', date, now),
    id: newId(),
    game: match.game.id,
    options: JSON.stringify(match.options),
    seed: JSON.stringify(match.seed),
    created_by: user.id,
    seat0_id: seat === 0 ? user.id : opponent.id,
    seat1_id: seat === 0 ? opponent.id : user.id,
    rematch_of: invitation.rematchOf ?? null,
    shared_at: null,
    version: 1,
    created_at: iso(date),
  };
  return services.matches.create(row, match, caller, async (trx) => {
    if ((await countInvitationsFrom(trx, user.id)) >= MAX_OPEN_INVITATIONS) {
      const message = `You already have ${MAX_OPEN_INVITATIONS} unanswered invitations. Withdraw some first.`;
      throw new Refusal(409, 'too-many-invitations', message);
    }
    await services.members.introduce(trx, opponent);
    await alongside?.(trx, row.id);
  });
}

export async function invite(services: Services, caller: Caller, invitation: Invitation): Promise<Change> {
  const opponent = (await services.door.findOpponent?.(invitation.opponent.id)) ?? invitation.opponent;
  return createMatch(services, caller, { ...invitation, opponent });
}

export function answer(
  { db, matches, clock }: Services,
  caller: Caller,
  id: string,
  given: Answer,
): Promise<Change> {
  return matches.change(id, caller, async ({ row, match }, now) => {
    const isSender = requireSeat(row, caller) === creatorSeat(row);
    if (row.status !== 'invited' || (given === 'accept' && hasLapsed(row, clock)))
      throw new Refusal(409, 'not-invited', 'This invitation is no longer open.');
    if (given === 'cancel') {
      if (!isSender) throw new Refusal(403, 'not-the-sender', 'Only the sender can withdraw an invitation.');
      return { status: 'cancelled' };
    }
    if (isSender) throw new Refusal(403, 'not-the-invitee', 'Only the invited player can answer.');
    return given === 'accept'
      ? {
          status: 'playing',
          match: { ...match, turnStartedAt: now },
          sharedAt: await inheritedPlace(db.read, row),
        }
      : { status: 'declined' };
  });
}

/** An open invitation gets its whole life again, so that it lasts as long as a new link to it. */
export const renewInvitation = ({ matches }: Services, caller: Caller, id: string): Promise<Change> =>
  matches.change(id, caller, ({ row: { status } }) => (status === 'invited' ? { status } : undefined));

/** The first to ask invites the other, with seats swapped. When the other asks too, that match starts. */
export function rematch(services: Services, caller: Caller, id: string): Promise<Change> {
  const { matches, locks, db, clock } = services;
  return locks.hold(`rematch ${id}`, async () => {
    const { row, match } = await matches.read(id);
    const seat = requireSeat(row, caller);
    if (row.status !== 'finished') throw new Refusal(409, 'not-finished', 'This match has not finished.');
    if (playerIds(row).some(isGuestId)) {
      throw new Refusal(409, 'guest-rematch', 'A guest’s link is for one match. Send them a new invitation.');
    }
    const next = await followerOf(db.read, id);
    if (next && !hasLapsed(next, clock)) {
      const crossing = next.status === 'invited' && next.created_by !== caller.user.id;
      return crossing
        ? answer(services, caller, next.id, 'accept')
        : matches.change(next.id, caller, () => undefined);
    }
    // The new offer takes the place of the lapsed one.
    if (next) {
      await matches.change(next.id, {}, (lapsed) =>
        lapsed.row.status === 'invited' ? { status: 'cancelled' } : undefined,
      );
    }
    const opponent = (await matches.playersOf(row))[otherSeat(seat)];
    const options = withSeatsSwapped(match.options);
    const again = { game: row.game, options, opponent, seat: otherSeat(seat), rematchOf: id };
    return invite(services, caller, again);
  });
}
