import { z } from 'zod';
import { requireGame } from '../../engine/turns/registry.js';
import { route } from '../routing/route.js';
import { recordDetail, recordPage } from './history.js';

const cursor = z
  .string()
  .regex(/^\d{1,15}_[^_]{1,40}$/, 'must be the "next" of an earlier page')
  .transform((text) => {
    const [id, finishedAt = ''] = text.split('_');
    return { id: Number(id), finishedAt };
  });

export const historyRoutes = [
  route({
    method: 'GET',
    path: '/records',
    access: 'member',
    summary: "The caller's finished turn games, newest first",
    query: z.object({
      game: z.string().optional(),
      cursor: cursor.optional(),
      limit: z.coerce.number().int().min(1).max(100).default(30),
    }),
    handle({ services, caller, query }) {
      if (query.game !== undefined) requireGame(query.game);
      return recordPage(services, caller.user.id, query);
    },
  }),
  route({
    method: 'GET',
    path: '/records/:id',
    access: 'member',
    summary: "One of the caller's finished games, with all that replays it",
    handle: ({ services, caller, param }) => recordDetail(services, caller.user.id, param('id')),
  }),
];
