import type { Context, Identity } from '../http/context.js';
import type { Attendee, StoredRoom } from '../room-store/room.js';
import type { RoomStore } from '../room-store/store.js';
import { visitorCookie } from './cookies.js';
import { hashOf } from './tokens.js';

/** Whom this browser's cookie names in a room, let in or not. */
export function visitorIn({ people }: StoredRoom, ctx: Context): Attendee | undefined {
  const token = visitorCookie.read(ctx);
  const hash = token && hashOf(token);
  return hash ? people.find(({ tokenHash }) => tokenHash === hash) : undefined;
}

/** A visitor is a guest for as long as they are in an open room. Their page chooses its own language. */
export function identifyVisitor(rooms: RoomStore, ctx: Context): Identity | undefined {
  for (const room of rooms.all) {
    const visitor = visitorIn(room, ctx);
    if (visitor?.status !== 'in') continue;
    const { id, name } = visitor;
    return { user: { id, name, role: 'guest', lang: 'en', theme: 'system', guestRoom: room.code } };
  }
  return undefined;
}
