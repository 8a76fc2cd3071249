import type { Knex } from 'knex';
import { withFile } from '../../db/connect.js';

const FIRST_TABLES = [
  'members (id TEXT PRIMARY KEY, name TEXT NOT NULL, last_seen_at TEXT)',
  `matches (id TEXT PRIMARY KEY, game TEXT, options TEXT, status TEXT, created_by TEXT, created_at TEXT,
    updated_at TEXT, finished_at TEXT, blue_id TEXT, red_id TEXT, moves TEXT, move_count INTEGER, turn INTEGER,
    winner INTEGER, finish_reason TEXT)`,
];
const LATER_COLUMNS = ['move_times', 'turn_started_at', 'draw_offer', 'draw_offers'];
const LATER_TABLES = [
  'match_secrets (match_id PRIMARY KEY, seed)',
  'match_messages (id INTEGER PRIMARY KEY, match_id, author_id, text, after_move, at)',
  'events (id INTEGER PRIMARY KEY, at, level, event, actor_id, actor_name, match_id, ip, request_id, detail)',
  'computer_results (id INTEGER PRIMARY KEY, member_id, game, level, result, game_key, finished_at, strength)',
  'arcade_scores (id INTEGER PRIMARY KEY, member_id, game, variant, score, seed, inputs, ticks, game_key, finished_at)',
  'game_records (id PRIMARY KEY, member_id, game, game_key, mode, level, seat, moves, finish_reason, winner, finished_at)',
  'puzzle_attempts (id INTEGER PRIMARY KEY, member_id, puzzle_id, solved, hints, rating_before, rating_after, finished_at)',
  `crossmath_results (id INTEGER PRIMARY KEY, member_id, puzzle_id, level, hints, seconds, best_seconds,
    rating_before, rating_after, finished_at)`,
];

export type Rows = Record<string, Record<string, unknown>[]>;

/** Fills a database as isputnik.games would. Values that are objects go in as JSON. */
export async function fillOriginal(db: Knex, rows: Rows, { earliest = false } = {}): Promise<void> {
  await db.raw('PRAGMA journal_mode = WAL');
  for (const table of [...FIRST_TABLES, ...(earliest ? [] : LATER_TABLES)])
    await db.raw(`CREATE TABLE ${table}`);
  for (const column of earliest ? [] : LATER_COLUMNS) await db.raw(`ALTER TABLE matches ADD ${column}`);
  const stored = (value: unknown) => (typeof value === 'object' && value ? JSON.stringify(value) : value);
  for (const [table, list] of Object.entries(rows)) {
    for (const row of list)
      await db(table).insert(
        Object.fromEntries(Object.entries(row).map(([name, value]) => [name, stored(value)])),
      );
  }
}

export const writeOriginal = (file: string, rows: Rows, options?: { earliest: boolean }): Promise<void> =>
  withFile(file, 'write', (db) => fillOriginal(db, rows, options));
