import { route, type Route } from '../routing/route.js';
import type { Services } from '../services/services.js';
import type { Person, Roster } from '../wire/index.js';

/** The routes of isputnik.home that the client needs wherever it runs. */
export const homeRoutes = (roster: (services: Services) => Promise<Person[]> | Person[]): Route[] => [
  route({
    method: 'GET',
    base: '/api',
    path: '/games/members',
    access: 'member',
    summary: 'The family, the caller included',
    handle: async ({ services }): Promise<Roster> => ({
      members: (await roster(services)).map(({ id, name }) => ({ id, name })),
    }),
  }),
  route({
    method: 'GET',
    base: '/api',
    path: '/games/status',
    access: 'member',
    summary: 'Whether the games are switched on, which here they always are',
    handle: () => ({ enabled: true }),
  }),
];
