import { statSync } from 'node:fs';
import { rm, stat, statfs } from 'node:fs/promises';
import { SIDE_FILES } from '../db/files.js';
import { codeOf } from '../support/errors.js';
import { HOUR } from '../support/time.js';
import type { CopyKind } from '../wire/index.js';
import { filesNamedAsCopies, fullestOf, listCopies, type Copy, type Storage } from './copies.js';

const MAX_FAMILIES = 3;

/** With daily backups off, those that are there stay. */
const limitsFor = ({ backups }: Storage): Record<CopyKind, number> => ({
  daily: backups.keep || Infinity,
  manual: 30,
  'before-restore': 5,
  'before-undo': 5,
  'before-upgrade': 3,
  damaged: 3,
  original: 3,
});

/**
 * What is never removed: the last good copy of each kind, and the fullest copy. A household that was set up anew
 * over a lost one has a fullest of its own, so it cannot outgrow and displace the other's. The first imported
 * file stays too, as the way back. Its games are counted by other rules, so it never stands in for the fullest.
 */
function essential(copies: readonly Copy[]): Set<Copy | undefined> {
  const good = copies.filter(({ kind, contents }) => contents !== null || kind === 'damaged');
  const played = copies.filter(({ kind, contents }) => kind !== 'original' && contents?.games);
  const families = [...new Set(played.map(({ contents }) => contents?.family))].slice(0, MAX_FAMILIES);
  return new Set([
    ...good.map(({ kind }) => good.find((copy) => copy.kind === kind)),
    copies.findLast(({ kind }) => kind === 'original'),
    fullestOf(played),
    ...families.map((family) => fullestOf(played.filter(({ contents }) => contents?.family === family))),
  ]);
}

/** Version 1.0.0 numbered none of the copies that it took by command, and left it to their owner to remove them. */
const isOwners = ({ kind, serial }: Copy): boolean => kind === 'manual' && serial === 0;

/** The last taken first. */
function removable(storage: Storage, copies: readonly Copy[]): Copy[] {
  const [kept, limits] = [essential(copies), limitsFor(storage)];
  return copies.filter((copy) => !kept.has(copy) && !isOwners(copy) && limits[copy.kind] < Infinity);
}

/** Windows does not remove a file that is open, as while it is downloaded. The next rotation does. */
export async function removeCopy(path: string): Promise<void> {
  try {
    for (const part of ['', ...SIDE_FILES]) await rm(path + part, { force: true });
  } catch (error) {
    if (!['EBUSY', 'EPERM', 'EACCES', 'EROFS'].includes(codeOf(error))) throw error;
  }
}

/** Brings each kind, or `only` one, within its limit. Unreadable files are counted apart, and displace no good one. */
export async function rotate(storage: Storage, only?: CopyKind): Promise<void> {
  const [copies, limits] = [await listCopies(storage), limitsFor(storage)];
  const rowOf = ({ kind, contents }: Copy) => (contents || kind === 'damaged' ? kind : `unreadable ${kind}`);
  for (const copy of removable(storage, copies)) {
    if (only && copy.kind !== only) continue;
    const place = copies.filter((other) => rowOf(other) === rowOf(copy)).indexOf(copy);
    if (place >= limits[copy.kind]) await removeCopy(copy.path);
  }
}

/** The `backup` command may be writing right now, so its file is left until nothing has touched it for an hour. */
export async function sweepAbandoned(storage: Storage, now: number): Promise<void> {
  for (const { path, kind } of await filesNamedAsCopies(storage, '.partial')) {
    const touched = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? now;
    if (kind === 'manual' && now - touched > HOUR) await removeCopy(path);
  }
}

/** Removes what a crash left half written. */
export async function sweepUnfinished(storage: Storage, now: number): Promise<void> {
  for (const { path, kind } of await filesNamedAsCopies(storage, '.partial'))
    if (kind !== 'manual') await removeCopy(path);
  await sweepAbandoned(storage, now);
}

/**
 * Removes the oldest copies on the disk of `folder` until `wanted` bytes are free. If that could not even free
 * `needed`, the disk is full of something else, and none is removed.
 */
export async function makeRoom(storage: Storage, folder: string, needed: number, wanted: number) {
  const [{ bavail, bsize }, { dev }] = await Promise.all([statfs(folder), stat(folder)]);
  let free = bavail * bsize;
  if (free >= wanted) return;
  const here: Copy[] = [];
  for (const copy of removable(storage, await listCopies(storage)))
    if ((await stat(copy.path)).dev === dev) here.unshift(copy);
  if (here.reduce((sum, { bytes }) => sum + bytes, free) < needed) return;
  // A daily backup has a successor that holds the same games. What a restore replaced may have none.
  for (const { path, bytes } of here.sort(
    (a, b) => Number(b.kind === 'daily') - Number(a.kind === 'daily'),
  )) {
    if (free >= wanted) return;
    await removeCopy(path);
    free += bytes;
  }
}
