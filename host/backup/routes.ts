import { partsOf, passingCopy, withScratch } from '../db/files.js';
import type { Context } from '../http/context.js';
import { notFound, Refusal } from '../http/refusal.js';
import { route } from '../routing/route.js';
import type { Services } from '../services/services.js';
import { version } from '../support/package.js';
import { iso } from '../support/time.js';
import { countOwnGames } from './contents.js';
import { listCopies, presentCopy, type Copy } from './copies.js';
import { troubleOf } from './daily.js';
import { restoreKept, restoreUpload } from './restore.js';
import { asDownload, send } from './transfer.js';
import { findUndo } from './undo.js';

const dayOf = ({ takenAt }: Copy): string => takenAt.slice(0, 10);

async function requireCopy({ config }: Services, isWanted: (copy: Copy) => boolean): Promise<Copy> {
  const copy = (await listCopies(config)).find(isWanted);
  if (!copy) throw notFound();
  return copy;
}

const sendCopy = (services: Services, ctx: Context, isWanted: (copy: Copy) => boolean) =>
  asDownload(services.backups, async () => {
    const copy = await requireCopy(services, isWanted);
    const sendFile = (file: string) => send(services.backups, ctx, file, dayOf(copy));
    if (copy.kind !== 'original' || partsOf(copy.path).length === 1) return sendFile(copy.path);
    // Some of its rows are in its write-ahead log, and a download is one file.
    await withScratch(services.config.dbPath, (file) =>
      passingCopy(copy.path, file).then(() => sendFile(file)),
    );
  });

export const backupRoutes = [
  route('GET /admin/backup', {
    access: 'admin',
    sensitive: true,
    summary: 'A consistent copy of the database, as an SQLite file',
    handle: ({ services: { backups, config, events, now }, caller, ctx }) =>
      asDownload(backups, () =>
        withScratch(config.dbPath, async (file) => {
          await passingCopy(config.dbPath, file);
          await events.note({ event: 'backup.taken', origin: caller });
          await send(backups, ctx, file, iso(now()).slice(0, 10));
        }),
      ),
  }),
  route('GET /admin/backups', {
    access: 'admin',
    summary: 'The daily backups that the host keeps',
    async handle({ services: { config } }) {
      const daily = (await listCopies(config)).filter(({ kind }) => kind === 'daily');
      const backups = daily.map((copy) => ({ day: dayOf(copy), bytes: copy.bytes }));
      return { keep: config.backups.keep, backups };
    },
  }),
  route('GET /admin/backups/:day', {
    access: 'admin',
    sensitive: true,
    summary: 'One daily backup, as an SQLite file',
    handle: ({ services, param, ctx }) =>
      sendCopy(services, ctx, (copy) => copy.kind === 'daily' && dayOf(copy) === param('day')),
  }),
  route('GET /admin/copies', {
    access: 'admin',
    summary: 'Every copy that the host keeps, and what is wrong with its backups',
    async handle({ services }) {
      const copies = await listCopies(services.config);
      const games = await countOwnGames(services.db.read);
      const trouble = await troubleOf(services, copies, games);
      return { keep: services.config.backups.keep, copies: copies.map(presentCopy), games, trouble };
    },
  }),
  route('GET /admin/copies/:id', {
    access: 'admin',
    sensitive: true,
    summary: 'One kept copy, as an SQLite file',
    handle: ({ services, param, ctx }) => sendCopy(services, ctx, ({ id }) => id === param('id')),
  }),
  route('POST /admin/restore', {
    access: 'admin',
    summary: 'Replace the games with those of the SQLite file in the body',
    bodyLimit: null,
    async handle({ services, ctx }) {
      await restoreUpload(services, ctx);
      return { restored: true, version };
    },
  }),
  // Under /admin/restore, which isputnik.home keeps for its own Backup page.
  route('POST /admin/restore/copies/:id', {
    access: 'admin',
    summary: 'Replace the games with those of a kept copy',
    async handle({ services, param, ctx }) {
      const find = async () => (await requireCopy(services, ({ id }) => id === param('id'))).path;
      await restoreKept(services, ctx, { event: 'backup.restored', detail: param('id') }, find);
      return { restored: true, version };
    },
  }),
  route('GET /admin/restore/undo', {
    access: 'admin',
    summary: 'What the last restore replaced, if it can still be put back',
    async handle({ services: { db, config } }) {
      const found = await findUndo(db.read, config.dbPath);
      return { undo: found && { takenAt: found.takenAt, version: found.version, bytes: found.bytes } };
    },
  }),
  route('POST /admin/restore/undo', {
    access: 'admin',
    summary: 'Put back what the last restore replaced, once',
    async handle({ services, ctx }) {
      await restoreKept(services, ctx, { event: 'backup.undone' }, async () => {
        const undo = await findUndo(services.db.read, services.config.dbPath);
        if (!undo) throw new Refusal(404, 'no-undo', 'There is no restore to undo.');
        return undo.path;
      });
      return { undone: true, version };
    },
  }),
];
