import { createWriteStream } from 'node:fs';
import { copyFile, open } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { leaveMatchesOfRemoved } from '../household/removal.js';
import type { Caller, Context } from '../http/context.js';
import { notFound, Refusal } from '../http/refusal.js';
import { KIB, route } from '../http/route.js';
import { resumeClocks } from '../matches/upkeep.js';
import type { Services } from '../services.js';
import { codeOf } from '../support/errors.js';
import { version } from '../support/package.js';
import { iso } from '../support/time.js';
import type { DailyBackups, Restored, UndoState } from '../wire/index.js';
import { dailyFile, listDailyBackups } from './daily.js';
import { passingCopy, withScratch } from './files.js';
import { replaceRows } from './replace.js';
import { damaged, stageBackup } from './stage.js';
import { findUndo } from './undo.js';

const MAX_UPLOAD_MIB = 512;
const VERSION_HEADER = 'X-Isputnik-Backup-Version';

/** The open file outlives its name, so the caller may remove it at once. */
async function sendDatabase(ctx: Context, file: string, day: string): Promise<undefined> {
  const handle = await open(file, 'r');
  const { size } = await handle.stat();
  ctx.attachment(`isputnik-games-${day}.sqlite`);
  ctx.set({ 'Content-Type': 'application/vnd.sqlite3', [VERSION_HEADER]: version });
  ctx.body = handle.createReadStream({ highWaterMark: 256 * KIB });
  ctx.length = size;
}

async function receive(ctx: Context, file: string): Promise<void> {
  const limit = MAX_UPLOAD_MIB * KIB * KIB;
  const tooLarge = () => {
    ctx.set('Connection', 'close');
    return new Refusal(413, 'too-large', `A backup can be at most ${MAX_UPLOAD_MIB} MiB.`);
  };
  if (ctx.request.length > limit) throw tooLarge();
  async function* capped() {
    let received = 0;
    for await (const chunk of ctx.req.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
      if ((received += chunk.length) > limit) throw tooLarge();
      yield chunk;
    }
  }
  await pipeline(capped, createWriteStream(file, { mode: 0o600 })).catch((error: unknown) => {
    throw codeOf(error) === 'ECONNRESET' ? damaged('the upload was cut off') : error;
  });
}

interface Restoring {
  event: 'backup.restored' | 'backup.undone';
  claimedVersion?: string;
  /** Puts the backup at `file`. */
  fetch(file: string): Promise<void>;
}

/** One restore or undo at a time, on the running host. */
function restore(services: Services, origin: Caller, restoring: Restoring): Promise<void> {
  const { config, db, locks, matches, members, streams, now } = services;
  const { dbPath } = config;
  const { event, claimedVersion } = restoring;
  return locks.hold('restore', async () => {
    await withScratch(dbPath, async (copy) => {
      await restoring.fetch(copy);
      const { file } = await stageBackup(copy, { dbPath, now: now(), claimedVersion });
      await matches.replacing(async () => {
        await replaceRows(db, { dbPath, file, event, origin, now: now() });
        members.forget();
      });
    });
    await resumeClocks(services);
    await leaveMatchesOfRemoved(services);
    streams.resync();
  });
}

export const backupRoutes = [
  route({
    method: 'GET',
    path: '/admin/backup',
    access: 'admin',
    summary: 'A consistent copy of the database, as an SQLite file',
    handle: ({ services: { config, events, now }, caller, ctx }) =>
      withScratch(config.dbPath, async (file) => {
        await passingCopy(config.dbPath, file);
        await events.note({ event: 'backup.taken', origin: caller });
        return sendDatabase(ctx, file, iso(now()).slice(0, 10));
      }),
  }),
  route({
    method: 'GET',
    path: '/admin/backups',
    access: 'admin',
    summary: 'The daily backups that the host keeps',
    async handle({ services }): Promise<DailyBackups> {
      const { folder, keep } = services.config.backups;
      return { keep, backups: await listDailyBackups(folder) };
    },
  }),
  route({
    method: 'GET',
    path: '/admin/backups/:day',
    access: 'admin',
    summary: 'One daily backup, as an SQLite file',
    async handle({ services, param, ctx }) {
      const { folder } = services.config.backups;
      const found = (await listDailyBackups(folder)).find(({ day }) => day === param('day'));
      if (!found) throw notFound();
      return sendDatabase(ctx, dailyFile(folder, found.day), found.day);
    },
  }),
  route({
    method: 'POST',
    path: '/admin/restore',
    access: 'admin',
    summary: 'Replace the games with those of the SQLite file in the body',
    bodyLimit: null,
    async handle({ services, caller, ctx }): Promise<Restored> {
      const claimedVersion = /^\d[\w.-]{0,39}$/.exec(ctx.get(VERSION_HEADER))?.[0];
      await restore(services, caller, {
        event: 'backup.restored',
        claimedVersion,
        fetch: (file) => receive(ctx, file),
      });
      return { restored: true, version };
    },
  }),
  route({
    method: 'GET',
    path: '/admin/restore/undo',
    access: 'admin',
    summary: 'What the last restore replaced, if it can still be put back',
    async handle({ services: { db, config } }): Promise<UndoState> {
      const found = await findUndo(db.read, config.dbPath);
      return { undo: found && { takenAt: found.takenAt, version: found.version, bytes: found.bytes } };
    },
  }),
  route({
    method: 'POST',
    path: '/admin/restore/undo',
    access: 'admin',
    summary: 'Put back what the last restore replaced, once',
    async handle({ services, caller }) {
      const fetch = async (file: string) => {
        const undo = await findUndo(services.db.read, services.config.dbPath);
        if (!undo) throw new Refusal(404, 'no-undo', 'There is no restore to undo.');
        await copyFile(undo.path, file);
      };
      await restore(services, caller, { event: 'backup.undone', fetch });
      return { undone: true, version };
    },
  }),
];
