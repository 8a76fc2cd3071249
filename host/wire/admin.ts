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

/** Why a copy was kept. `manual` is by the `backup` command, and `damaged` is a database that was replaced. */
export type CopyKind = 'daily' | 'manual' | 'before-restore' | 'before-undo' | 'before-upgrade' | 'damaged';

export interface KeptCopy {
  /** Its file's name. */
  id: string;
  kind: CopyKind;
  takenAt: string;
  bytes: number;
  /** Open matches, finished games, arcade runs and solved puzzles; `null` if the file cannot be read. */
  games: number | null;
}

export interface KeptCopies {
  /** How many daily ones are kept; 0 when the host takes none. */
  keep: number;
  /** The last taken first, whatever their dates say. */
  copies: KeptCopy[];
  /** What the database holds now. */
  games: number;
  trouble: BackupTrouble | null;
}

/** What an admin should hear of in the lobby. */
export type BackupTrouble =
  /** The host found its database empty, and `copy` holds more than it does. */
  | { kind: 'emptied'; copy: KeptCopy }
  | { kind: 'failing'; cause: string }
  | { kind: 'overdue'; lastAt: string };

/** `POST /api/household/copies`, with a set-up link's token: what an empty household could be brought back from. */
export interface OfferedCopies {
  copies: KeptCopy[];
}

/** `POST /api/household/recover`: the page at which this device goes on. */
export interface Recovered {
  path: string;
}
