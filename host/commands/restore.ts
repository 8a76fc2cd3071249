import { copyFile } from 'node:fs/promises';
import { withScratch } from '../backup/files.js';
import { replaceRows } from '../backup/replace.js';
import { stageBackup } from '../backup/stage.js';
import type { Config } from '../config.js';
import { openDatabase } from '../db/open.js';
import { Refusal } from '../http/refusal.js';
import { moveIn } from '../import/move-in.js';
import { codeOf, messageOf, StartError } from '../support/errors.js';

export async function run({ dbPath }: Config, file = ''): Promise<string[]> {
  const now = Date.now();
  const db = await openDatabase(dbPath, async (path) => void (await moveIn(path, now)));
  try {
    return await withScratch(dbPath, async (copy) => {
      await copyFile(file, copy);
      const staged = await stageBackup(copy, { dbPath, now });
      await replaceRows(db, { dbPath, file: staged.file, event: 'backup.restored', origin: {}, now });
      return [...staged.news, `Restored ${file}. The admin page can undo this.`];
    });
  } catch (error) {
    if (!(error instanceof Refusal) && !codeOf(error)) throw error;
    throw new StartError(
      `Cannot restore ${file}: ${codeOf(error) === 'ENOENT' ? 'there is no such file.' : messageOf(error)}`,
    );
  } finally {
    await db.close();
  }
}
