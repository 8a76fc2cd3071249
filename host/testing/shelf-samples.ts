import { stepTo } from '../../engine/shelf/trail.js';
import type { SaveRequest } from '../wire/index.js';
import type { Sampler } from './sampler.js';

/** A member's game of Dots, with a step for each letter of `steps`. */
export const saveAfter = (member: string, steps: string, more: Partial<SaveRequest> = {}): SaveRequest => ({
  member,
  game: 'dots',
  facts: { moves: steps.length, computer: { level: 'easy' } },
  playedAt: '2026-03-01T10:00:00.000Z',
  trail: [...steps].reduce((trail, step, index) => stepTo(trail, [index, step]), ''),
  spent: 0,
  text: steps,
  ...more,
});

const params = { id: 'a-sample-save' };

export const SHELF_SAMPLERS: Readonly<Record<string, Sampler>> = {
  'POST /saves/:id': ({ ids }) => ({ params, body: saveAfter(ids.member, 'ab') }),
  async 'GET /saves/:id'(family) {
    await family.ask('member', 'POST', `/saves/${params.id}`, saveAfter(family.ids.member, 'ab'));
    return { params };
  },
};
