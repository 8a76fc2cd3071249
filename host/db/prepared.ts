import { LRUCache } from 'lru-cache';
import type sqlite3 from 'sqlite3';

/** A PRAGMA may take effect as it is prepared, and a change of schema comes only once. */
const REPEATABLE = /^\s*(select|with|insert|update|delete|begin|commit)\b/i;
const MAX_STATEMENTS = 200;
const MAX_SQL_LENGTH = 4000;

type Done = (this: unknown, error: Error | null, rows?: unknown) => void;

/**
 * Makes a connection keep its prepared statements, which knex would prepare anew for each query. That halves
 * a query's trips to the driver's thread, and everyone else waits for the connection meanwhile.
 */
export function keepStatements(connection: sqlite3.Database): void {
  const idle = new LRUCache<string, sqlite3.Statement>({
    max: MAX_STATEMENTS,
    // One that is deleted has been taken out for use.
    dispose: (statement, _, reason) => void (reason !== 'delete' && statement.finalize()),
  });

  const reusing = (method: 'all' | 'run') => (sql: string, bindings: unknown[] | undefined, done: Done) => {
    const statement = idle.get(sql) ?? connection.prepare(sql, (error) => error && done(error));
    idle.delete(sql);
    statement[method](bindings ?? [], (error: Error | null, rows?: unknown) => {
      if (error || sql.length > MAX_SQL_LENGTH || !REPEATABLE.test(sql)) statement.finalize();
      else idle.set(sql, statement);
      done.call(statement, error, rows);
    });
  };

  const closeNow = connection.close.bind(connection);
  function close(done: (error: Error | null) => void): void {
    for (const statement of idle.values()) statement.finalize();
    idle.clear();
    closeNow(done);
  }
  Object.assign(connection, { all: reusing('all'), run: reusing('run'), close });
}
