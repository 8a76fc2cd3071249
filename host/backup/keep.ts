import { existsSync } from 'node:fs';
import { mkdir, rename, utimes } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Knex } from 'knex';
import { withFile } from '../db/connect.js';
import { copyDatabase, SIDE_FILES } from '../db/files.js';
import { isIntact } from './contents.js';
import { listCopies, pathFor, type NamedKind, type Storage } from './copies.js';
import { makeRoom } from './rotation.js';

async function nextCopy(storage: Storage, kind: NamedKind, now: number) {
  const serial = ((await listCopies(storage))[0]?.serial ?? 0) + 1;
  return { serial, path: pathFor(storage, kind, serial, now) };
}

async function bytesInUse(db: Knex): Promise<number> {
  const [used] = await db.raw<{ bytes: number }[]>(`SELECT (page_count - freelist_count) * page_size AS bytes
    FROM pragma_page_count, pragma_freelist_count, pragma_page_size`);
  return used?.bytes ?? 0;
}

const date = (path: string, now: number) => utimes(path, new Date(now), new Date(now));

/** Keeps the database as it is now, and gives the copy's path. The step that follows takes `alsoNeeded` bytes. */
export async function keepCopy(
  storage: Storage,
  kind: Exclude<NamedKind, 'damaged'>,
  now: number,
  { alsoNeeded = 0 } = {},
): Promise<string> {
  const { serial, path } = await nextCopy(storage, kind, now);
  if (existsSync(path)) throw new Error(`${path} exists already`);
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  // The command runs beside a host, which alone may remove copies of the other kinds.
  if (kind !== 'manual') {
    const bytes = await withFile(storage.dbPath, 'read', bytesInUse);
    // Backups must not take the last of the disk from the database, or from a restore.
    await makeRoom(storage, dirname(path), bytes + alsoNeeded, bytes + (alsoNeeded || bytes));
  }
  await copyDatabase(storage.dbPath, path, async (file) => {
    if (kind === 'daily' || kind === 'manual') {
      await withFile(file, 'write', async (db) => {
        // Copies of a damaged database would displace the good ones, day by day.
        if (!(await isIntact(db))) throw new Error('the database fails the integrity check');
        // Their names have no place for it.
        await db.raw(`PRAGMA user_version = ${serial}`);
      });
    }
    await date(file, now);
  });
  return path;
}

/** Moves a damaged database aside, byte for byte, and gives its new path. */
export async function keepDamaged(storage: Storage, now: number): Promise<string> {
  const { path } = await nextCopy(storage, 'damaged', now);
  for (const part of [...SIDE_FILES, '']) {
    if (existsSync(storage.dbPath + part)) await rename(storage.dbPath + part, path + part);
  }
  await date(path, now);
  return path;
}
