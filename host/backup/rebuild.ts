import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import type { Knex } from 'knex';
import { withFile } from '../db/connect.js';
import type { Database } from '../db/database.js';
import { copyBytes, putInPlace, replaceDatabase } from '../db/files.js';
import { schemaOf } from '../db/migrate.js';
import { openDatabase } from '../db/open.js';
import { beyond, shapeOf, tablesOf } from '../db/schema.js';
import { codeOf, diskFaultOf } from '../support/errors.js';
import { isIntact } from './contents.js';
import type { Storage } from './copies.js';
import { keepCopy, keepDamaged } from './keep.js';
import { copyTables, isMisfit, replaceRows } from './replace.js';
import { stageBackup } from './stage.js';
import { CHILDREN, HOUSEHOLD, PLAY_SPANS } from './tables.js';

export type Unusable = 'damaged' | 'newer';

const isDamage = (error: unknown): boolean => /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error));

/** Why rows cannot be restored into this file. Any other trouble with it is for the opening that follows to report. */
export async function whyUnusable(dbPath: string): Promise<Unusable | undefined> {
  if (!existsSync(dbPath)) return undefined;
  return withFile<Unusable | undefined>(dbPath, 'read', async (db) => {
    if (!(await isIntact(db))) return 'damaged';
    return (await schemaOf(db)) === 'newer' ? 'newer' : undefined;
  }).catch((error: unknown) => (isDamage(error) ? 'damaged' : undefined));
}

const isCarried = (table: string): boolean =>
  HOUSEHOLD.test(table) || table === CHILDREN || table === PLAY_SPANS;

/** Takes today's members, children, devices and links from another file, if it holds them as we do. */
export async function carryHousehold(
  db: Database,
  today: string,
  unreadable: readonly string[] = [],
): Promise<void> {
  const lacking = beyond(await shapeOf(db.read), await withFile(today, 'read', shapeOf));
  const lost = [...lacking.map((name) => name.replace(/\..*/, '')), ...unreadable].filter(isCarried);
  // Who may come in does not hang on a week of play.
  if (lost.some((table) => table !== PLAY_SPANS)) return;
  await db.read.raw('ATTACH ? AS today', [today]);
  try {
    await db.write((trx) => copyTables(trx, 'today', (table) => isCarried(table) && !lost.includes(table)));
  } catch (error) {
    if (!isMisfit(error)) throw error;
  } finally {
    await db.read.raw('DETACH today');
  }
}

async function unreadableTables(source: Knex): Promise<string[]> {
  const unreadable = [];
  for (const table of (await tablesOf(source)).filter(isCarried)) {
    const isSound = await isIntact(source, table).catch((error: unknown) => {
      if (!isDamage(error)) throw error;
    });
    if (!isSound) unreadable.push(table);
  }
  return unreadable;
}

/** Damage seldom reaches the household's few pages, and the backup's would let back in whoever was removed since. */
async function salvageHousehold(db: Database, damaged: string, spare: string): Promise<void> {
  try {
    // Attaching it could change it, and it is to be kept byte for byte.
    await copyBytes(damaged, spare);
    await carryHousehold(db, spare, await withFile(spare, 'write', unreadableTables));
  } catch (error) {
    // A file that cannot be read or copied must not stand in the way of its replacement.
    if (!isDamage(error) && !diskFaultOf(error)) throw error;
  } finally {
    await rm(spare, { force: true });
  }
}

/**
 * Makes a new database from the scratch copy of a backup, and puts it in the place of one that is unusable.
 * That one is not touched until the new one is whole, and is then kept. Gives lines for the admin.
 */
export async function rebuild(storage: Storage, copy: string, why: Unusable, now: number) {
  const { dbPath } = storage;
  const fresh = `${copy}.rebuilt`;
  const db = await openDatabase(fresh);
  let news: string[], tookHousehold: boolean;
  try {
    const { file, ...staged } = await stageBackup(copy, { dbPath, model: fresh, now });
    news = staged.news;
    if (why === 'newer') await carryHousehold(db, dbPath);
    else await salvageHousehold(db, dbPath, `${copy}.damaged`);
    const replacement = { file, origin: {}, now, mayTakeHousehold: true };
    ({ tookHousehold } = await replaceRows(db, { ...replacement, event: 'backup.restored' }));
  } finally {
    await db.close();
  }
  if (why === 'damaged') {
    news.push(`The database was damaged, and is kept as ${await keepDamaged(storage, now)}`);
    await putInPlace(fresh, dbPath);
  } else {
    news.push(`A newer version's database is kept as ${await keepCopy(storage, 'before-restore', now)}`);
    await replaceDatabase(dbPath, fresh);
  }
  return { news, tookHousehold };
}
