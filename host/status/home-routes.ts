import { route, type Route } from '../routing/route.js';
import type { Services } from '../services/services.js';
import type { Person } from '../wire/index.js';

/** The routes of isputnik.home that the client needs wherever it runs. */
export const homeRoutes = (roster: (services: Services) => Promise<Person[]> | Person[]): Route[] => [
  route('GET /api/games/members', {
    access: 'member',
    summary: 'The family, the caller included',
    handle: async ({ services }) => ({
      members: (await roster(services)).map(({ id, name }) => ({ id, name })),
    }),
  }),
  route('GET /api/games/status', {
    access: 'member',
    summary: 'Whether the games are switched on, which here they always are',
    handle: () => ({ enabled: true }),
  }),
];
