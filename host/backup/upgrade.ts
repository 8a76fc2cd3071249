import { existsSync } from 'node:fs';
import { withFile } from '../db/connect.js';
import type { Database } from '../db/database.js';
import { isOutdated } from '../db/migrate.js';
import { openDatabase } from '../db/open.js';
import { moveIn } from '../import/move-in.js';
import { diskFaultOf, StartError } from '../support/errors.js';
import type { Storage } from './copies.js';
import { sweepScratch } from '../db/files.js';
import { keepCopy } from './keep.js';
import { makeFilesPrivate } from './private-files.js';
import { removeCopy, rotate, sweepUnfinished } from './rotation.js';

async function keepIfOutdated(storage: Storage, now: number): Promise<string | undefined> {
  const { dbPath } = storage;
  // Only a connection that may write recovers a file from a crash.
  if (!existsSync(dbPath) || !(await withFile(dbPath, 'write', isOutdated))) return undefined;
  return keepCopy(storage, 'before-upgrade', now).catch((error: unknown) => {
    const fault = diskFaultOf(error);
    if (!fault) throw error;
    throw new StartError(
      `Cannot keep a copy of ${dbPath} before upgrading it: ${fault}. Nothing was changed.`,
    );
  });
}

/**
 * Opens the family's database, and never changes its schema without keeping a copy first. Gives lines for the
 * admin. `mend` gets the file before anything else does.
 */
export async function openUpToDate(
  storage: Storage,
  now: number,
  mend?: () => Promise<void>,
): Promise<{ db: Database; news: string[] }> {
  const news: string[] = [];
  let kept: string | undefined;
  const db = await openDatabase(storage.dbPath, async (path) => {
    await sweepScratch(path);
    await sweepUnfinished(storage, now);
    await mend?.();
    news.push(...(await moveIn(path, now)));
    kept = await keepIfOutdated(storage, now);
  }).catch(async (error: unknown) => {
    // The migration was rolled back, and a host that is started again and again must not pile up copies.
    if (kept && (await withFile(storage.dbPath, 'write', isOutdated).catch(() => false)))
      await removeCopy(kept);
    throw error;
  });
  if (kept) {
    news.push(`The database was upgraded. As it was before, it is kept as ${kept}`);
    await rotate(storage);
  }
  news.push(...(await makeFilesPrivate(storage)));
  return { db, news };
}
