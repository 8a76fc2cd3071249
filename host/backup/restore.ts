import { copyBytes, withScratch } from '../db/files.js';
import { leaveMatchesOfRemoved } from '../household/removal.js';
import type { Context } from '../http/context.js';
import { onTheClock } from '../match-store/queries.js';
import { resumeClocks } from '../matches/upkeep.js';
import type { Services } from '../services/services.js';
import { replaceKeepingCopy, type Replacement } from './replace.js';
import { rotate } from './rotation.js';
import { refuseRestore, stageBackup } from './stage.js';
import { endUpload, receive, VERSION_HEADER } from './transfer.js';

type Restoring = Pick<Replacement, 'event' | 'detail' | 'mayTakeHousehold'>;

/** Restores `copy`, which it may change, on the running host. The caller holds the lock `copies`. */
async function apply(services: Services, ctx: Context, copy: string, restoring: Restoring): Promise<void> {
  const { config, db, log, matches, members, rooms, streams, now } = services;
  const claimedVersion = /^\d[\w.-]{0,39}$/.exec(ctx.get(VERSION_HEADER))?.[0];
  const { file } = await stageBackup(copy, { dbPath: config.dbPath, now: now(), claimedVersion });
  // Whoever has given up waiting believes that nothing happened.
  if (!ctx.writable)
    throw refuseRestore(400, 'restore-abandoned', 'The sender left before the restore began.');
  await matches.replacing(async () => {
    await replaceKeepingCopy(db, config, { ...restoring, file, origin: ctx.state, now: now() });
    members.forget();
    rooms.forget();
    await services.children.load();
    return onTheClock(db.read).select('id', 'clock_seen_at');
  });
  await resumeClocks(services);
  await leaveMatchesOfRemoved(services);
  streams.resync();
  await rotate(config).catch((err: unknown) => log.error({ err }, 'Could not remove old copies'));
}

/** The upload holds no lock, so a slow one is in nobody's way. */
export const restoreUpload = (services: Services, ctx: Context): Promise<void> =>
  withScratch(services.config.dbPath, async (copy) => {
    await receive(services.backups, ctx, copy);
    await services.locks.hold('copies', () => apply(services, ctx, copy, { event: 'backup.restored' }));
  });

/** `find` gives the path of a kept copy, once nothing else can add or remove one. */
export function restoreKept(
  services: Services,
  ctx: Context,
  restoring: Restoring,
  find: () => Promise<string>,
): Promise<void> {
  return services.locks.hold('copies', async () => {
    const path = await find();
    endUpload(services.backups);
    await withScratch(services.config.dbPath, async (copy) => {
      await copyBytes(path, copy);
      await apply(services, ctx, copy, restoring);
    });
  });
}
