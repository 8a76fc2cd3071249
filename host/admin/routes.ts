import { z } from 'zod';
import { route } from '../routing/route.js';
import type { LogTail } from '../wire/index.js';
import { diagnose } from './diagnostics.js';
import { eventPage } from './event-pages.js';
import { LOG_CAPACITY } from '../services/log-ring.js';

const whole = z.coerce.number().int();

export const adminRoutes = [
  route({
    method: 'GET',
    path: '/admin/events',
    access: 'admin',
    summary: 'A page of what has happened, newest first',
    query: z.object({
      level: z.enum(['info', 'warn', 'error']).optional(),
      event: z.string().trim().max(64).optional(),
      page: whole.min(1).default(1),
      pageSize: whole.min(10).max(100).default(25),
    }),
    handle: ({ services: { db, now }, query }) => eventPage(db.read, query, now()),
  }),
  route({
    method: 'GET',
    path: '/admin/log',
    access: 'admin',
    summary: 'The newest lines of the log',
    query: z.object({ lines: whole.min(10).max(LOG_CAPACITY).default(200) }),
    handle: ({ services, query }): LogTail => ({
      lines: services.logRing.tail(query.lines),
      capacity: LOG_CAPACITY,
      available: true,
    }),
  }),
  route({
    method: 'GET',
    path: '/admin/diagnostics',
    access: 'admin',
    summary: 'Versions, sizes and counts, for a bug report',
    handle: ({ services }) => diagnose(services),
  }),
];
