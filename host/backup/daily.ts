import { existsSync } from 'node:fs';
import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Services } from '../services.js';
import { messageOf } from '../support/errors.js';
import { HOUR, iso } from '../support/time.js';
import type { DailyBackups } from '../wire/index.js';
import { copyDatabase } from './files.js';

// Only files of this name are ever rotated away, so the folder may hold others.
const DAILY = /^daily-(\d{4}-\d\d-\d\d)\.sqlite$/;

const UNFINISHED = /^daily-\d{4}-\d\d-\d\d\.sqlite\.partial/;

export const dailyFile = (folder: string, day: string): string => join(folder, `daily-${day}.sqlite`);

export async function listDailyBackups(folder: string): Promise<DailyBackups['backups']> {
  const names = existsSync(folder) ? await readdir(folder) : [];
  const days = names
    .flatMap((name) => DAILY.exec(name)?.[1] ?? [])
    .sort()
    .reverse();
  return Promise.all(days.map(async (day) => ({ day, bytes: (await stat(dailyFile(folder, day))).size })));
}

/** One for each UTC day on which the host runs. Old ones go only once the new one is safe. */
async function backUpToday({ config, events, now }: Services): Promise<void> {
  const { folder, keep } = config.backups;
  const file = dailyFile(folder, iso(now()).slice(0, 10));
  if (existsSync(file)) return;
  try {
    await copyDatabase(config.dbPath, file);
  } catch (error) {
    // The log is gone at the next start, and a family must not find out on the day that it needs a backup.
    await events.note({ event: 'backup.failed', origin: {}, detail: `daily: ${messageOf(error)}` });
    throw error;
  }
  await events.note({ event: 'backup.taken', origin: {}, detail: 'daily' });
  for (const name of await readdir(folder)) if (UNFINISHED.test(name)) await rm(join(folder, name));
  for (const { day } of (await listDailyBackups(folder)).slice(keep)) await rm(dailyFile(folder, day));
}

export async function keepDailyBackups(services: Services): Promise<void> {
  if (services.config.backups.keep > 0)
    await services.chores.every(HOUR, 'take the daily backup', () => backUpToday(services));
}
