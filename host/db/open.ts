import { existsSync, mkdirSync, realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Knex } from 'knex';
import { codeOf, diskFaultOf, messageOf, StartError } from '../support/errors.js';
import { connect } from './connect.js';
import { Database } from './database.js';
import { migrate, schemaOf } from './migrate.js';

const CAUSES: Readonly<Record<string, string>> = {
  SQLITE_BUSY: 'another host is using it',
  SQLITE_NOTADB: 'it is not an SQLite file',
  SQLITE_CORRUPT: 'it is damaged. The command "restore" puts a backup in its place',
};

// On macOS, only fullfsync gets a commit past the drive's own cache.
const SET_UP = 'PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON';

export const cannotUse = (path: string, error: unknown): StartError =>
  new StartError(
    `Cannot use the database ${path}: ${CAUSES[codeOf(error)] ?? diskFaultOf(error) ?? messageOf(error)}.`,
  );

/**
 * A lock on a file beside the database. The system lifts it when the process ends, however it ends, and
 * since the transaction is never committed, the file stays empty and no crash can damage it.
 */
function lockFor(path: string): Knex {
  const file = `${existsSync(path) ? realpathSync(path) : path}.lock`;
  return connect(file, 'PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
}

/** Runs `work` while no host has the database, and without opening it. */
export async function withLock<T>(path: string, work: () => Promise<T>): Promise<T> {
  const lock = lockFor(path);
  try {
    await lock.raw('SELECT 1');
    return await work();
  } catch (error) {
    throw error instanceof StartError ? error : cannotUse(path, error);
  } finally {
    await lock.destroy();
  }
}

async function prepare(db: Knex): Promise<void> {
  const schema = await schemaOf(db);
  if (schema === 'newer')
    throw new Error(
      'a newer version of iSputnik Games wrote it. Run that version, or "restore" a backup from before it',
    );
  if (schema === 'foreign') throw new Error('it belongs to another program');
  await db.raw('PRAGMA journal_mode = WAL');
  await migrate(db);
}

/**
 * Opens the host's database, for this process alone, and brings its schema up to date.
 * `adopt` gets the file first, when no other host can have it.
 */
export async function openDatabase(path: string, adopt?: (path: string) => Promise<void>): Promise<Database> {
  let db: Database | undefined;
  try {
    mkdirSync(dirname(path), { recursive: true });
    const lock = lockFor(path);
    db = new Database(connect(path, SET_UP), () => lock.destroy());
    await lock.raw('SELECT 1');
    await adopt?.(path);
    await prepare(db.read);
    return db;
  } catch (error) {
    await db?.close();
    throw error instanceof StartError ? error : cannotUse(path, error);
  }
}
