import { route } from '../routing/route.js';
import { LOG_CAPACITY } from '../wire/index.js';
import { diagnose } from './diagnostics.js';
import { eventPage } from './event-pages.js';

export const adminRoutes = [
  route('GET /admin/events', {
    access: 'admin',
    summary: 'A page of what has happened, newest first',
    handle: ({ services: { db, now }, query }) => eventPage(db.read, query, now()),
  }),
  route('GET /admin/log', {
    access: 'admin',
    summary: 'The newest lines of the log',
    handle: ({ services, query }) => ({
      lines: services.logRing.tail(query.lines),
      capacity: LOG_CAPACITY,
      available: true,
    }),
  }),
  route('GET /admin/diagnostics', {
    access: 'admin',
    summary: 'Versions, sizes and counts, for a bug report',
    handle: ({ services }) => diagnose(services),
  }),
];
