import { randomInt } from 'node:crypto';
import { range } from '../../engine/core/lists.js';
import type { Origin } from '../events/events.js';
import { Refusal } from '../http/refusal.js';
import { isIn, type StoredRoom } from '../room-store/room.js';
import type { Services } from '../services/services.js';
import { iso, MINUTE, SECOND } from '../support/time.js';
import { tell, tellChanged } from './present.js';
import { settled, stopped } from './rounds.js';

const MAX_ROOMS = 100;
const CLOSES_AFTER = 30 * MINUTE;
/** No vowels, so that a code spells no word, and nothing that reads as something else from a sofa. */
const CODE_LETTERS = 'BCDFGHJKLMNPQRSTVWXZ';
const CODE_LENGTH = 6;

const newCode = (): string =>
  range(CODE_LENGTH)
    .map(() => CODE_LETTERS.charAt(randomInt(CODE_LETTERS.length)))
    .join('');

/** The room of this member's screen, so that a reload finds the same one. */
export function openRoom({ rooms, locks, now }: Services, openedBy: string): Promise<StoredRoom> {
  return locks.hold('open a room', async () => {
    const { all } = rooms;
    const own = all.find((room) => room.openedBy === openedBy);
    if (own) return own;
    if (all.length >= MAX_ROOMS)
      throw new Refusal(409, 'too-many-rooms', `At most ${MAX_ROOMS} rooms can be open.`);
    let code = newCode();
    while (all.some((room) => room.code === code)) code = newCode();
    const empty = { people: [], rounds: [], series: null, podium: false };
    const room = { ...empty, code, openedBy, version: 1, occupiedAt: iso(now()) };
    await rooms.create(room);
    return room;
  });
}

export const closeRoom = (services: Services, origin: Origin, code: string): Promise<void> =>
  services.rooms.close(code, (room) => stopped(services, origin, room));

/** One room that cannot be kept must not hold up the others. */
async function keepRoom(services: Services, { code, occupiedAt }: StoredRoom): Promise<void> {
  try {
    if (services.clock.sureAge(occupiedAt) >= CLOSES_AFTER) await closeRoom(services, {}, code);
    else await services.rooms.change(code, (room) => settled(services, room));
  } catch (err) {
    const hasClosed = err instanceof Refusal && err.reason === 'no-such-room';
    if (!hasClosed) services.log.error({ err }, 'Could not keep a room');
  }
}

/** Starts what happens to rooms with nobody asking: live updates, results and closing. */
export async function keepRooms(services: Services): Promise<void> {
  const { rooms, matches, streams, chores } = services;
  await rooms.load();
  rooms.watch((code, room) => {
    if (room) tellChanged(services, room);
    else tell(services, { kind: 'closed', code });
    streams.end(({ caller: { user } }) => user.guestRoom === code && !(room && isIn(room, user.id)));
  });
  matches.watch(({ after: { row } }) => {
    const room = row.status === 'finished' && rooms.showing(row.id);
    if (room) chores.start(`take the result of ${row.id}`, () => keepRoom(services, room));
  });
  // It also takes up a result that a crash kept from its room.
  await chores.every(SECOND, 'keep the rooms', () =>
    Promise.all(rooms.all.map((room) => keepRoom(services, room))),
  );
}
