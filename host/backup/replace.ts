import { basename } from 'node:path';
import type { Database, Transaction } from '../db/database.js';
import { columnsOf, parentsFirst, tablesOf } from '../db/schema.js';
import { addEvent, type Origin } from '../events/events.js';
import { reconcileHousehold } from '../household/reconcile.js';
import { codeOf } from '../support/errors.js';
import { version } from '../support/package.js';
import { iso } from '../support/time.js';
import { copyDatabase } from './files.js';
import { damaged } from './stage.js';
import { EMPTIED, HOUSEHOLD, KEPT } from './tables.js';
import { newUndoPath, sweepUndos, type RestoreRow } from './undo.js';

interface Replacement {
  dbPath: string;
  /** A staged file, in today's schema. */
  file: string;
  event: 'backup.restored' | 'backup.undone';
  origin: Origin;
  now: number;
  /** Today's household is lost, so the backup's is taken too. */
  withHousehold?: boolean;
}

// Table and column names come from our own schema, never from the upload's.
async function copyTables(trx: Transaction, withHousehold: boolean): Promise<void> {
  const tables = await parentsFirst(
    trx,
    (await tablesOf(trx)).filter((table) => !KEPT.test(table) && (withHousehold || !HOUSEHOLD.test(table))),
  );
  for (const table of [...tables].reverse()) await trx(`main.${table}`).delete();
  for (const table of tables.filter((table) => !EMPTIED.test(table))) {
    const columns = await columnsOf(trx, table);
    await trx.raw('INSERT INTO main.:table: (:columns:) SELECT :columns: FROM staged.:table:', {
      table,
      columns,
    });
  }
}

async function swap(
  trx: Transaction,
  { event, origin, now, withHousehold = false }: Replacement,
  undoPath: string | null,
): Promise<void> {
  await trx.raw(`UPDATE main.restore_state
    SET highest_version = MAX(highest_version, (SELECT COALESCE(MAX(version), 0) FROM main.matches))`);
  await trx.raw('CREATE TEMP TABLE callers AS SELECT * FROM main.members WHERE last_seen_at IS NOT NULL');
  await copyTables(trx, withHousehold);
  await reconcileHousehold(trx, 'staged', now);
  // A request that is under way may be about to store something for a member whom the backup does not know.
  await trx.raw(`INSERT OR IGNORE INTO main.members SELECT * FROM temp.callers
    WHERE id IN (SELECT id FROM main.household_members) OR NOT EXISTS (SELECT 1 FROM main.household_members)`);
  await trx.raw('DROP TABLE temp.callers');
  // A page that holds a version from before must find every restored match newer.
  await trx.raw(
    'UPDATE main.matches SET version = version + (SELECT highest_version FROM main.restore_state)',
  );
  // The time since the backup is charged to nobody.
  await trx.raw(
    `UPDATE main.matches SET turn_started_at = turn_started_at + :now - clock_seen_at, clock_seen_at = :now
      WHERE clock_seen_at IS NOT NULL`,
    { now },
  );
  await trx<RestoreRow>('main.restore_state').update({
    undo_file: undoPath && basename(undoPath),
    undo_taken_at: undoPath && iso(now),
    undo_version: undoPath && version,
  });
  await addEvent(trx, { event, origin }, now);
}

/** Replaces the games' rows in one transaction. A restore leaves an undo; an undo, or a failure, leaves none. */
export function replaceRows(db: Database, replacement: Replacement): Promise<void> {
  const { dbPath, file, event } = replacement;
  const undoPath = event === 'backup.restored' ? newUndoPath(dbPath) : null;
  return db.alone(async (own) => {
    await own.read.raw('ATTACH ? AS staged', [file]);
    try {
      if (undoPath) await copyDatabase(dbPath, undoPath);
      await own.write((trx) => swap(trx, replacement, undoPath));
    } catch (error) {
      throw /^SQLITE_(CONSTRAINT|MISMATCH)/.test(codeOf(error))
        ? damaged('its rows do not fit together')
        : error;
    } finally {
      await own.read.raw('DETACH staged');
      await sweepUndos(own.read, dbPath);
    }
  });
}
