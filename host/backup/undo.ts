import { stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { Knex } from 'knex';
import type { UndoState } from '../wire/index.js';

export interface RestoreRow {
  /** No match has ever had a higher version, as of the last restore. */
  highest_version: number;
  undo_file: string | null;
  undo_taken_at: string | null;
  undo_version: string | null;
}

/** The database as it was before the last restore, if it is still there. */
export async function findUndo(
  db: Knex,
  dbPath: string,
): Promise<(NonNullable<UndoState['undo']> & { path: string }) | null> {
  const row = await db<RestoreRow>('restore_state').first();
  if (!row?.undo_file || !row.undo_taken_at || !row.undo_version) return null;
  const path = join(dirname(dbPath), basename(row.undo_file));
  const found = await stat(path).catch(() => null);
  return found && { path, takenAt: row.undo_taken_at, version: row.undo_version, bytes: found.size };
}
