import knex, { type Knex } from 'knex';
import type sqlite3 from 'sqlite3';

const ignore = () => undefined;

/** One connection to an SQLite file, opened by its first query, which runs `setUp` first. */
export function connect(filename: string, setUp: string): Knex {
  return knex({
    client: 'sqlite3',
    connection: { filename },
    useNullAsDefault: true,
    // Otherwise an error's message would carry the statement's values, a match's secret among them.
    compileSqlOnError: false,
    pool: {
      min: 1,
      max: 1,
      afterCreate(connection: sqlite3.Database, done: (error: Error | null) => void) {
        connection.exec(setUp, (error) => (error ? connection.close(() => done(error)) : done(null)));
      },
    },
    // Whatever knex would print, it also throws.
    log: { warn: ignore, error: ignore },
  });
}
