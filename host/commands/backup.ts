import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { keepCopy } from '../backup/keep.js';
import { rotate, sweepAbandoned } from '../backup/rotation.js';
import { readDate } from '../clock/clock.js';
import type { Config } from '../config/config.js';
import { copyDatabase } from '../db/files.js';
import { messageOf, StartError } from '../support/errors.js';

/** A host that takes no daily backups never rotates, so the command bounds its own copies. */
async function keepInFolder(config: Config): Promise<string> {
  const now = await readDate(config.dbPath);
  await sweepAbandoned(config, now);
  const path = await keepCopy(config, 'manual', now);
  await rotate(config, 'manual');
  return path;
}

export async function run(config: Config, file?: string): Promise<string[]> {
  const { dbPath, backups } = config;
  const named = file && resolve(file);
  if (!existsSync(dbPath)) throw new StartError(`There is no database at ${dbPath}. Check DB_PATH.`);
  if (named && existsSync(named)) throw new StartError(`${named} exists already. Name a new file.`);
  try {
    if (named) await copyDatabase(dbPath, named);
    return [`Backed up to ${named || (await keepInFolder(config))}`];
  } catch (error) {
    throw new StartError(`Cannot write the backup to ${named ?? backups.folder}: ${messageOf(error)}.`);
  }
}
