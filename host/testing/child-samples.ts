import type { Limits } from '../../engine/playtime/allowance.js';
import type { Person } from '../wire/index.js';
import type { Family } from './family.js';
import type { Sampler } from './sampler.js';

/** An hour from 07:00 to 20:00 on a school day, and two at any time on Thursday and Friday. */
export const LIMITS: Limits = {
  timeZone: 'Asia/Tehran',
  weekendDays: [4, 5],
  school: { minutes: 60, hours: { from: 7 * 60, to: 20 * 60 } },
  weekend: { minutes: 120, hours: null },
};

async function newcomer(family: Family): Promise<Person> {
  const { id, name } =
    family.mode === 'household' ? (await family.addMember()).member : { id: 'masha', name: 'Masha' };
  return { id, name };
}

const aboutChild =
  (body?: object): Sampler =>
  async (family) => {
    const child = await newcomer(family);
    await family.ask('admin', 'POST', '/admin/children', child);
    return { params: { id: child.id }, body };
  };

export const CHILD_SAMPLERS: Readonly<Record<string, Sampler>> = {
  'POST /playtime': () => ({ body: { spans: [{ game: 'dots', id: 'a-match', from: 1000, to: 2000 }] } }),
  'POST /admin/children': async (family) => ({ body: await newcomer(family) }),
  'DELETE /admin/children/:id': aboutChild(),
  'POST /admin/children/:id/limits': aboutChild({ limits: LIMITS }),
  'POST /admin/children/:id/time': aboutChild({ minutes: 15 }),
};
