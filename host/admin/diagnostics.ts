import { statfs } from 'node:fs/promises';
import { at } from '../../engine/core/lists.js';
import { rowsIn } from '../db/row-counts.js';
import type { Services } from '../services/services.js';
import { version } from '../support/package.js';
import type { Diagnostics } from '../wire/index.js';

type Facts = Diagnostics['counts'] & Pick<Diagnostics, 'sqlite' | 'databaseBytes' | 'importProblems'>;

// SQLite uses a partial index only for a query that spells its condition out.
const FACTS = `SELECT sqlite_version() AS sqlite,
  (SELECT page_count * page_size FROM pragma_page_count, pragma_page_size) AS databaseBytes,
  (SELECT COUNT(*) FROM members) AS members,
  (SELECT COUNT(*) FROM matches WHERE status IN ('invited', 'playing') AND status = 'playing') AS playing,
  ${rowsIn('records')} AS finished,
  ${rowsIn('arcade_runs')} AS arcadeRuns,
  ${rowsIn('puzzle_solves')} AS puzzleSolves,
  (SELECT COUNT(problem) FROM import_leftovers) AS importProblems`;

/** This goes into bug reports, so it names nobody, and paths stand only under `paths`, which home redacts. */
export async function diagnose({ config, db, streams }: Services): Promise<Diagnostics> {
  const { sqlite, databaseBytes, importProblems, ...counts } = at(await db.read.raw<Facts[]>(FACTS), 0);
  const disk = await statfs(config.dbPath);
  return {
    version,
    auth: config.auth.mode,
    node: process.versions.node,
    sqlite,
    platform: `${process.platform} ${process.arch}`,
    timeZone: new Intl.DateTimeFormat().resolvedOptions().timeZone,
    uptimeSeconds: Math.round(process.uptime()),
    memoryBytes: process.memoryUsage.rss(),
    databaseBytes,
    freeDiskBytes: disk.bavail * disk.bsize,
    streams: { open: streams.count, max: config.maxStreams },
    counts,
    importProblems,
    paths: { database: config.dbPath, backups: config.backups.folder, client: config.staticPath },
  };
}
