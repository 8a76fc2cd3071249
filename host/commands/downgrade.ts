import { existsSync } from 'node:fs';
import { isIntact } from '../backup/contents.js';
import { listCopies } from '../backup/copies.js';
import { copyBytes, replaceDatabase, withScratch } from '../db/files.js';
import { keepCopy } from '../backup/keep.js';
import { rotate } from '../backup/rotation.js';
import { readDate } from '../clock/clock.js';
import type { Config } from '../config/config.js';
import { withFile } from '../db/connect.js';
import { withLock } from '../db/open.js';
import { StartError } from '../support/errors.js';

/** Puts the copy in place as it is, since a restore would bring it to this version's schema again. */
export async function run(config: Config): Promise<string[]> {
  const { dbPath } = config;
  if (!existsSync(dbPath)) throw new StartError(`There is no database at ${dbPath}. Check DB_PATH.`);
  return withLock(dbPath, async () => {
    const copy = (await listCopies(config)).find(({ kind }) => kind === 'before-upgrade');
    if (!copy) throw new StartError(`There is no copy from before an upgrade beside ${dbPath}.`);
    const kept = await withScratch(dbPath, async (file) => {
      await copyBytes(copy.path, file);
      if (!(await withFile(file, 'read', isIntact).catch(() => false)))
        throw new StartError(`${copy.path} is damaged. Nothing was changed.`);
      const today = await keepCopy(config, 'before-restore', await readDate(config.dbPath));
      await replaceDatabase(dbPath, file);
      return today;
    });
    await rotate(config);
    return [
      `The database is as it was before the upgrade of ${copy.takenAt.slice(0, 10)}. Start the earlier version now.`,
      `What was played since is kept as ${kept}`,
    ];
  });
}
