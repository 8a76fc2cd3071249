import { route } from '../routing/route.js';
import { iso } from '../support/time.js';
import { readStats } from './sections.js';

function startOfUtcMonth(time: number): number {
  const date = new Date(time);
  return Date.UTC(date.getUTCFullYear(), date.getUTCMonth());
}

export const statsRoutes = [
  route('GET /stats', {
    access: 'member',
    summary: "The family's boards, for all time and since a date (by default the start of the UTC month)",
    handle: ({ services, query }) =>
      readStats(services, iso(query.since ? Date.parse(query.since) : startOfUtcMonth(services.now()))),
  }),
];
