import { playerOf } from '../identity/user.js';
import type { Presence } from '../room-store/presence.js';
import { roundInPlay, type Attendee, type StoredRoom, type StoredRound } from '../room-store/room.js';
import type { Services } from '../services/services.js';
import type { Room, RoomEvent, RoomPerson, Round } from '../wire/index.js';
import { nextPair, queueOf } from './seating.js';
import { standingsOf } from './standings.js';

// Everything that leaves the host about a room is made here. It is the same for all, and holds no position.

function roundOf({ number, game, people, ranks, matchId, race }: StoredRound, presence: Presence): Round {
  const runs = race?.scores.map((score, seat) => ({
    score: score ?? presence.runOf(number, seat).score,
    finished: score !== null,
  }));
  return {
    number,
    game,
    people,
    ranks,
    matchId,
    race: race && runs && { variant: race.variant, seed: race.seed, runs },
  };
}

/** The visitors whose pages are still waiting for an answer. */
export const waitingAt = ({ people }: StoredRoom, presence: Presence): Attendee[] =>
  people.filter(({ id, status }) => status === 'waiting' && presence.isHere(id));

export function viewOfRoom(services: Services, room: StoredRoom): Room {
  const { code, version, rounds, series, podium } = room;
  const presence = services.rooms.presenceIn(code);
  const queue = queueOf(services, room);
  const hasPlayed = (id: string) => rounds.some(({ people, stopped }) => !stopped && people.includes(id));
  const presenceOf = ({ id, status }: Attendee): RoomPerson['presence'] =>
    status !== 'in' ? 'left' : presence.isHere(id) ? 'here' : 'away';
  const listed = room.people
    .filter(({ id, status }) => status === 'in' || hasPlayed(id))
    .map((each) => ({
      ...playerOf(each.id, each.name),
      presence: presenceOf(each),
      watching: each.watching,
    }));
  const latest = rounds.at(-1);
  return {
    code,
    version,
    people: standingsOf(listed, rounds),
    waiting: waitingAt(room, presence).map(({ id, name }) => ({ id, name })),
    queue,
    round: latest && !latest.stopped ? roundOf(latest, presence) : null,
    series: series && {
      kind: series.kind,
      game: series.game,
      next: roundInPlay(room) ? null : nextPair(series, rounds, queue),
    },
    podium,
  };
}

/** Tells the family, whose lobbies show the room, and the room's own visitors. */
export function tell({ streams }: Services, event: RoomEvent): void {
  streams.sendToAll(
    'room',
    event,
    ({ caller: { user } }) => user.role !== 'guest' || user.guestRoom === event.code,
  );
}

export const tellChanged = (services: Services, room: StoredRoom): void =>
  tell(services, { kind: 'changed', code: room.code, room: viewOfRoom(services, room) });
