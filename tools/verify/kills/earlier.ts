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

/** Writes the rows of one of our databases into the schema of an earlier version, with only its first migrations. */
export const writeAsEarlier = (ours: string, file: string, schema: number): Promise<void> =>
  withFile(file, 'write', async (db) => {
    await db.raw('PRAGMA synchronous = OFF');
    await migrate(db, schema);
    const today = await withFile(ours, 'read', shapeOf);
    await db.raw('ATTACH ? AS ours', [ours]);
    for (const [table, all] of await shapeOf(db)) {
      const columns = all.filter((column) => today.get(table)?.includes(column));
      if (table.startsWith(LEDGER) || columns.length === 0) continue;
      await db.raw('DELETE FROM main.:table:', { table });
      await db.raw('INSERT INTO main.:table: (:columns:) SELECT :columns: FROM ours.:table:', {
        table,
        columns,
      });
    }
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
