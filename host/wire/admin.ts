export type EventLevel = 'info' | 'warn' | 'error';

export interface AdminEvent {
  id: number;
  at: string;
  level: EventLevel;
  event: string;
  actorId: string | null;
  actorName: string | null;
  matchId: string | null;
  ip: string | null;
  requestId: string | null;
  detail: string;
  /** Above 1 where a flood of refusals was folded into this row. */
  times: number;
}

export interface EventPage {
  events: AdminEvent[];
  total: number;
  page: number;
  pageSize: number;
  totalPages: number;
  facets: { event: string[] };
  retentionDays: number;
  rejected24h: number;
}

export interface LogTail {
  /** pino's JSON, oldest first. */
  lines: string[];
  capacity: number;
  available: true;
}

export interface Diagnostics {
  version: string;
  auth: string;
  node: string;
  sqlite: string;
  platform: string;
  timeZone: string;
  uptimeSeconds: number;
  memoryBytes: number;
  databaseBytes: number;
  freeDiskBytes: number;
  streams: { open: number; max: number };
  counts: { members: number; playing: number; finished: number; arcadeRuns: number; puzzleSolves: number };
  /** Imported rows that could not be used. */
  importProblems: number;
  paths: { database: string; backups: string; client: string };
}

export interface UndoState {
  undo: { takenAt: string; version: string; bytes: number } | null;
}

export interface Restored {
  restored: true;
  version: string;
}

export interface DailyBackups {
  /** 0 when the host takes none. */
  keep: number;
  /** Newest first. */
  backups: { day: string; bytes: number }[];
}
