import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Database, Transaction } from '../db/database.js';
import { recount, RESULTS } from '../db/row-counts.js';
import { columnsOf, parentsFirst, tablesOf } from '../db/schema.js';
import { addEvent, type Origin } from '../events/events.js';
import { reconcileHousehold } from '../household/reconcile.js';
import { hasAdmin } from '../household/roster.js';
import { Refusal } from '../http/refusal.js';
import { codeOf, diskFaultOf } from '../support/errors.js';
import { version } from '../support/package.js';
import { iso } from '../support/time.js';
import type { AdminEvent } from '../wire/index.js';
import type { Storage } from './copies.js';
import { keepCopy } from './keep.js';
import { removeCopy } from './rotation.js';
import { damaged } from './stage.js';
import { CHILDREN, EMPTIED, HOUSEHOLD, KEPT, PLAY_SPANS } from './tables.js';
import type { RestoreRow } from './undo.js';

const LOG_PER_BYTE = 1.3;

export const isMisfit = (error: unknown): boolean => /^SQLITE_(CONSTRAINT|MISMATCH)/.test(codeOf(error));

export interface Replacement {
  /** A staged file, in today's schema. */
  file: string;
  event: 'backup.restored' | 'backup.undone';
  origin: Origin;
  now: number;
  /** The backup's name, for the event. */
  detail?: string;
  /** Whether a household that has no admin becomes the backup's, devices and PINs included. */
  mayTakeHousehold?: boolean;
}

// Table and column names come from our own schema, never from the upload's.
async function copyRows(trx: Transaction, from: string, table: string, condition = 'TRUE'): Promise<void> {
  const sql = `INSERT INTO main.:table: (:columns:) SELECT :columns: FROM :from:.:table: WHERE ${condition}`;
  await trx.raw(sql, { from, table, columns: await columnsOf(trx, table) });
}

export async function copyTables(
  trx: Transaction,
  from: string,
  isWanted: (table: string) => boolean,
): Promise<void> {
  const tables = await parentsFirst(
    trx,
    (await tablesOf(trx)).filter((table) => !KEPT.test(table) && isWanted(table)),
  );
  for (const table of [...tables].reverse()) await trx(`main.${table}`).delete();
  for (const table of tables.filter((table) => !EMPTIED.test(table))) await copyRows(trx, from, table);
}

type RestoreEvent = Pick<AdminEvent, 'event' | 'at'>;

const RESTORE_EVENTS = ['backup.restored', 'backup.undone'];
const IS_NEW_CHILD = `member_id NOT IN (SELECT member_id FROM main.children
  UNION SELECT id FROM main.household_members WHERE role = 'admin' OR removed_at NOT NULL)`;
const IS_MARKED = 'member_id IN (SELECT member_id FROM staged.children WHERE is_child = 1)';

async function swap(
  trx: Transaction,
  { event, origin, now, detail, mayTakeHousehold = false }: Replacement,
  undoPath: string | null,
): Promise<{ tookHousehold: boolean }> {
  const tookHousehold = mayTakeHousehold && !(await hasAdmin(trx));
  const restores = await trx('main.events').whereIn('event', RESTORE_EVENTS).select<RestoreEvent[]>();
  await trx.raw(`UPDATE main.restore_state
    SET highest_version = MAX(highest_version, (SELECT COALESCE(MAX(version), 0) FROM main.matches))`);
  await trx.raw('CREATE TEMP TABLE callers AS SELECT * FROM main.members WHERE last_seen_at IS NOT NULL');
  await copyTables(
    trx,
    'staged',
    (table) => table !== CHILDREN && table !== PLAY_SPANS && (tookHousehold || !HOUSEHOLD.test(table)),
  );
  // Going back does not unsay that there were restores.
  for (const row of restores) {
    const known = await trx('main.events').where({ event: row.event, at: row.at }).select<RestoreEvent[]>();
    if (known.length === 0) await trx('main.events').insert({ ...row, id: null });
  }
  await reconcileHousehold(trx, 'staged', { now, restoredAt: restores.map(({ at }) => at) });
  // The spans come first, while their children are still new.
  await copyRows(trx, 'staged', PLAY_SPANS, `${IS_NEW_CHILD} AND ${IS_MARKED}`);
  await copyRows(trx, 'staged', CHILDREN, IS_NEW_CHILD);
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
  await addEvent(trx, { event, origin, detail }, now);
  await recount(trx, 'events', ...RESULTS);
  return { tookHousehold };
}

/** Replaces the games' rows in one transaction. `undoPath` is the copy that an undo would bring back. */
export async function replaceRows(db: Database, replacement: Replacement, undoPath: string | null = null) {
  await db.read.raw('ATTACH ? AS staged', [replacement.file]);
  try {
    return await db.write((trx) => swap(trx, replacement, undoPath));
  } catch (error) {
    throw isMisfit(error) ? damaged('its rows do not fit together') : error;
  } finally {
    await db.read.raw('DETACH staged');
  }
}

/** As `replaceRows`, but what is replaced stays as a kept copy, with every write up to that moment. */
export function replaceKeepingCopy(db: Database, storage: Storage, replacement: Replacement) {
  const isUndo = replacement.event === 'backup.undone';
  return db.alone(async (own) => {
    // The new rows pass through the write-ahead log.
    const alsoNeeded = (await stat(replacement.file)).size * LOG_PER_BYTE;
    const kind = isUndo ? 'before-undo' : 'before-restore';
    const kept = await keepCopy(storage, kind, replacement.now, { alsoNeeded });
    try {
      return await replaceRows(own, replacement, isUndo ? null : kept);
    } catch (error) {
      // It was rolled back, so the copy would only crowd out those that matter.
      if (error instanceof Refusal || diskFaultOf(error)) await removeCopy(kept);
      throw error;
    } finally {
      // The log would keep its size until the host stops. If it cannot shrink now, the outcome stands all the same.
      await own.read.raw('PRAGMA wal_checkpoint(TRUNCATE)').catch(() => undefined);
    }
  });
}
