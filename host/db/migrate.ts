import type { Knex } from 'knex';
import { migrations, type Migration } from './migrations/index.js';
import { tablesOf } from './schema.js';

export const LEDGER = 'knex_migrations';

async function apply(migration: Migration, db: Knex): Promise<void> {
  if ('up' in migration) await migration.up(db);
  else for (const statement of migration.statements) await db.raw(statement);
}

const migrationSource: Knex.MigrationSource<[string, () => Promise<Migration>]> = {
  getMigrations: () => Promise.resolve(Object.entries(migrations).sort(([a], [b]) => (a < b ? -1 : 1))),
  getMigrationName: ([name]) => name,
  async getMigration([, load]) {
    const migration = await load();
    return {
      up: (db) => apply(migration, db),
      down: () => Promise.reject(new Error('Migrations only go forward.')),
    };
  },
};

/** Whose schema a database has. An empty one counts as ours. */
export async function schemaOf(db: Knex): Promise<'ours' | 'newer' | 'foreign'> {
  const tables = await tablesOf(db);
  if (!tables.includes(LEDGER)) return tables.length === 0 ? 'ours' : 'foreign';
  const applied = await db<{ name: string }>(LEDGER).pluck('name');
  return applied.every((name) => Object.hasOwn(migrations, name)) ? 'ours' : 'newer';
}

/** Whether `migrate` would change a database that an earlier version made. */
export async function isOutdated(db: Knex): Promise<boolean> {
  if (!(await tablesOf(db)).includes(LEDGER) || (await schemaOf(db)) !== 'ours') return false;
  const applied = await db(LEDGER).pluck('name');
  return applied.length > 0 && applied.length < Object.keys(migrations).length;
}

/** All in one transaction, so an interrupted start leaves the old schema whole. `count` stops at an earlier one. */
export async function migrate(db: Knex, count = Infinity): Promise<void> {
  const getMigrations = async () => (await migrationSource.getMigrations([])).slice(0, count);
  await db.migrate.latest({ migrationSource: { ...migrationSource, getMigrations }, tableName: LEDGER });
}
