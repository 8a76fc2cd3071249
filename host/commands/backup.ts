import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { copyDatabase } from '../db/files.js';
import { keepCopy } from '../backup/keep.js';
import { readDate } from '../clock/clock.js';
import type { Config } from '../config/config.js';
import { messageOf, StartError } from '../support/errors.js';

export async function run(config: Config, file?: string): Promise<string[]> {
  const { dbPath, backups } = config;
  const named = file && resolve(file);
  if (!existsSync(dbPath)) throw new StartError(`There is no database at ${dbPath}. Check DB_PATH.`);
  if (named && existsSync(named)) throw new StartError(`${named} exists already. Name a new file.`);
  try {
    if (!named) return [`Backed up to ${await keepCopy(config, 'manual', await readDate(config.dbPath))}`];
    await copyDatabase(dbPath, named);
    return [`Backed up to ${named}`];
  } catch (error) {
    throw new StartError(`Cannot write the backup to ${named ?? backups.folder}: ${messageOf(error)}.`);
  }
}
