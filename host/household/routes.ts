import type { Route } from '../routing/route.js';
import { homeRoutes } from '../status/home-routes.js';
import { deviceRoutes } from './device-routes.js';
import { entryRoutes } from './entry-routes.js';
import { guestRoutes } from './guest-routes.js';
import { memberRoutes } from './member-routes.js';
import { listMembers } from './roster.js';
import { tvRoutes } from './tv-routes.js';

/** Made anew for each host, since they hold its rate limits. */
export const householdRoutes = (): Route[] => [
  ...homeRoutes(({ db }) => listMembers(db.read)),
  ...entryRoutes(),
  ...memberRoutes(),
  ...deviceRoutes,
  ...tvRoutes(),
  ...guestRoutes(),
];
