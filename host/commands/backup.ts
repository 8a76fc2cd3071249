import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { copyDatabase } from '../backup/files.js';
import type { Config } from '../config.js';
import { messageOf, StartError } from '../support/errors.js';
import { iso } from '../support/time.js';

export async function run({ dbPath, backups }: Config, file?: string): Promise<string[]> {
  const moment = iso(Date.now()).slice(0, 19).replaceAll(':', '');
  const target = resolve(file ?? join(backups.folder, `games-${moment}.sqlite`));
  if (!existsSync(dbPath)) throw new StartError(`There is no database at ${dbPath}. Check DB_PATH.`);
  if (existsSync(target)) throw new StartError(`${target} exists already. Name a new file.`);
  await copyDatabase(dbPath, target).catch((error: unknown) => {
    throw new StartError(`Cannot write the backup ${target}: ${messageOf(error)}.`);
  });
  return [`Backed up to ${target}`];
}
