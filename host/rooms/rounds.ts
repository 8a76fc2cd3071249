import { findArcadeGame } from '../../engine/arcade/registry.js';
import { range } from '../../engine/core/lists.js';
import type { Level } from '../../engine/turns/computer.js';
import { hasPart } from '../../engine/turns/games.js';
import { act } from '../../engine/turns/referee.js';
import { requireGame } from '../../engine/turns/registry.js';
import { FEWEST_SEATS, seatCount } from '../../engine/turns/seats.js';
import { childIsResting } from '../child-store/store.js';
import type { Origin } from '../events/events.js';
import type { Caller } from '../http/context.js';
import { Refusal } from '../http/refusal.js';
import { isGuestId } from '../identity/user.js';
import { hasLeft, memberIds, ranksIn } from '../match-store/rows.js';
import { createMatch, isPerson, type Invitation } from '../matches/invitations.js';
import { roundInPlay, withRound, type StoredRoom, type StoredRound } from '../room-store/room.js';
import type { Services } from '../services/services.js';
import type { Person, RoundRequest } from '../wire/index.js';
import { newRace, settledRace } from './race.js';
import { nextPair, queueOf } from './seating.js';

const MAX_ROUNDS = 200;

interface NewRound {
  readonly round: Omit<StoredRound, 'number' | 'ranks'>;
  /** The match that is to be made for it. A race has none. */
  readonly invitation?: Invitation;
  readonly series: StoredRoom['series'];
}

/** The named people, or else the head of the queue. Someone who only watches, or is away, can still be named. */
function choosePeople(services: Services, room: StoredRoom, named: readonly string[] | undefined): Person[] {
  const ids = named ?? queueOf(services, room);
  if (new Set(ids).size < ids.length)
    throw new Refusal(400, 'wrong-seats', 'One person cannot have two seats.');
  return ids.map((id) => {
    const person = room.people.find((each) => each.id === id && each.status === 'in');
    if (!person) throw new Refusal(409, 'not-in-room', 'Someone who was chosen is not in the room.');
    if (!services.children.mayPlay(id)) throw childIsResting(person);
    return { id, name: person.name };
  });
}

function newMatch(
  { game, options, level }: { game: string; options: object; level: Level },
  people: readonly Person[],
): Omit<NewRound, 'series'> {
  const seats = range(seatCount(options)).map((seat) => people[seat] ?? { computer: level });
  const needed = hasPart(game, 'computer') ? 1 : seats.length;
  if (people.length < needed)
    throw new Refusal(409, 'too-few-people', `This game needs at least ${needed} of the people in the room.`);
  return {
    round: { game, people: seats.map((seat) => (isPerson(seat) ? seat.id : null)) },
    invitation: { game, options, seats, isAgreed: true },
  };
}

/** Takes the result of the round in play, if it has one by now. */
export async function settled(services: Services, room: StoredRoom): Promise<StoredRoom> {
  const round = roundInPlay(room);
  if (!round) return room;
  if (!round.matchId) return settledRace(services, room, round);
  // A match that can no longer be replayed must not keep the room busy for ever.
  const live = await services.matches.readIfSound(round.matchId);
  if (live?.row.status === 'playing') return room;
  const ranks = live && ranksIn(live.row);
  return withRound(
    room,
    ranks ? { ...round, ranks, reason: live.row.finish_reason } : { ...round, stopped: true },
  );
}

/** Starts the round that `begin` makes. Of two people who pick at once, the second is refused. */
function startRound(
  services: Services,
  caller: Caller,
  code: string,
  begin: (room: StoredRoom, number: number) => NewRound,
): Promise<StoredRoom> {
  return services.rooms.change(code, async (stored) => {
    const room = await settled(services, stored);
    if (roundInPlay(room)) throw new Refusal(409, 'room-busy', 'A game is being played in this room.');
    if (room.rounds.length >= MAX_ROUNDS)
      throw new Refusal(
        409,
        'too-many-rounds',
        `An evening holds at most ${MAX_ROUNDS} games. Close the room.`,
      );
    const number = room.rounds.length + 1;
    const { round, invitation, series } = begin(room, number);
    const begun = (matchId?: string): StoredRoom => ({
      ...room,
      rounds: [...room.rounds, { ...round, ...(matchId && { matchId }), number, ranks: null }],
      series,
      podium: false,
    });
    if (!invitation) return begun();
    // In one commit, or a power cut could leave a match that no room shows.
    let saved = room;
    await createMatch(services, caller, invitation, async (trx, matchId) => {
      saved = await services.rooms.save(trx, begun(matchId));
    });
    return saved;
  });
}

export function pick(
  services: Services,
  caller: Caller,
  code: string,
  request: RoundRequest,
): Promise<StoredRoom> {
  return startRound(services, caller, code, (room, number) => {
    const people = choosePeople(services, room, request.people);
    const arcade = findArcadeGame(request.game);
    const options = arcade ? undefined : requireGame(request.game).parseOptions(request.options);
    const { game, level, series: kind } = request;
    if (kind && (!options || seatCount(options) !== FEWEST_SEATS))
      throw new Refusal(400, 'wrong-seats', 'A series is for a game with two seats.');
    if (!options) return { round: newRace(request, people), series: null };
    if (request.people && people.length > seatCount(options))
      throw new Refusal(400, 'wrong-seats', `These options are for ${seatCount(options)} seats.`);
    if (kind && people.length < FEWEST_SEATS)
      throw new Refusal(409, 'too-few-people', 'A series needs two people.');
    const terms = { game, options, level };
    return { ...newMatch(terms, people), series: kind ? { ...terms, kind, from: number } : null };
  });
}

export function playNext(services: Services, caller: Caller, code: string): Promise<StoredRoom> {
  return startRound(services, caller, code, (room) => {
    const { series, rounds } = room;
    const pair = series && nextPair(series, rounds, queueOf(services, room));
    if (!pair) throw new Refusal(409, 'no-next-game', 'No game of a series is waiting to be played.');
    return { ...newMatch(series, choosePeople(services, room, pair)), series };
  });
}

/** As if they had resigned, so that the others play on. */
export async function giveUpSeat(
  { matches }: Services,
  origin: Origin,
  round: StoredRound | undefined,
  id: string,
) {
  const seat = round?.people.indexOf(id) ?? -1;
  if (!round?.matchId || seat < 0) return;
  await matches.change(round.matchId, origin, ({ row, match }, now) =>
    row.status === 'playing' && !hasLeft(row, seat)
      ? { match: act(match, seat, { kind: 'resign' }, now) }
      : undefined,
  );
}

/**
 * Ends the round in play with no result. A match that members have all moved in stays theirs to finish from the lobby,
 * so nobody can wipe out a game that they are losing. Any other is called off.
 */
export async function stopped(services: Services, origin: Origin, stored: StoredRoom): Promise<StoredRoom> {
  const room = await settled(services, stored);
  const round = roundInPlay(room);
  if (!round) return room;
  if (round.matchId) {
    await services.matches.change(round.matchId, origin, ({ row, match: { plies } }) => {
      const hasMoved = (id: string) => plies.some(({ event }) => round.people[event.by] === id);
      const canGoOn = memberIds(row).every((id) => !isGuestId(id) && hasMoved(id));
      return row.status === 'playing' && !canGoOn ? { status: 'cancelled' } : undefined;
    });
  }
  return withRound(room, { ...round, stopped: true });
}
