import { linkTo } from '../household/origin.js';
import { RateLimit } from '../http/rate-limit.js';
import { peopleIn, roundInPlay } from '../room-store/room.js';
import { KIB, route, type Route } from '../routing/route.js';
import { admit, attend, join, remove, requireRoom } from './people.js';
import { tell, viewOfRoom } from './present.js';
import { finishRun, noteScore } from './race.js';
import { pick, playNext, stopped } from './rounds.js';
import { closeRoom, openRoom } from './upkeep.js';

/** For each person in a minute. */
const LIMITS = { joins: 30, rounds: 30, reactions: 40, scores: 120, runs: 10 };

const entryRoutes = (joins = new RateLimit(LIMITS.joins)): Route[] => [
  route('GET /rooms', {
    access: 'member',
    summary: 'The rooms that are on a screen, or have somebody in them',
    handle: ({ services: { rooms } }) => ({
      rooms: rooms.all.flatMap((room) => {
        const presence = rooms.presenceIn(room.code);
        const people = peopleIn(room).map(({ id, name }) => ({ id, name }));
        const isLive = presence.isOnScreen || people.some(({ id }) => presence.isHere(id));
        const playing = roundInPlay(room);
        const round = playing && { number: playing.number, people: playing.people };
        return isLive ? [{ code: room.code, people, round }] : [];
      }),
    }),
  }),
  route('POST /rooms', {
    access: 'member',
    summary: 'Open a room for the caller’s screen, or find the one that it has',
    async handle({ services, caller, ctx }) {
      const { code } = await openRoom(services, caller.user.id);
      return { code, url: linkTo(services.config, ctx, `/games/room/${code}`) };
    },
  }),
  route('GET /rooms/:code', {
    access: 'user',
    summary: 'A room. Asking keeps the caller present in it, or with `as=onlooker` its screen',
    async handle({ services, caller, query, param }) {
      const room = requireRoom(services, caller, param('code'));
      if (query.as) services.rooms.presenceIn(room.code).seeScreen();
      else await attend(services, room, caller.user.id);
      return viewOfRoom(services, services.rooms.read(room.code));
    },
  }),
  route('POST /rooms/:code/join', {
    access: 'user',
    summary: 'Come into a room, or say whether one only wants to watch',
    async handle({ services, caller, body, param }) {
      const { code } = requireRoom(services, caller, param('code'));
      await joins.take(caller.user.id);
      return viewOfRoom(services, await join(services, caller, code, body.watching));
    },
  }),
  route('POST /rooms/:code/people/:person/admit', {
    access: 'member',
    summary: 'Let a waiting visitor in',
    handle: async ({ services, caller, param }) =>
      viewOfRoom(services, await admit(services, caller, param('code'), param('person'))),
  }),
  route('POST /rooms/:code/people/:person/remove', {
    access: 'user',
    summary: 'Leave a room or, as a member, remove someone or turn a visitor away',
    async handle({ services, caller, param }) {
      await remove(services, caller, requireRoom(services, caller, param('code')).code, param('person'));
      return { ok: true };
    },
  }),
  route('POST /rooms/:code/close', {
    access: 'member',
    summary: 'Close a room, which ends its visitors’ access',
    async handle({ services, caller, param }) {
      await closeRoom(services, caller, param('code'));
      return { ok: true };
    },
  }),
];

const eveningRoutes = (
  rounds = new RateLimit(LIMITS.rounds),
  reactions = new RateLimit(LIMITS.reactions),
): Route[] => [
  route('POST /rooms/:code/rounds', {
    access: 'user',
    summary: 'Start a match or a race for people in the room, with computers in any other seats',
    async handle({ services, caller, body, param }) {
      const { code } = requireRoom(services, caller, param('code'));
      await rounds.take(caller.user.id);
      return viewOfRoom(services, await pick(services, caller, code, body));
    },
  }),
  route('POST /rooms/:code/next', {
    access: 'user',
    summary: 'Start the next game of the room’s series',
    async handle({ services, caller, param }) {
      const { code } = requireRoom(services, caller, param('code'));
      await rounds.take(caller.user.id);
      return viewOfRoom(services, await playNext(services, caller, code));
    },
  }),
  route('POST /rooms/:code/stop', {
    access: 'user',
    summary: 'Stop the game in play with no result, and end the series',
    async handle({ services, caller, param }) {
      const { code } = requireRoom(services, caller, param('code'));
      const room = await services.rooms.change(code, async (before) => {
        const after = await stopped(services, caller, before);
        return after.series ? { ...after, series: null } : after;
      });
      return viewOfRoom(services, room);
    },
  }),
  route('POST /rooms/:code/reactions', {
    access: 'user',
    summary: 'Send a reaction to the room’s screen',
    async handle({ services, caller, body: { reaction }, param }) {
      const { code } = requireRoom(services, caller, param('code'));
      const { id, name } = caller.user;
      await reactions.take(id);
      tell(services, { kind: 'reaction', code, from: { id, name }, reaction });
      return { ok: true };
    },
  }),
  route('POST /rooms/:code/podium', {
    access: 'member',
    summary: 'End the evening with its podium, or take that down and play on',
    async handle({ services, caller, body: { shown }, param }) {
      const room = await services.rooms.change(param('code'), async (before) =>
        before.podium === shown ? before : { ...(await stopped(services, caller, before)), podium: shown },
      );
      return viewOfRoom(services, room);
    },
  }),
];

const raceRoutes = (scores = new RateLimit(LIMITS.scores), runs = new RateLimit(LIMITS.runs)): Route[] => [
  route('POST /rooms/:code/race/score', {
    access: 'user',
    summary: 'Tell the room’s screen one’s running score in a race',
    async handle({ services, caller, body, param }) {
      const room = requireRoom(services, caller, param('code'));
      await scores.take(caller.user.id);
      noteScore(services, caller, room, body.round, body.score);
      return { ok: true };
    },
  }),
  route('POST /rooms/:code/race/run', {
    access: 'user',
    summary: 'Hand in one’s run of a race, which counts for the score that it replays to',
    bodyLimit: 512 * KIB,
    async handle({ services, caller, body, param }) {
      const room = requireRoom(services, caller, param('code'));
      await runs.take(caller.user.id);
      return viewOfRoom(services, await finishRun(services, caller, room, body));
    },
  }),
];

/** Made anew for each host, since they hold its rate limits. */
export const roomRoutes = (): Route[] => [...raceRoutes(), ...eveningRoutes(), ...entryRoutes()];
