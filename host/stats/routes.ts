import { z } from 'zod';
import { route } from '../routing/route.js';
import { iso } from '../support/time.js';
import { readStats } from './sections.js';

function startOfUtcMonth(time: number): number {
  const date = new Date(time);
  return Date.UTC(date.getUTCFullYear(), date.getUTCMonth());
}

const isoTime = z.union([z.iso.date(), z.iso.datetime({ offset: true })], {
  error: 'must be a date such as 2026-12-01, or a time such as 2026-12-01T00:00:00Z',
});

export const statsRoutes = [
  route({
    method: 'GET',
    path: '/stats',
    access: 'member',
    summary: "The family's boards, for all time and since a date (by default the start of the UTC month)",
    query: z.object({ since: isoTime.optional() }),
    handle: ({ services, query }) =>
      readStats(services, iso(query.since ? Date.parse(query.since) : startOfUtcMonth(services.now()))),
  }),
];
