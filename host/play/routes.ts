import { randomInt } from 'node:crypto';
import { z } from 'zod';
import { LEVELS } from '../../engine/turns/computer.js';
import { SIDES } from '../../engine/turns/two-seats.js';
import { KIB, route } from '../routing/route.js';

const MAX_MOVES = 1000;

export const playRoutes = [
  route({
    method: 'POST',
    path: '/play',
    access: 'member',
    summary: 'Replay a game and let the computer move, storing nothing',
    body: z.object({
      game: z.string(),
      options: z.unknown().default({}),
      moves: z.array(z.unknown()).max(MAX_MOVES).default([]),
      computer: z.object({ seat: z.literal(SIDES), level: z.enum(LEVELS) }).nullish(),
    }),
    bodyLimit: 128 * KIB,
    handle: ({ services, body }) => services.workers.run('play', { ...body, luck: randomInt(2 ** 32) }),
  }),
];
