import { z } from 'zod';
import { count, digits, time, type Endpoints } from './fields.js';

export const LOG_CAPACITY = 500;

export const EventLevel = z.enum(['info', 'warn', 'error']);
export type EventLevel = z.infer<typeof EventLevel>;

export const AdminEvent = z.object({
  id: count,
  at: time,
  level: EventLevel,
  event: z.string(),
  actorId: z.string().nullable(),
  actorName: z.string().nullable(),
  matchId: z.string().nullable(),
  ip: z.string().nullable(),
  requestId: z.string().nullable(),
  detail: z.string(),
  times: count.describe('Above 1 where a flood of refusals was folded into this row.'),
});
export type AdminEvent = z.infer<typeof AdminEvent>;

export const EventPage = z.object({
  events: z.array(AdminEvent),
  total: count,
  page: count,
  pageSize: count,
  totalPages: count,
  facets: z.object({ event: z.array(z.string()) }),
  retentionDays: count,
  rejected24h: count,
});
export type EventPage = z.infer<typeof EventPage>;

export const LogTail = z.object({
  lines: z.array(z.string()).describe('Lines of JSON, oldest first.'),
  capacity: count,
  available: z.boolean(),
});
export type LogTail = z.infer<typeof LogTail>;

export const Diagnostics = z.object({
  version: z.string(),
  auth: z.string(),
  node: z.string(),
  sqlite: z.string(),
  platform: z.string(),
  timeZone: z.string(),
  uptimeSeconds: count,
  memoryBytes: count,
  databaseBytes: count,
  freeDiskBytes: count,
  streams: z.object({ open: count, max: count }),
  counts: z.object({
    members: count,
    playing: count,
    finished: count,
    arcadeRuns: count,
    puzzleSolves: count,
  }),
  importProblems: count.describe('Imported rows that could not be used.'),
  paths: z.object({ database: z.string(), backups: z.string(), client: z.string() }),
});
export type Diagnostics = z.infer<typeof Diagnostics>;

export const adminEndpoints = {
  'GET /admin/events': {
    query: z.object({
      level: EventLevel.optional(),
      event: z.string().trim().max(64).optional().describe('A full name, or the part before its dot.'),
      page: digits.min(1).default(1),
      pageSize: digits.min(10).max(100).default(25),
    }),
    answer: EventPage,
  },
  'GET /admin/log': {
    query: z.object({ lines: digits.min(10).max(LOG_CAPACITY).default(200) }),
    answer: LogTail,
  },
  'GET /admin/diagnostics': { answer: Diagnostics },
} satisfies Endpoints;
