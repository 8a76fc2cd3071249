import { at } from '../../../engine/core/lists.js';
import { requireGame } from '../../../engine/turns/registry.js';
import { LIMITS } from '../../../host/testing/child-samples.js';
import type { MatchSummary, Room } from '../../../host/wire/index.js';
import type { Visit } from '../testing/rig.js';
import { bodyOf, type Family } from './family.js';
import { RandomMatch } from './random-match.js';
import { made, through, type Stop } from './stop.js';

async function tableOfSix({ admin }: Family): Promise<string> {
  const seats = [{ id: admin.id, name: admin.name }, ...Array<object>(5).fill({ computer: 'easy' })];
  const request = { game: 'durak', options: { players: 6 }, seats };
  return `durak/m/${bodyOf(await admin.api.post<MatchSummary>('/matches', request)).id}`;
}

async function sketchAfter({ members }: Family, moves: number): Promise<string> {
  const match = await RandomMatch.start(requireGame('sketch'), members);
  await match.play(moves);
  return `sketch/m/${match.id}`;
}

/** A new room on the admin's screen, with the others in it, and a visitor at its door. */
async function newRoom(family: Family) {
  const { admin, members } = family;
  const open = async () => bodyOf(await admin.api.post<Room>('/rooms')).code;
  bodyOf(await admin.api.post(`/rooms/${await open()}/close`));
  const [code, visitor] = [await open(), await family.newBrowser()];
  for (const { api } of members.slice(1)) bodyOf(await api.post(`/rooms/${code}/join`, {}));
  bodyOf(await visitor.post(`/api/household/visitors/${code}`, { name: 'Tom' }));
  return { code, visitor, path: `/games/room/${code}` };
}

type RoomVisit = (room: Awaited<ReturnType<typeof newRoom>>, family: Family) => Visit | Promise<Visit>;

const inRoom = (name: string, visit: RoomVisit, selector: string): Stop => ({
  name,
  visit: async (family) => visit(await newRoom(family), family),
  arrive: through(selector),
});

/** Larger tables, a games night, and a child whose day is over. */
export const companyStops: readonly Stop[] = [
  made('table-of-six', tableOfSix, '.table canvas'),
  made('drawing', (family) => sketchAfter(family, 0), '.table canvas'),
  made('guessing', (family) => sketchAfter(family, family.members.length), '.table canvas'),
  { ...inRoom('tv', () => ({ path: '/games/tv' }), '.tv-home .join-card'), isForBigScreens: true },
  inRoom('room', ({ path }, { members }) => ({ path, signedIn: at(members, 1).api }), '.phone-home'),
  inRoom('visit', ({ path }) => ({ path, signedIn: undefined }), '.visit input'),
  inRoom(
    'visitor',
    async ({ code, path, visitor }, { admin }) => {
      const { waiting } = bodyOf(await admin.api.get<Room>(`/rooms/${code}?as=onlooker`));
      bodyOf(await admin.api.post(`/rooms/${code}/people/${at(waiting, 0).id}/admit`));
      return { path, signedIn: visitor };
    },
    '.phone-home',
  ),
  {
    name: 'good-night',
    async visit(family) {
      const { id, name, api } = await family.addRelative();
      const none = { minutes: 0, hours: null };
      bodyOf(await family.admin.api.post('/admin/children', { id, name }));
      bodyOf(
        await family.admin.api.post(`/admin/children/${id}/limits`, {
          limits: { ...LIMITS, school: none, weekend: none },
        }),
      );
      return { signedIn: api };
    },
    arrive: through('.good-night'),
  },
];
