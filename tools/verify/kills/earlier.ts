import { withFile } from '../../../host/db/connect.js';
import { LEDGER, migrate } from '../../../host/db/migrate.js';
import { migrations } from '../../../host/db/migrations/index.js';
import { shapeOf } from '../../../host/db/schema.js';

/** The first schema with a place for every fact. */
export const OLDEST_SCHEMA =
  Object.keys(migrations)
    .sort()
    .findIndex((name) => name.endsWith('-arcade')) + 1;
export const NEWEST_SCHEMA = Object.keys(migrations).length;

const seatColumns = (seats: string) => ({
  seat0_id: `(SELECT member_id FROM ${seats} = own.id AND seat = 0)`,
  seat1_id: `(SELECT member_id FROM ${seats} = own.id AND seat = 1)`,
  winner: `(SELECT 1 - seat FROM ${seats} = own.id AND rank = 2)`,
});

/** The columns that held two seats, from today's rows. */
const BEFORE_SEAT_ROWS: Record<string, Record<string, string>> = {
  matches: {
    ...seatColumns('ours.match_seats WHERE match_id'),
    turn: 'active ->> 0',
    offers: `json_set(offers, '$.draw', offers ->> '$.draw[0]', '$.takeback', offers ->> '$.takeback[0]')`,
  },
  records: seatColumns('ours.record_seats WHERE record_id'),
};

/** Writes the rows of one of our databases into the schema of an earlier version, with only its first migrations. */
export const writeAsEarlier = (ours: string, file: string, schema: number): Promise<void> =>
  withFile(file, 'write', async (db) => {
    await db.raw('PRAGMA synchronous = OFF');
    await migrate(db, schema);
    const today = await withFile(ours, 'read', shapeOf);
    const earlier = await shapeOf(db);
    await db.raw('ATTACH ? AS ours', [ours]);
    for (const [table, all] of earlier) {
      const former = all.includes('seat0_id') ? BEFORE_SEAT_ROWS[table] : undefined;
      const columns = all.filter((column) => former?.[column] ?? today.get(table)?.includes(column));
      if (table.startsWith(LEDGER) || columns.length === 0) continue;
      const values = columns.map((column) => former?.[column] ?? `"${column}"`).join();
      await db.raw('DELETE FROM main.:table:', { table });
      await db.raw(`INSERT INTO main.:table: (:columns:) SELECT ${values} FROM ours.:table: AS own`, {
        table,
        columns,
      });
    }
    // The migration that makes that table also starts its cursor.
    if (earlier.has('honour_cursors') && !earlier.has('puzzle_results'))
      await db('honour_cursors').where({ name: 'puzzles' }).delete();
  });

/** When the last migration was applied. */
export const migratedAt = async (file: string): Promise<number> =>
  Math.max(...(await withFile(file, 'read', (db) => db(LEDGER).pluck<number[]>('migration_time'))));

export async function importedAt(file: string): Promise<number> {
  const times = await withFile(file, 'read', (db) =>
    db('events').where({ event: 'import.finished' }).pluck<string[]>('at'),
  );
  return Math.max(...times.map(Date.parse));
}
