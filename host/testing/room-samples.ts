import type { Random } from '../../engine/core/random.js';
import type { Me, Room } from '../wire/index.js';
import type { Family } from './family.js';
import { until } from './patience.js';
import { anyKey } from './payloads.js';

const DOTS = { game: 'dots', options: { size: 10 } };

/** The member's room, with the member and the admin in it and no game on. */
async function idleRoom(family: Family) {
  const { code } = await family.ask<Room>('member', 'POST', '/rooms');
  const path = `/rooms/${code}`;
  const { queue } = await family.ask<Room>('member', 'POST', `${path}/stop`);
  for (const kind of ['member', 'admin'] as const)
    if (!queue.includes(family.ids[kind]))
      await family.ask(kind, 'POST', `${path}/join`, { watching: false });
  return { path, params: { code, person: family.ids.member }, people: [family.ids.member, family.ids.admin] };
}

const inRoom = (body?: object, query?: Record<string, string>) => async (family: Family) => ({
  params: (await idleRoom(family)).params,
  body,
  query,
});

const inRace = (body: object) => async (family: Family) => {
  const { path, params, people } = await idleRoom(family);
  const { round } = await family.ask<Room>('admin', 'POST', `${path}/rounds`, { game: 'sputnik', people });
  return { params, body: { ...body, round: round?.number } };
};

/** The match of a room in a household: the member, who is to move, a visitor, the child and a computer. */
export async function largerTable(family: Family): Promise<{ id: string; code: string }> {
  await family.spare();
  const { path, params } = await idleRoom(family);
  await family.letVisitorIn(params.code);
  await family.ask('child', 'POST', `${path}/join`, {});
  const people = [];
  for (const kind of ['member', 'visitor', 'child'] as const)
    people.push((await family.ask<Me>(kind, 'GET', '/me')).user.id);
  const request = { game: 'moonrace', options: { players: 4 }, people, level: 'easy' };
  const { round } = await family.ask<Room>('member', 'POST', `${path}/rounds`, request);
  return { id: round?.matchId ?? '', code: params.code };
}

export const ROOM_SAMPLERS = {
  'GET /rooms/:code': inRoom(undefined, { as: 'onlooker' }),
  'POST /rooms/:code/join': inRoom({ watching: false }),
  'POST /rooms/:code/people/:person/admit': inRoom(),
  'POST /rooms/:code/people/:person/remove': inRoom(),
  async 'POST /rooms/:code/rounds'(family: Family) {
    const { params, people } = await idleRoom(family);
    return { params, body: { ...DOTS, people, level: 'easy', series: 'round-robin' } };
  },
  async 'POST /rooms/:code/next'(family: Family) {
    const { path, params, people } = await idleRoom(family);
    const series = { ...DOTS, people, series: 'winner-stays' };
    const { round } = await family.ask<Room>('admin', 'POST', `${path}/rounds`, series);
    await family.ask('admin', 'POST', `/matches/${round?.matchId}/resign`);
    await until(async () => (await family.ask<Room>('admin', 'GET', path)).round?.ranks !== null);
    return { params };
  },
  'POST /rooms/:code/stop': inRoom(),
  'POST /rooms/:code/reactions': inRoom({ reaction: 'star' }),
  'POST /rooms/:code/race/score': inRace({ score: 12 }),
  'POST /rooms/:code/race/run': inRace({ log: [[3, 1]] }),
  'POST /rooms/:code/podium': inRoom({ shown: true }),
  'POST /rooms/:code/close': inRoom(),
  'GET /api/household/visitors/:code': inRoom(),
  'POST /api/household/visitors/:code': (family: Family, random: Random) =>
    inRoom({ name: anyKey(random).slice(-12) })(family),
};
