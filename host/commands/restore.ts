import { basename } from 'node:path';
import { rebuild, whyUnusable } from '../backup/rebuild.js';
import { replaceKeepingCopy } from '../backup/replace.js';
import { rotate } from '../backup/rotation.js';
import { stageBackup } from '../backup/stage.js';
import { openUpToDate } from '../backup/upgrade.js';
import { readDate } from '../clock/clock.js';
import type { Config } from '../config/config.js';
import type { Database } from '../db/database.js';
import { copyBytes, withScratch } from '../db/files.js';
import { Refusal } from '../http/refusal.js';
import { codeOf, messageOf, StartError } from '../support/errors.js';

interface Restoration {
  news: string[];
  tookHousehold: boolean;
}

/** Lends `use` a copy of the backup, and words whatever is wrong with it. */
async function withBackup(dbPath: string, file: string, use: (copy: string) => Promise<Restoration>) {
  try {
    return await withScratch(dbPath, (copy) => copyBytes(file, copy).then(() => use(copy)));
  } catch (error) {
    if (!(error instanceof Refusal) && !codeOf(error)) throw error;
    throw new StartError(
      `Cannot restore ${file}: ${codeOf(error) === 'ENOENT' ? 'there is no such file.' : messageOf(error)}`,
    );
  }
}

const restoreRows = (db: Database, config: Config, backup: string, now: number) =>
  withBackup(config.dbPath, backup, async (copy) => {
    const { file, news } = await stageBackup(copy, { dbPath: config.dbPath, now });
    const replacement = { file, origin: {}, now, detail: basename(backup), mayTakeHousehold: true };
    return { news, ...(await replaceKeepingCopy(db, config, { ...replacement, event: 'backup.restored' })) };
  });

export async function run(config: Config, file = ''): Promise<string[]> {
  const now = await readDate(config.dbPath);
  let rebuilt: Restoration | undefined;
  const { db, news } = await openUpToDate(config, now, async () => {
    const why = await whyUnusable(config.dbPath);
    if (why) rebuilt = await withBackup(config.dbPath, file, (copy) => rebuild(config, copy, why, now));
  });
  try {
    const outcome = rebuilt ?? (await restoreRows(db, config, file, now));
    await rotate(config);
    const tellsOfHousehold = outcome.tookHousehold && config.auth.mode === 'household';
    return [
      ...news,
      ...outcome.news,
      ...(tellsOfHousehold ? ['Members, devices, PINs and links are as the backup had them.'] : []),
      `Restored ${file}. Mission control lists what it replaced.`,
    ];
  } finally {
    await db.close();
  }
}
