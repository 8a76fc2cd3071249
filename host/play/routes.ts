import { randomInt } from 'node:crypto';
import { KIB, route } from '../routing/route.js';

export const playRoutes = [
  route('POST /play', {
    access: 'member',
    summary: 'Replay a game and let the computer move, storing nothing',
    bodyLimit: 128 * KIB,
    handle: ({ services, body }) => services.workers.run('play', { ...body, luck: randomInt(2 ** 32) }),
  }),
];
