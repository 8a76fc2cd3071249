import { statSync } from 'node:fs';
import { chmod, copyFile, mkdir, mkdtemp, open, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { withFile } from './connect.js';

// Beside the database, since a system's temporary folder may be small or held in memory.
const scratchRoot = (dbPath: string): string => `${dbPath}.scratch`;

/** Lends `use` the name of a file in a folder of its own, which is removed afterwards. */
export async function withScratch<T>(dbPath: string, use: (file: string) => Promise<T>): Promise<T> {
  await mkdir(scratchRoot(dbPath), { recursive: true });
  const folder = await mkdtemp(join(scratchRoot(dbPath), 'work-'));
  try {
    return await use(join(folder, 'copy.sqlite'));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Removes what a crash left behind. */
export const sweepScratch = (dbPath: string): Promise<void> =>
  rm(scratchRoot(dbPath), { recursive: true, force: true });

/** What SQLite may keep beside a database, under the same name. */
export const SIDE_FILES = ['-wal', '-shm', '-journal'];

/** Windows syncs only a file that is open for writing, and no system opens a folder so. */
export async function syncToDisk(path: string, flags: 'r+' | 'r' = 'r+'): Promise<void> {
  const handle = await open(path, flags);
  await handle.sync().finally(() => handle.close());
}

/** After this, a crash finds the whole file under its new name. Neither file may be open. */
export async function putInPlace(file: string, target: string): Promise<void> {
  await syncToDisk(file);
  await rename(file, target);
  // Windows cannot sync a folder, and does not need to.
  if (process.platform !== 'win32') await syncToDisk(dirname(target), 'r');
}

/** Puts `file` in the place of a sound database, whose log must be gone first. It fails while that is in use. */
export async function replaceDatabase(dbPath: string, file: string): Promise<void> {
  await withFile(dbPath, 'write', (db) => db.raw('PRAGMA journal_mode = DELETE'));
  await putInPlace(file, dbPath);
}

/** An SQLite file is not whole without a write-ahead log that has something in it. */
export const partsOf = (file: string): string[] =>
  statSync(`${file}-wal`, { throwIfNoEntry: false })?.size ? ['', '-wal'] : [''];

/** Copies a database that is not in use, byte for byte. The copy is ours to write, even from a read-only disc. */
export async function copyBytes(file: string, target: string): Promise<void> {
  for (const part of partsOf(file)) {
    await copyFile(file + part, target + part);
    await chmod(target + part, 0o600);
  }
}

/**
 * A consistent copy, made on a connection of its own so that play goes on. It is not synced, since every move
 * would wait for the disk to take it all.
 */
export async function passingCopy(dbPath: string, target: string): Promise<void> {
  // Made empty first, so that only its owner can ever read the deals and sessions in it.
  await (await open(target, 'w', 0o600)).close();
  await withFile(dbPath, 'read', async (db) => {
    await db.raw('PRAGMA synchronous = OFF');
    await db.raw('VACUUM INTO ?', [target]);
  });
}

/** A copy to keep. It appears whole or not at all, and only once `finish` has had it. */
export async function copyDatabase(
  dbPath: string,
  target: string,
  finish?: (file: string) => Promise<void>,
): Promise<void> {
  const partial = `${target}.partial`;
  await mkdir(dirname(target), { recursive: true });
  try {
    await passingCopy(dbPath, partial);
    await finish?.(partial);
    await putInPlace(partial, target);
  } finally {
    for (const leftover of [partial, `${partial}-journal`]) await rm(leftover, { force: true });
  }
}
