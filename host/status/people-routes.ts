import type { Knex } from 'knex';
import { Refusal } from '../http/refusal.js';
import type { Caller } from '../http/context.js';
import { avatarsById, heldByOthers, wearers } from '../identity/avatars.js';
import { isIn } from '../room-store/room.js';
import { route } from '../routing/route.js';
import type { Services } from '../services/services.js';
import type { Avatars, User } from '../wire/index.js';

/** The people whose names a guest is shown: those in their match, or in the room that has let them in. */
async function companyOf(
  { db, rooms }: Services,
  { id, guestMatch = '', guestRoom }: User,
): Promise<string[]> {
  const room = rooms.all.find(({ code }) => code === guestRoom);
  if (room) return isIn(room, id) ? room.people.map((person) => person.id) : [];
  return db.read('match_seats').where({ match_id: guestMatch }).pluck<string[]>('member_id');
}

export async function avatarsFor(services: Services, user: User, expected?: string[]): Promise<Avatars> {
  const family = await wearers(services.db.read, expected);
  if (user.role !== 'guest') return avatarsById(family);
  const company = await companyOf(services, user);
  return avatarsById(family.filter(({ id }) => company.includes(id)));
}

/** A member looks after their own avatar, and an admin anyone's. */
async function requireWearer(db: Knex, { user }: Caller, id: string) {
  if (id !== user.id && user.role !== 'admin')
    throw new Refusal(403, 'admins-only', 'Only an admin can choose for someone else.');
  const family = await wearers(db);
  const wearer = family.find((each) => each.id === id);
  if (!wearer) throw new Refusal(404, 'no-such-member', 'There is no such member.');
  return { ...wearer, taken: heldByOthers(family, id) };
}

export const peopleRoutes = [
  route('GET /members/:id/avatar', {
    access: 'member',
    summary: 'One’s own avatar or, for an admin, any member’s, and those that others have chosen',
    async handle({ services: { db }, caller, param }) {
      const { avatar, taken } = await requireWearer(db.read, caller, param('id'));
      return { avatar, taken };
    },
  }),
  route('POST /members/:id/avatar', {
    access: 'member',
    summary: 'Choose one’s own avatar or, as an admin, any member’s',
    async handle({ services: { db, streams }, caller, param, body: { avatar } }) {
      await db.write(async (trx) => {
        const { id, name, taken } = await requireWearer(trx, caller, param('id'));
        if (taken.includes(avatar))
          throw new Refusal(409, 'avatar-taken', 'Someone else in the family has chosen that avatar.');
        await trx('members').insert({ id, name, avatar }).onConflict('id').merge(['avatar']);
      });
      streams.sendToAll(
        'people',
        { changed: 'avatars' },
        (listener) => listener.caller.user.role !== 'guest',
      );
      return { ok: true };
    },
  }),
  route('GET /presence', {
    access: 'member',
    summary: 'Who has a page open now. The caller’s open streams are told when that changes',
    handle: ({ services: { streams }, caller }) => ({ here: streams.followPresence(caller.user.id) }),
  }),
];
