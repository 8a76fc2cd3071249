import type { Knex } from 'knex';
import { at } from '../../engine/core/lists.js';
import { RESULTS, rowsIn } from '../db/row-counts.js';
import { shapeOf, tablesOf } from '../db/schema.js';
import { isOriginal } from '../import/original.js';

/** What a database holds, in any of our schemas or the original's. */
export interface Contents {
  games: number;
  /** Of online matches. It tells apart two copies of the same games. */
  moves: number;
  /** On the household's roster. */
  members: number;
  /** The first player's id, which a household that was set up anew does not share. */
  family: string | null;
}

/** A table that this schema lacks counts as empty. */
async function countRows(db: Knex, wanted: Readonly<Record<string, string>>): Promise<number> {
  const counts = (await tablesOf(db))
    .filter((table) => Object.hasOwn(wanted, table))
    .map((table) => `(SELECT COUNT(*) FROM main.${table} ${wanted[table]})`);
  return at(await db.raw<{ rows: number }[]>(`SELECT ${[0, ...counts].join(' + ')} AS rows`), 0).rows;
}

const OPEN = `WHERE status IN ('invited', 'playing')`;

/** A finished match counts by its record. */
const countGames = (db: Knex): Promise<number> =>
  countRows(db, {
    matches: OPEN,
    records: '',
    arcade_runs: '',
    puzzle_solves: '',
  });

/** The same for the host's own database, without reading it through. */
export async function countOwnGames(db: Knex): Promise<number> {
  const finished = RESULTS.map(rowsIn).join(' + ');
  return (
    await db.first<{ games: number }>(db.raw(`(SELECT COUNT(*) FROM matches ${OPEN}) + ${finished} AS games`))
  ).games;
}

/** It has a game of chess twice: its moves, and its result. */
const countOriginalGames = async (db: Knex): Promise<number> =>
  countRows(db, {
    matches: `WHERE status IN ('invited', 'playing', 'finished')`,
    game_records: (await tablesOf(db)).includes('computer_results')
      ? 'WHERE (member_id, game_key) NOT IN (SELECT member_id, game_key FROM main.computer_results)'
      : '',
    computer_results: '',
    arcade_scores: '',
  });

export const contentsOf = async (db: Knex): Promise<Contents> => ({
  games: await (isOriginal(await shapeOf(db)) ? countOriginalGames(db) : countGames(db)),
  moves: await countRows(db, { match_moves: '' }),
  members: await countRows(db, { household_members: '' }),
  family: (await db('main.members').orderBy('rowid').first<{ id: string } | undefined>('id'))?.id ?? null,
});

export const isEmpty = ({ games, members }: Contents): boolean => games === 0 && members === 0;

/** The whole file, or one of our tables with its indexes. */
export async function isIntact(db: Knex, table?: string): Promise<boolean> {
  const [verdict] = await db.raw<{ integrity_check: string }[]>(`PRAGMA integrity_check(${table ?? 1})`);
  return verdict?.integrity_check === 'ok';
}
