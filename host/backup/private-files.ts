import { chmod, lstat, readdir, realpath } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { SIDE_FILES } from '../db/files.js';
import { codeOf } from '../support/errors.js';
import { filesNamedAsCopies, type Storage } from './copies.js';

const OWNER = 0o700;
const OTHERS = 0o077;
const STICKY = 0o1000;
/** What follows the database's name in its own files, the kept copies aside. */
const OWN_ENDING = /^(|\.lock|\.(clock|mail)(\.new)?|\.scratch)(-wal|-shm|-journal)?$/;

const pathsIn = async (folder: string): Promise<string[]> =>
  (await readdir(folder).catch(() => [])).map((name) => join(folder, name));

const real = (path: string): Promise<string> => realpath(path).catch(() => path);

async function ownFiles(storage: Storage): Promise<string[]> {
  const copies = (await filesNamedAsCopies(storage)).map(({ path }) => path);
  const files = copies.flatMap((path) => [path, ...SIDE_FILES.map((side) => path + side)]);
  // Where the database is a link, SQLite keeps its own files beside the target.
  for (const dbPath of new Set([storage.dbPath, await real(storage.dbPath)])) {
    const isOwn = (path: string) => path.startsWith(dbPath) && OWN_ENDING.test(path.slice(dbPath.length));
    files.push(...(await pathsIn(dirname(dbPath))).filter(isOwn));
  }
  return files;
}

/** Says whether it is now private, or is not ours to change. */
async function makePrivate(path: string): Promise<boolean> {
  try {
    const found = await lstat(path);
    const isOurs = found.uid === process.getuid?.() && !found.isSymbolicLink() && !(found.mode & STICKY);
    if (isOurs && found.mode & OTHERS) await chmod(path, found.mode & OWNER);
    return true;
  } catch (error) {
    return codeOf(error) === 'ENOENT';
  }
}

/**
 * Closes to other users what an earlier version, or a copy by hand, left open. A folder is closed only if it holds
 * nothing but our files. Gives lines for the admin.
 */
export async function makeFilesPrivate(storage: Storage): Promise<string[]> {
  const own = new Set(await ownFiles(storage));
  const paths = [...own];
  for (const folder of [storage.backups.folder, dirname(storage.dbPath)]) {
    const inside = await pathsIn(folder);
    const isOursAlone =
      inside.every((path) => own.has(path)) && (await real(folder)) !== (await real(process.env.HOME ?? '/'));
    if (!isOursAlone) continue;
    own.add(folder);
    // An empty one may be where a disk is yet to be mounted.
    if (inside.length > 0) paths.push(await real(folder));
  }
  const open = [];
  for (const path of paths) if (!(await makePrivate(path))) open.push(basename(path));
  return open.length > 0
    ? [`Other users may be able to read these, and the disk refuses to change that: ${open.join(', ')}`]
    : [];
}
