import type { Caller } from '../http/context.js';
import { Refusal } from '../http/refusal.js';
import {
  isIn,
  peopleIn,
  roundInPlay,
  withPerson,
  type Attendee,
  type StoredRoom,
} from '../room-store/room.js';
import type { Services } from '../services/services.js';
import { iso, MINUTE } from '../support/time.js';
import { tellChanged } from './present.js';
import { giveUpSeat } from './rounds.js';

const MAX_PEOPLE = 12;
const NOTE_OCCUPIED_EVERY = MINUTE;

/** Any member may look at a room and run it, as its TV does. A guest must be a visitor of this one. */
export function requireRoom({ rooms }: Services, { user }: Caller, code: string): StoredRoom {
  if (user.role === 'guest' && user.guestRoom !== code)
    throw new Refusal(403, 'guest-refused', 'A guest can only be where they were let in.', {
      event: 'guest.refused',
    });
  return rooms.read(code);
}

export function requireSpace(room: StoredRoom): void {
  if (peopleIn(room).length >= MAX_PEOPLE)
    throw new Refusal(409, 'room-full', `A room holds at most ${MAX_PEOPLE} people.`);
}

function requireAttendee({ people }: StoredRoom, id: string): Attendee {
  const person = people.find((each) => each.id === id);
  if (!person) throw new Refusal(404, 'not-in-room', 'That person is not in this room.');
  return person;
}

/** Notes that someone's page is open on the room, which keeps them in the queue and the room from closing. */
export async function attend(services: Services, room: StoredRoom, id: string): Promise<void> {
  const { rooms, clock, log } = services;
  if (!isIn(room, id)) return;
  const presence = rooms.presenceIn(room.code);
  const wasAway = !presence.isHere(id);
  presence.see(id);
  if (wasAway) tellChanged(services, room);
  if (clock.age(room.occupiedAt) < NOTE_OCCUPIED_EVERY) return;
  // A disk that cannot be written still lets people see the room.
  await rooms
    .change(room.code, (latest) => ({ ...latest, occupiedAt: iso(clock.now()) }))
    .catch((err: unknown) => log.error({ err }, 'Could not note who is in a room'));
}

function enter({ rooms, now }: Services, room: StoredRoom, person: Attendee): StoredRoom {
  if (!isIn(room, person.id)) requireSpace(room);
  rooms.presenceIn(room.code).see(person.id);
  return { ...withPerson(room, { ...person, status: 'in' }), occupiedAt: iso(now()) };
}

/** For one who is in already, it only says whether they want a seat. */
export function join(
  services: Services,
  { user }: Caller,
  code: string,
  watching?: boolean,
): Promise<StoredRoom> {
  return services.rooms.change(code, (room) => {
    const known = room.people.find(({ id }) => id === user.id);
    // A visitor may have been removed while this request waited its turn.
    if (user.role === 'guest' && known?.status !== 'in')
      throw new Refusal(403, 'guest-refused', 'A member must let a visitor in.');
    const wish = watching ?? known?.watching ?? false;
    return enter(services, room, { ...known, id: user.id, name: user.name, status: 'in', watching: wish });
  });
}

export function admit(services: Services, caller: Caller, code: string, id: string): Promise<StoredRoom> {
  return services.rooms.change(code, async (room) => {
    const visitor = requireAttendee(room, id);
    if (visitor.status === 'in') return room;
    if (visitor.status === 'left')
      throw new Refusal(409, 'not-waiting', 'That person is not waiting to be let in.');
    const entered = enter(services, room, visitor);
    await services.events.note({ event: 'guest.admitted', origin: caller, detail: visitor.name });
    return entered;
  });
}

/** Leaving, being shown out, and being turned away at the door. A visitor's cookie opens nothing afterwards. */
export async function remove(services: Services, caller: Caller, code: string, id: string): Promise<void> {
  if (caller.user.role === 'guest' && caller.user.id !== id)
    throw new Refusal(403, 'guest-refused', 'Only a member can remove someone else.', {
      event: 'guest.refused',
    });
  await services.rooms.change(code, async (room) => {
    const person = requireAttendee(room, id);
    if (person.status === 'left') return room;
    await giveUpSeat(services, caller, roundInPlay(room), id);
    return withPerson(room, { ...person, status: 'left' });
  });
}
