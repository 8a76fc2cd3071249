import { existsSync } from 'node:fs';
import { isIntact } from '../backup/contents.js';
import { listCopies, type Copy } from '../backup/copies.js';
import { keepCopy } from '../backup/keep.js';
import { carryHousehold } from '../backup/rebuild.js';
import { rotate } from '../backup/rotation.js';
import { readDate } from '../clock/clock.js';
import type { Config } from '../config/config.js';
import { withFile } from '../db/connect.js';
import { Database } from '../db/database.js';
import { copyBytes, replaceDatabase, withScratch } from '../db/files.js';
import { LEDGER } from '../db/migrate.js';
import { cannotUse, withLock } from '../db/open.js';
import { addEvent } from '../events/events.js';
import { followMatches } from '../household/reconcile.js';
import { everyMember } from '../household/roster.js';
import { StartError } from '../support/errors.js';

const stepsIn = (file: string): Promise<number> =>
  withFile(file, 'read', async (db) => (await db(LEDGER).pluck('name')).length);

/** The last one in an earlier schema than today's, so that running this twice never turns the games back twice. */
async function findEarlier(config: Config): Promise<Copy> {
  const copies = (await listCopies(config)).filter(({ kind }) => kind === 'before-upgrade');
  if (copies.length === 0)
    throw new StartError(`There is no copy from before an upgrade beside ${config.dbPath}.`);
  const today = await stepsIn(config.dbPath).catch((error: unknown) => {
    throw cannotUse(config.dbPath, error);
  });
  for (const copy of copies) if (!copy.contents || (await stepsIn(copy.path)) < today) return copy;
  throw new StartError(`${config.dbPath} is already as the earlier version needs it. Nothing was changed.`);
}

const rosterIn = (file: string): Promise<string[]> =>
  withFile(file, 'read', (db) => everyMember(db).pluck('id'));

/** As after a restore, whoever has joined since stays in, and whoever was signed out or removed stays out. */
async function keepHousehold(file: string, today: string, now: number): Promise<void> {
  const roster = await rosterIn(today);
  // A household that was set up anew has no place for the copy's players.
  const isSameHousehold = (await rosterIn(file)).every((id) => roster.includes(id));
  await withFile(file, 'write', async (knex) => {
    const db = new Database(knex, () => Promise.resolve());
    if (isSameHousehold) await carryHousehold(db, today);
    await db.write(async (trx) => {
      await followMatches(trx, { now, restoredAt: [] });
      await addEvent(trx, { event: 'backup.restored', origin: {}, detail: 'by downgrade' }, now);
    });
  });
}

/** Puts the copy in place in its own schema, since a restore would bring it to this version's schema again. */
export async function run(config: Config): Promise<string[]> {
  const { dbPath } = config;
  if (!existsSync(dbPath)) throw new StartError(`There is no database at ${dbPath}. Check DB_PATH.`);
  return withLock(dbPath, async () => {
    const copy = await findEarlier(config);
    const now = await readDate(dbPath);
    const kept = await withScratch(dbPath, async (file) => {
      await copyBytes(copy.path, file);
      if (!(await withFile(file, 'read', isIntact).catch(() => false)))
        throw new StartError(`${copy.path} is damaged. Nothing was changed.`);
      await keepHousehold(file, dbPath, now);
      const today = await keepCopy(config, 'before-restore', now);
      await replaceDatabase(dbPath, file);
      return today;
    });
    await rotate(config);
    return [
      `The games are as they were before the upgrade of ${copy.takenAt.slice(0, 10)}. Start the earlier version now.`,
      `What was played since is kept as ${kept}`,
    ];
  });
}
