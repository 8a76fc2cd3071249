import { open } from 'node:fs/promises';
import type { Knex } from 'knex';
import { withFile } from '../db/connect.js';
import { LEDGER, migrate, schemaOf } from '../db/migrate.js';
import { beyond, shapeOf, tablesOf, type Shape } from '../db/schema.js';
import { Refusal } from '../http/refusal.js';
import { convertOriginal, keepOriginal } from '../import/move-in.js';
import { isOriginal, ORIGINAL_SHAPE } from '../import/original.js';
import { codeOf } from '../support/errors.js';
import { version } from '../support/package.js';
import { cut } from '../support/text.js';
import { findGarbled, typesOf } from './check-rows.js';
import { isIntact } from './contents.js';

const MAGIC = 'SQLite format 3\0';
const HEADER_BYTES = 100;

export const refuseRestore = (status: number, reason: string, message: string): Refusal =>
  new Refusal(status, reason, message, { event: 'restore.refused', loggedReason: message });

const notOurs = () => refuseRestore(400, 'not-a-backup', 'This file is not a games database.');
const newer = () =>
  refuseRestore(409, 'newer-backup', 'A newer version made this backup. Upgrade the host first.');
export const damaged = (how: string): Refusal =>
  refuseRestore(400, 'damaged-backup', `This backup is damaged: ${how}.`);

async function checkHeader(file: string): Promise<void> {
  const handle = await open(file, 'r');
  const header = Buffer.alloc(HEADER_BYTES);
  const [{ size }] = await Promise.all([handle.stat(), handle.read(header)]).finally(() => handle.close());
  if (header.toString('latin1', 0, MAGIC.length) !== MAGIC) throw notOurs();
  const pageSize = header.readUInt16BE(16) === 1 ? 65_536 : header.readUInt16BE(16);
  if (size < Math.max(HEADER_BYTES, pageSize * header.readUInt32BE(28))) throw damaged('it is cut short');
}

function refuseUnknown(shape: Shape, known: Shape): void {
  const unknown = beyond(shape, known);
  if (unknown.length === 0) return;
  const names = cut(unknown.join(', '), 200);
  throw refuseRestore(
    409,
    'unknown-tables',
    `This backup holds data that this version does not know: ${names}.`,
  );
}

const isLater = (claimed: string): boolean => claimed.localeCompare(version, 'en', { numeric: true }) > 0;

/** Brings a copy of one of our own backups to today's schema. */
async function upgrade(db: Knex, today: Shape, claimedVersion: string | undefined): Promise<void> {
  const schema = await schemaOf(db);
  if (schema === 'foreign' || !(await tablesOf(db)).includes('matches')) throw notOurs();
  if (schema === 'newer' || (claimedVersion && isLater(claimedVersion))) throw newer();
  // Migrating would run whatever an upload has put in its triggers.
  await db.raw('PRAGMA writable_schema = ON');
  await db.raw(`DELETE FROM sqlite_master WHERE type NOT IN ('table', 'index')`);
  await db.raw('PRAGMA writable_schema = RESET');
  await db(`${LEDGER}_lock`).update({ is_locked: 0 });
  await migrate(db);
  const shape = await shapeOf(db);
  refuseUnknown(shape, today);
  const [missing] = beyond(today, shape);
  if (missing) throw damaged(`${missing} is missing`);
}

interface Staging {
  dbPath: string;
  /** A database in today's schema, if the one at `dbPath` cannot be read. */
  model?: string;
  now: number;
  /** What the sender says made it. The original's numbers cannot be compared with ours, and are not. */
  claimedVersion?: string;
}

/**
 * Checks an untrusted file, which it may change, and gives a file beside it in today's schema.
 * Anything wrong with it is a `Refusal` that says what.
 */
export async function stageBackup(
  file: string,
  { dbPath, model = dbPath, now, claimedVersion }: Staging,
): Promise<{ file: string; news: string[] }> {
  await checkHeader(file);
  const today = await withFile(model, 'read', shapeOf);
  try {
    const shape = await withFile(file, 'read', async (db) => {
      if (!(await isIntact(db))) throw damaged('it fails the integrity check');
      return shapeOf(db);
    });
    if (!isOriginal(shape)) {
      await withFile(file, 'write', async (db) => {
        await upgrade(db, today, claimedVersion);
        const garbled = await findGarbled(db, await withFile(model, 'read', typesOf));
        if (garbled) throw damaged(`${garbled} is garbled`);
      });
      return { file, news: [] };
    }
    refuseUnknown(shape, ORIGINAL_SHAPE);
    const converted = `${file}.converted`;
    const news = await convertOriginal(file, converted, now);
    return { file: converted, news: [...news, await keepOriginal(file, dbPath)] };
  } catch (error) {
    throw /^SQLITE_(CORRUPT|NOTADB|ERROR|CONSTRAINT|MISMATCH)/.test(codeOf(error))
      ? damaged('it cannot be read')
      : error;
  }
}
