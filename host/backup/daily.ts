import type { Services } from '../services/services.js';
import { diskFaultOf, messageOf } from '../support/errors.js';
import { DAY, iso, MINUTE } from '../support/time.js';
import type { BackupTrouble } from '../wire/index.js';
import { listCopies, presentCopy, type Copy } from './copies.js';
import { keepCopy } from './keep.js';
import { copiesOnOffer, currentOffer } from './offer.js';
import { rotate } from './rotation.js';

const CHECK_EVERY = 10 * MINUTE;
const OVERDUE_AFTER = 2 * DAY;

const lastDaily = (copies: Copy[]) => copies.find(({ kind, contents }) => kind === 'daily' && contents);

/** One for each UTC day on which the host runs. A machine with no clock may start each day on the same date, or none. */
async function isDue({ backups, clock, config, db, now }: Services): Promise<boolean> {
  if (!backups.tookDaily && clock.spans().at(-1)?.guessed) return true;
  const lastEvent = await db.read('events').orderBy('id', 'desc').first<{ at: string } | undefined>('at');
  if (lastEvent && Date.parse(lastEvent.at) > now() + CHECK_EVERY) return true;
  return !lastDaily(await listCopies(config))?.takenAt.startsWith(iso(now()).slice(0, 10));
}

async function backUpIfDue(services: Services): Promise<void> {
  const { backups, config, events, now } = services;
  // An empty database has nothing to add to the backups from which it may yet be brought back.
  if ((await isDue(services)) && (await copiesOnOffer(services)).length === 0) {
    await keepCopy(config, 'daily', now());
    backups.tookDaily = true;
    await events.note({ event: 'backup.taken', origin: {}, detail: 'daily' });
  }
  await rotate(config);
}

export function backUpDaily(services: Services): Promise<void> {
  const { backups, events, locks } = services;
  return locks.hold('copies', async () => {
    try {
      await backUpIfDue(services);
      backups.failure = null;
    } catch (error) {
      const cause = diskFaultOf(error) ?? messageOf(error);
      const isNew = cause !== backups.failure;
      backups.failure = cause;
      if (isNew)
        await events.note({ event: 'backup.failed', origin: {}, detail: `daily: ${messageOf(error)}` });
      throw error;
    }
  });
}

export async function keepDailyBackups(services: Services): Promise<void> {
  if (services.config.backups.keep > 0)
    await services.chores.every(CHECK_EVERY, 'take the daily backup', () => backUpDaily(services));
}

/** A family must not find out on the day that it needs a backup. */
export async function troubleOf(
  services: Services,
  copies: Copy[],
  games: number,
): Promise<BackupTrouble | null> {
  const { backups, clock, config } = services;
  if (backups.failure) return { kind: 'failing', cause: backups.failure };
  const offered = await currentOffer(services, copies, games);
  if (offered) return { kind: 'emptied', copy: presentCopy(offered) };
  const lastAt = config.backups.keep > 0 && lastDaily(copies)?.takenAt;
  return lastAt && clock.age(lastAt) > OVERDUE_AFTER ? { kind: 'overdue', lastAt } : null;
}
