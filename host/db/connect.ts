import { pathToFileURL } from 'node:url';
import knex, { type Knex } from 'knex';
import type sqlite3 from 'sqlite3';

const ignore = () => undefined;

/** One connection to an SQLite file, opened by its first query, which runs `setUp` first. */
export function connect(filename: string, setUp: string, { readOnly = false } = {}): Knex {
  // knex always asks to write, and only a URI can take that back.
  const connection = readOnly
    ? { filename: `${pathToFileURL(filename).href}?mode=ro`, flags: ['OPEN_URI'] }
    : { filename };
  return knex({
    client: 'sqlite3',
    connection,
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

/** Lends `use` a connection of its own to a file whose schema is not trusted to run code. */
export async function withFile<T>(
  filename: string,
  access: 'read' | 'write',
  use: (db: Knex) => PromiseLike<T>,
): Promise<T> {
  const setUp = 'PRAGMA trusted_schema = OFF; PRAGMA cell_size_check = ON; PRAGMA busy_timeout = 5000';
  const db = connect(filename, setUp, { readOnly: access === 'read' });
  try {
    return await use(db);
  } finally {
    await db.destroy();
  }
}
