import { connect } from '../db/connect.js';
import { shapeOf } from '../db/schema.js';

const MARK = 'test.changed';

/** What a refused request may still write: that it came, from whom, and that a PIN was wrong. */
const FREE_TABLES = ['events'];
const FREE_COLUMNS = ['last_seen_at', 'last_ip', 'clock_seen_at', 'wrong_tries', 'blocked_until'];

export interface Changes {
  /** The tables that have changed since the last call. */
  take(): Promise<string[]>;
  close(): Promise<void>;
}

/** Watches a host's database through triggers. They leave their marks among the events, so no table is added. */
export async function watchChanges(dbPath: string): Promise<Changes> {
  const db = connect(dbPath, 'PRAGMA busy_timeout = 60000; PRAGMA synchronous = OFF');
  const triggers = [...(await shapeOf(db))].flatMap(([table, columns]) => {
    if (FREE_TABLES.includes(table)) return [];
    const watched = columns.filter((column) => !FREE_COLUMNS.includes(column)).map((column) => `"${column}"`);
    const changes = table === 'members' ? ['DELETE'] : ['INSERT', 'DELETE', `UPDATE OF ${watched.join()}`];
    return changes.map(
      (change, index) => `CREATE TRIGGER watch_${table}_${index} AFTER ${change} ON ${table} BEGIN
        INSERT INTO events (at, level, event, detail) VALUES ('2000-01-01T00:00:00.000Z', 'info', '${MARK}', '${table}'); END`,
    );
  });
  for (const statement of ['BEGIN IMMEDIATE', ...triggers, 'COMMIT']) await db.raw(statement);
  let seen = 0;
  return {
    async take() {
      const marks = await db.raw<{ id: number; event: string; detail: string }[]>(
        'SELECT id, event, detail FROM events WHERE id > ? ORDER BY id',
        [seen],
      );
      seen = marks.at(-1)?.id ?? seen;
      return [...new Set(marks.flatMap(({ event, detail }) => (event === MARK ? detail : [])))];
    },
    close: () => db.destroy(),
  };
}
