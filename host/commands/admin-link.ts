import { existsSync } from 'node:fs';
import type { Knex } from 'knex';
import { readDate } from '../clock/clock.js';
import type { Config } from '../config/config.js';
import { withFile } from '../db/connect.js';
import { addEvent } from '../events/events.js';
import { mintLink, printedLink } from '../household/links.js';
import { listMembers, sameName } from '../household/roster.js';
import { addressesAt } from '../http/addresses.js';
import { messageOf, StartError } from '../support/errors.js';
import { oneLine } from '../support/text.js';

async function mint(db: Knex, wanted: string | undefined, now: number) {
  const admins = (await listMembers(db)).filter(({ role }) => role === 'admin');
  const admin = admins.find(({ name }) => wanted === undefined || sameName(name, oneLine(wanted)));
  if (!admin && admins.length > 0) {
    const names = admins.map(({ name }) => name).join(', ');
    throw new StartError(`No admin is called ${JSON.stringify(wanted)}. The admins are: ${names}.`);
  }
  const whose = admin?.name ?? 'the first admin';
  // It starts with a write, since only then does SQLite wait for a running host to finish its own.
  return db.transaction(async (trx) => {
    await addEvent(trx, { event: 'link.created', origin: {}, detail: `${whose}, by admin-link` }, now);
    return { whose, ...(await mintLink(trx, admin?.id ?? null, now)) };
  });
}

/** Whoever can write the database may be the admin, so this asks for nothing. The host may be running. */
export async function run({ auth, dbPath, appUrl, host, port }: Config, name?: string): Promise<string[]> {
  if (auth.mode !== 'household') throw new StartError(`There are no sign-in links in ${auth.mode} mode.`);
  if (!existsSync(dbPath)) throw new StartError(`There is no database at ${dbPath}. Check DB_PATH.`);
  const now = await readDate(dbPath);
  const { whose, path } = await withFile(dbPath, 'write', (db) => mint(db, name, now)).catch(
    (error: unknown) => {
      throw error instanceof StartError
        ? error
        : new StartError(`Cannot use ${dbPath}: ${messageOf(error)}.`);
    },
  );
  return [
    `This link signs a device in as ${whose}. It works once, for 24 hours.`,
    ...printedLink((appUrl ?? addressesAt(host, port).lanUrl) + path),
  ];
}
