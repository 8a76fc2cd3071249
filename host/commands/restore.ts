import { copyFile } from 'node:fs/promises';
import { withScratch } from '../backup/files.js';
import { isDamaged, rebuild } from '../backup/rebuild.js';
import { replaceRows } from '../backup/replace.js';
import { stageBackup } from '../backup/stage.js';
import type { Config } from '../config.js';
import { openDatabase } from '../db/open.js';
import { Refusal } from '../http/refusal.js';
import { moveIn } from '../import/move-in.js';
import { codeOf, messageOf, StartError } from '../support/errors.js';

/** Lends `use` a copy of the backup, and words whatever is wrong with it. */
async function withBackup(dbPath: string, file: string, use: (copy: string) => Promise<string[]>) {
  try {
    return await withScratch(dbPath, (copy) => copyFile(file, copy).then(() => use(copy)));
  } catch (error) {
    if (!(error instanceof Refusal) && !codeOf(error)) throw error;
    throw new StartError(
      `Cannot restore ${file}: ${codeOf(error) === 'ENOENT' ? 'there is no such file.' : messageOf(error)}`,
    );
  }
}

export async function run({ dbPath }: Config, file = ''): Promise<string[]> {
  const now = Date.now();
  const rebuilt: string[] = [];
  const db = await openDatabase(dbPath, async (path) => {
    if (await isDamaged(path))
      rebuilt.push(...(await withBackup(path, file, (copy) => rebuild(path, copy, now))));
    else await moveIn(path, now);
  });
  try {
    if (rebuilt.length > 0) return [...rebuilt, `Restored ${file}.`];
    return await withBackup(dbPath, file, async (copy) => {
      const staged = await stageBackup(copy, { dbPath, now });
      await replaceRows(db, { dbPath, file: staged.file, event: 'backup.restored', origin: {}, now });
      return [...staged.news, `Restored ${file}. The admin page can undo this.`];
    });
  } finally {
    await db.close();
  }
}
