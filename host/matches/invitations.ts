import { randomFillSync } from 'node:crypto';
import { at } from '../../engine/core/lists.js';
import { newSecret } from '../../engine/core/seed.js';
import type { Seat } from '../../engine/turns/contract.js';
import { withSeatsSwapped } from '../../engine/turns/odds.js';
import { levelsOf } from '../../engine/turns/opponent.js';
import { startWith } from '../../engine/turns/phases.js';
import { openMatch } from '../../engine/turns/referee.js';
import { requireGame } from '../../engine/turns/registry.js';
import { FEWEST_SEATS, seatCount } from '../../engine/turns/seats.js';
import type { Transaction } from '../db/database.js';
import type { Caller } from '../http/context.js';
import { Refusal } from '../http/refusal.js';
import { isGuestId } from '../identity/user.js';
import { countInvitationsFrom, countTablesAlone, findMatch, followerOf } from '../match-store/queries.js';
import {
  awaitedIn,
  creatorSeat,
  hasLapsed,
  memberIds,
  playColumns,
  seatOf,
  withNewsFrom,
  type SeatRow,
} from '../match-store/rows.js';
import type { Change } from '../match-store/store.js';
import type { Services } from '../services/services.js';
import { newId } from '../support/text.js';
import { iso } from '../support/time.js';
import type { InvitedSeat, Person } from '../wire/index.js';
import { inheritedPlace } from './big-screen.js';
import { requireSeat } from './play.js';

const MAX_OPEN_INVITATIONS = 1000;
const MAX_TABLES_ALONE = 50;

export interface Invitation {
  game: string;
  options: unknown;
  /** In seat order, the sender among them. */
  seats: readonly InvitedSeat[];
  key?: string;
  rematchOf?: string;
  /** The people are in one room, so nobody is asked. The first of them counts as the sender, whoever picked the game. */
  isAgreed?: boolean;
}

export type Answer = 'accept' | 'decline' | 'cancel';

/** The seats of a match between two people, with the sender at `seat`. */
export const seatsForTwo = (sender: Person, opponent: Person, seat: Seat): Person[] =>
  seat === 0 ? [sender, opponent] : [opponent, sender];

export const isPerson = (seat: InvitedSeat): seat is Person => 'id' in seat;

function checkSeats({ game, seats, isAgreed }: Invitation, players: number, senderId: string): void {
  const refuse = (message: string) => new Refusal(400, 'wrong-seats', message);
  const ids = seats.filter(isPerson).map(({ id }) => id);
  if (ids.filter((id) => id === senderId).length > 1)
    throw new Refusal(400, 'own-opponent', 'You cannot invite yourself.');
  if (seats.length !== players) throw refuse(`These options are for ${players} seats, not ${seats.length}.`);
  if (!ids.includes(senderId)) throw refuse('You must have a seat yourself.');
  if (new Set(ids).size < ids.length) throw refuse('One person cannot have two seats.');
  if (players > FEWEST_SEATS && ids.some(isGuestId) && !isAgreed)
    throw refuse('A guest can be invited only to a match of two.');
  for (const seat of seats) {
    if (!isPerson(seat) && !levelsOf(game).includes(seat.computer))
      throw refuse(`This game has no ${seat.computer} computer.`);
  }
}

async function checkLimits(trx: Transaction, senderId: string, isAlone: boolean): Promise<void> {
  if (isAlone && (await countTablesAlone(trx, senderId)) >= MAX_TABLES_ALONE) {
    const message = `You already have ${MAX_TABLES_ALONE} unfinished matches against computers. End some first.`;
    throw new Refusal(409, 'too-many-matches', message);
  }
  if (!isAlone && (await countInvitationsFrom(trx, senderId)) >= MAX_OPEN_INVITATIONS) {
    const message = `You already have ${MAX_OPEN_INVITATIONS} unanswered invitations. Withdraw some first.`;
    throw new Refusal(409, 'too-many-invitations', message);
  }
}

/** Makes a match of people whom the front door has already vouched for. `alongside` is stored with it. */
export async function createMatch(
  services: Services,
  caller: Caller,
  invitation: Invitation,
  alongside?: (trx: Transaction, matchId: string) => Promise<void>,
): Promise<Change> {
  const { isAgreed } = invitation;
  const people = invitation.seats.filter(isPerson);
  const sender = isAgreed ? at(people, 0) : caller.user;
  const [date, now] = [services.now(), services.clock.running()];
  const game = requireGame(invitation.game);
  const options = game.parseOptions(invitation.options);
  checkSeats(invitation, seatCount(options), sender.id);
  const seats = invitation.seats.map((sitter, seat): SeatRow => {
    if (!isPerson(sitter))
      return { seat, member_id: null, computer: sitter.computer, accepted: 1, rank: null, unread: 0 };
    return {
      seat,
      member_id: sitter.id,
      computer: null,
      accepted: isAgreed || sitter.id === sender.id ? 1 : 0,
      rank: null,
      unread: 0,
    };
  });
  const computers = seats.filter(({ computer }) => computer).map(({ seat }) => seat);
  const match = openMatch(game, options, newSecret(randomFillSync), now, computers);
  const starts = seats.every(({ accepted }) => accepted);
  const rematchOf = invitation.rematchOf ?? null;
  const row = {
    ...playColumns(match, starts ? 'playing' : 'invited', date, now),
    id: newId(),
    game: game.id,
    options: JSON.stringify(match.options),
    seed: JSON.stringify(match.seed),
    created_by: sender.id,
    key: invitation.key ?? null,
    seats,
    rematch_of: rematchOf,
    shared_at: starts ? await inheritedPlace(services.db.read, rematchOf) : null,
    declined: null,
    version: 1,
    created_at: iso(date),
  };
  return services.matches.create(row, match, caller, async (trx) => {
    await checkLimits(trx, sender.id, people.length === 1);
    for (const person of people) await services.members.introduce(trx, person);
    await alongside?.(trx, row.id);
  });
}

async function inviteAnew(services: Services, caller: Caller, invitation: Invitation): Promise<Change> {
  const seats: InvitedSeat[] = [];
  for (const seat of invitation.seats)
    seats.push((isPerson(seat) ? await services.door.findOpponent?.(seat.id) : undefined) ?? seat);
  return createMatch(services, caller, { ...invitation, seats });
}

/** One that is sent again under its key gives the match that it made, as that stands now. */
export function invite(services: Services, caller: Caller, invitation: Invitation): Promise<Change> {
  const { db, locks, matches } = services;
  const { key } = invitation;
  if (key === undefined) return inviteAnew(services, caller, invitation);
  return locks.hold(`invitation ${key} ${caller.user.id}`, async () => {
    const made = await findMatch(db.read, { created_by: caller.user.id, key });
    return made ? matches.change(made.id, caller, () => undefined) : inviteAnew(services, caller, invitation);
  });
}

/** Play starts when the last person accepts, and one who declines calls the match off. */
export function answer(
  { db, matches, clock }: Services,
  caller: Caller,
  id: string,
  given: Answer,
): Promise<Change> {
  return matches.change(id, caller, async ({ row, match }, now) => {
    const own = at(row.seats, requireSeat(row, caller));
    const isSender = own.seat === creatorSeat(row);
    if (row.status !== 'invited' || (given === 'accept' && hasLapsed(row, clock)))
      throw new Refusal(409, 'not-invited', 'This invitation is no longer open.');
    if (given === 'cancel') {
      if (!isSender) throw new Refusal(403, 'not-the-sender', 'Only the sender can withdraw an invitation.');
      return { status: 'cancelled' };
    }
    if (isSender) throw new Refusal(403, 'not-the-invitee', 'Only an invited player can answer.');
    if (given === 'decline') {
      const declined = { kind: 'invitation', by: own.seat, to: creatorSeat(row) } as const;
      return { status: 'declined', declined, seats: withNewsFrom(row, own.seat) };
    }
    if (own.accepted) return undefined;
    const seats = row.seats.map((each): SeatRow => (each === own ? { ...own, accepted: 1 } : each));
    if (!seats.every(({ accepted }) => accepted)) return { seats };
    const sharedAt = await inheritedPlace(db.read, row.rematch_of);
    return { status: 'playing', seats, match: startWith(match, own.seat, now), sharedAt };
  });
}

/** An open invitation gets its whole life again, so that it lasts as long as a new link to it. */
export const renewInvitation = ({ matches }: Services, caller: Caller, id: string): Promise<Change> =>
  matches.change(id, caller, ({ row: { status } }) => (status === 'invited' ? { status } : undefined));

/** The first to ask invites the others, everyone one seat on. When they have all asked too, that match starts. */
export function rematch(services: Services, caller: Caller, id: string): Promise<Change> {
  const { matches, locks, db, clock } = services;
  return locks.hold(`rematch ${id}`, async () => {
    const { row, match } = await matches.read(id);
    requireSeat(row, caller);
    if (row.status !== 'finished') throw new Refusal(409, 'not-finished', 'This match has not finished.');
    if (memberIds(row).some(isGuestId)) {
      throw new Refusal(409, 'guest-rematch', 'A guest’s link is for one match. Send them a new invitation.');
    }
    const next = await followerOf(db.read, id);
    if (next && !hasLapsed(next, clock)) {
      const crossing =
        next.status === 'invited' && awaitedIn(next).some((seat) => seat === seatOf(next, caller.user));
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
    const before = (await matches.playersOf(row)).map(({ id, name }, seat): InvitedSeat => {
      const { computer } = at(row.seats, seat);
      return computer ? { computer } : { id, name };
    });
    const seats = [...before.slice(-1), ...before.slice(0, -1)];
    return invite(services, caller, {
      game: row.game,
      options: withSeatsSwapped(match.options),
      seats,
      rematchOf: id,
    });
  });
}
