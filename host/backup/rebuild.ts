import { existsSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { withFile } from '../db/connect.js';
import { openDatabase } from '../db/open.js';
import { codeOf } from '../support/errors.js';
import { newId } from '../support/text.js';
import { putInPlace } from './files.js';
import { replaceRows } from './replace.js';
import { isIntact, stageBackup } from './stage.js';

/** Any other trouble with the file is for the opening that follows to report. */
export async function isDamaged(dbPath: string): Promise<boolean> {
  if (!existsSync(dbPath)) return false;
  return withFile(dbPath, 'read', isIntact).then(
    (intact) => !intact,
    (error: unknown) => /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error)),
  );
}

/**
 * Makes a new database from the scratch copy of a backup, devices and PINs included, and puts it in the place of a
 * damaged one. That one is not touched until the new one is whole, and is then kept. Gives lines for the admin.
 */
export async function rebuild(dbPath: string, copy: string, now: number): Promise<string[]> {
  const fresh = `${copy}.rebuilt`;
  const db = await openDatabase(fresh);
  let news: string[];
  try {
    const staged = await stageBackup(copy, { dbPath, model: fresh, now });
    news = staged.news;
    const replacement = { dbPath: fresh, file: staged.file, origin: {}, now, withHousehold: true };
    await replaceRows(db, { ...replacement, event: 'backup.restored' });
  } finally {
    await db.close();
  }
  const aside = `${dbPath}.damaged-${newId()}`;
  for (const part of ['-wal', '-shm', '-journal', '']) {
    if (existsSync(dbPath + part)) await rename(dbPath + part, aside + part);
  }
  await putInPlace(fresh, dbPath);
  return [
    ...news,
    `The database was damaged, and is kept as ${aside}`,
    'Members, devices, PINs and links are as the backup had them.',
  ];
}
