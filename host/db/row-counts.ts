import type { Knex } from 'knex';
import type { Transaction } from './database.js';

// SQLite counts rows by reading them. So these tables are counted once a day, and a request counts only the newer rows.

/** What tells a table's kinds of row apart. Ids only rise, and whoever deletes rows must `recount`. */
const KINDS = {
  events: `level || ' ' || event`,
  records: `''`,
  arcade_runs: `''`,
  puzzle_solves: `''`,
};
type Source = keyof typeof KINDS;

/** The tables of finished games. The events are counted as they are pruned. */
export const RESULTS = ['records', 'arcade_runs', 'puzzle_solves'] as const;

export async function recount(trx: Transaction, ...sources: Source[]): Promise<void> {
  for (const source of sources) {
    await trx('row_counts').where({ source }).delete();
    await trx.raw(`INSERT INTO row_counts
      SELECT '${source}', ${KINDS[source]} AS kind, COUNT(*), MAX(id) FROM ${source} GROUP BY kind`);
  }
}

/** A query for each `kind` and its `total`. */
const countsSql = (source: Source): string => `SELECT kind, SUM(total) AS total FROM (
    SELECT kind, total FROM row_counts WHERE source = '${source}'
    UNION ALL SELECT ${KINDS[source]}, 1 FROM ${source}
      WHERE id > (SELECT COALESCE(MAX(last_id), 0) FROM row_counts WHERE source = '${source}')
  ) GROUP BY kind`;

export const countsOf = (db: Knex, source: Source) =>
  db.raw<{ kind: string; total: number }[]>(countsSql(source));

/** An expression for the number of a table's rows. */
export const rowsIn = (source: Source): string => `(SELECT TOTAL(total) FROM (${countsSql(source)}))`;
