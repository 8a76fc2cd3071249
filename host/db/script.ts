import type { Knex } from 'knex';
import type sqlite3 from 'sqlite3';

/** SQL with one `?`, and the output of `JSON.stringify` that goes there. */
export type Statement = readonly [sql: string, json: string];

/** JSON holds no NUL, so a quote is all that could end the literal. */
const filledIn = ([sql, json]: Statement): string =>
  sql.replace('?', () => `'${json.replaceAll("'", "''")}'`);

const execute = (connection: sqlite3.Database, script: string): Promise<void> =>
  new Promise((resolve, reject) => connection.exec(script, (error) => (error ? reject(error) : resolve())));

const transactionOf = (statements: readonly string[]): string =>
  ['BEGIN', ...statements, 'COMMIT'].join(';\n');

/**
 * A whole transaction in one trip to the driver's thread. Bound statements take two trips each, and on a busy
 * machine every trip waits for a core.
 */
export async function runAtomically(db: Knex, statements: readonly Statement[]): Promise<void> {
  const client = db.client as Knex.Client;
  const connection = (await client.acquireConnection()) as sqlite3.Database;
  try {
    client.emit('query', { sql: transactionOf(statements.map(([sql]) => sql)) });
    await execute(connection, transactionOf(statements.map(filledIn)));
  } catch (error) {
    // On a full disk SQLite has rolled back by itself, and this fails harmlessly.
    await execute(connection, 'ROLLBACK').catch(() => undefined);
    throw error;
  } finally {
    await client.releaseConnection(connection);
  }
}
