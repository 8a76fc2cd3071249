import { existsSync } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { LRUCache } from 'lru-cache';
import type { Config } from '../config/config.js';
import { withFile } from '../db/connect.js';
import { iso } from '../support/time.js';
import type { CopyKind, KeptCopy } from '../wire/index.js';
import { contentsOf, type Contents } from './contents.js';

// The files are the only record of the kept copies, since the database may be what is lost.

export type Storage = Pick<Config, 'dbPath' | 'backups'>;

export interface Copy extends Omit<KeptCopy, 'games'> {
  path: string;
  /** Each copy gets a higher one than all before it, so their order owes nothing to the clock. 0 if it has none. */
  serial: number;
  /** `null` if it cannot be read. */
  contents: Contents | null;
}

/** The import names its own. */
export type NamedKind = Exclude<CopyKind, 'original'>;

const DAY = String.raw`(?<day>\d{4}-\d\d-\d\d)`;
const SERIAL = String.raw`\.(?<serial>\d{1,9})`;

// Only files of these names are ever listed or removed, so the folders may hold others.
const IN_BACKUP_FOLDER: readonly (readonly [CopyKind, RegExp])[] = [
  ['daily', new RegExp(`^daily-${DAY}(${SERIAL})?\\.sqlite$`)],
  ['manual', new RegExp(`^games-${DAY}T\\d{6}\\.sqlite$`)],
];
/** These follow the database's own name. The last two are as version 1.0.0 named them. */
const BESIDE_DATABASE: readonly (readonly [CopyKind, RegExp])[] = [
  ...(['before-restore', 'before-undo', 'before-upgrade', 'damaged'] as const).map(
    (kind) => [kind, new RegExp(`^${kind}-${DAY}${SERIAL}$`)] as const,
  ),
  ['original', /^original(-(?<serial>\d{1,8}))?$/],
  ['before-restore', /^pre-restore-[\w-]+(?<!-wal|-shm|-journal)$/],
  ['damaged', /^damaged-[\w-]+(?<!-wal|-shm|-journal)$/],
];

export function pathFor({ dbPath, backups }: Storage, kind: NamedKind, serial: number, now: number): string {
  const day = iso(now).slice(0, 10);
  if (kind === 'manual')
    return join(backups.folder, `games-${iso(now).slice(0, 19).replaceAll(':', '')}.sqlite`);
  if (kind !== 'daily') return `${dbPath}.${kind}-${day}.${serial}`;
  // A clock that was wrong may have used this date already.
  const plain = join(backups.folder, `daily-${day}.sqlite`);
  return existsSync(plain) ? join(backups.folder, `daily-${day}.${serial}.sqlite`) : plain;
}

/** The files in both folders whose names are those of copies, followed by `ending`. */
export async function filesNamedAsCopies({ dbPath, backups }: Storage, ending = '') {
  const places = [
    { folder: backups.folder, prefix: '', patterns: IN_BACKUP_FOLDER },
    { folder: dirname(dbPath), prefix: `${basename(dbPath)}.`, patterns: BESIDE_DATABASE },
  ];
  const found = [];
  for (const { folder, prefix, patterns } of places) {
    // A backup disk that is away must not stop a start or a restore. The daily backup reports it.
    for (const name of await readdir(folder).catch(() => [])) {
      if (!name.startsWith(prefix) || !name.endsWith(ending)) continue;
      for (const [kind, pattern] of patterns) {
        const match = pattern.exec(name.slice(prefix.length, name.length - ending.length));
        if (match) found.push({ path: join(folder, name), kind, named: match.groups ?? {} });
      }
    }
  }
  return found;
}

/** A copy never changes, so each is read once. */
const inspected = new LRUCache<string, { contents: Contents; stamp: number }, string>({
  max: 2000,
  ignoreFetchAbort: true,
  fetchMethod: (_key, _stale, { context: path }) =>
    withFile(path, 'read', async (db) => {
      const [header] = await db.raw<{ user_version: number }[]>('PRAGMA user_version');
      return { contents: await contentsOf(db), stamp: header?.user_version ?? 0 };
    }),
});

/** The last taken first. */
export async function listCopies(storage: Storage): Promise<Copy[]> {
  const copies: Copy[] = [];
  for (const { path, kind, named } of await filesNamedAsCopies(storage)) {
    const file = await stat(path).catch(() => null);
    if (!file?.isFile()) continue;
    const key = `${path} ${file.size} ${file.mtimeMs} ${file.ctimeMs}`;
    const inside = await inspected.fetch(key, { context: path }).catch(() => undefined);
    // A file that was moved here may have lost its time, but not its name.
    const written = file.mtime.toISOString();
    const day = named.day && Date.parse(named.day) >= 0 ? named.day : '';
    copies.push({
      id: basename(path),
      path,
      kind,
      takenAt: written.startsWith(day) ? written : `${day}T12:00:00.000Z`,
      bytes: file.size,
      // Another program's file may have any stamp.
      serial: Number(named.serial ?? (kind === 'original' ? 0 : (inside?.stamp ?? 0))),
      contents: inside?.contents ?? null,
    });
  }
  return copies.sort((a, b) => b.serial - a.serial || b.takenAt.localeCompare(a.takenAt));
}

export const presentCopy = ({ id, kind, takenAt, bytes, contents }: Copy): KeptCopy => ({
  id,
  kind,
  takenAt,
  bytes,
  games: contents?.games ?? null,
});

/** The one that holds most, and of equals the first. A damaged file is no backup, whatever it holds. */
export function fullestOf(copies: readonly Copy[]): Copy | undefined {
  const sound = copies.flatMap((copy) =>
    copy.contents && copy.kind !== 'damaged' ? { copy, ...copy.contents } : [],
  );
  return sound.sort((a, b) => b.games - a.games || b.moves - a.moves)[0]?.copy;
}
