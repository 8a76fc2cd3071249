import type { Knex } from 'knex';
import { at } from '../../engine/core/lists.js';
import { tablesOf } from '../db/schema.js';

/** What a database holds, in any of our schemas. */
export interface Contents {
  games: number;
  /** Of online matches. It tells apart two copies of the same games. */
  moves: number;
  /** On the household's roster. */
  members: number;
  /** The first player's id, which a household that was set up anew does not share. */
  family: string | null;
}

export async function contentsOf(db: Knex): Promise<Contents> {
  const tables = await tablesOf(db);
  const count = (table: string, where = '1') =>
    tables.includes(table) ? `(SELECT COUNT(*) FROM main.${table} WHERE ${where})` : '0';
  // A finished match has a record.
  const games = [
    count('matches', `status IN ('invited', 'playing')`),
    ...['records', 'arcade_runs', 'puzzle_solves'].map((table) => count(table)),
  ];
  const sql = `SELECT ${games.join(' + ')} AS games, ${count('match_moves')} AS moves,
    ${count('household_members')} AS members, (SELECT id FROM main.members ORDER BY rowid LIMIT 1) AS family`;
  return at(await db.raw<Contents[]>(sql), 0);
}

export const isEmpty = ({ games, members }: Contents): boolean => games === 0 && members === 0;

export async function isIntact(db: Knex): Promise<boolean> {
  const [verdict] = await db.raw<{ integrity_check: string }[]>('PRAGMA integrity_check(1)');
  return verdict?.integrity_check === 'ok';
}
