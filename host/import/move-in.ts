import { createHash } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { withFile } from '../db/connect.js';
import { copyBytes, partsOf, replaceDatabase, syncToDisk, withScratch } from '../db/files.js';
import { migrate } from '../db/migrate.js';
import { shapeOf } from '../db/schema.js';
import { statements as carryChessRating } from '../db/migrations/202612311821-chess-rating.js';
import { addEvent, MAX_DETAIL } from '../events/events.js';
import { cut } from '../support/text.js';
import { Importer } from './importer.js';
import { importMatches } from './matches.js';
import { isOriginal, ORIGINAL } from './original.js';
import { importResults } from './results.js';

async function importAll(importer: Importer): Promise<string> {
  const { trx, shape, now } = importer;
  await importer.each('members', (row) => trx('members').insert(row));
  // Ids are given afresh, since a row that is kept aside adds an event among these.
  await importer.each('events', (row) =>
    trx('events').insert({ ...row, id: null, detail: cut(row.detail ?? '', MAX_DETAIL) }),
  );
  await importMatches(importer);
  await importResults(importer);
  for (const table of shape.keys()) {
    if (!Object.hasOwn(ORIGINAL, table))
      for await (const raw of importer.rows(table)) await importer.keep(table, raw);
  }
  // The same statements serve those who moved in before there were tactics.
  for (const statement of carryChessRating) await trx.raw(statement);
  const count = async (table: string) =>
    (await trx(table).first<{ rows: number }>(trx.raw('COUNT(*) AS rows'))).rows;
  const detail =
    `Imported from isputnik.games. Members: ${await count('members')}, matches: ${await count('matches')}, ` +
    `results: ${await count('records')}, arcade scores: ${await count('arcade_runs')}. ` +
    `Rows kept aside as unreadable: ${importer.problems}.`;
  await addEvent(trx, { event: 'import.finished', origin: {}, detail }, now);
  return detail;
}

/** Writes a new database of ours from one of the original's, which it only reads. Gives lines for the admin. */
export function convertOriginal(original: string, converted: string, now: number): Promise<string[]> {
  return withFile(original, 'read', async (source) => {
    const shape = await shapeOf(source);
    return withFile(converted, 'write', async (target) => {
      await target.raw('PRAGMA foreign_keys = ON');
      await migrate(target);
      return [await target.transaction((trx) => importAll(new Importer(source, shape, trx, now)))];
    });
  });
}

async function digest(file: string): Promise<string> {
  const hash = createHash('sha256');
  for (const part of partsOf(file)) await pipeline(createReadStream(file + part), hash, { end: false });
  return hash.digest('hex');
}

/** The name of an earlier copy of this very file, or else a number higher than any in use. */
async function nameFor(file: string, dbPath: string): Promise<string> {
  const [wanted, first] = [await digest(file), `${dbPath}.original`];
  let highest = 0;
  for (const name of await readdir(dirname(dbPath))) {
    const ending = name.slice(basename(first).length);
    if (!name.startsWith(basename(first)) || !/^(-\d+)?$/.test(ending)) continue;
    if ((await digest(first + ending)) === wanted) return first + ending;
    highest = Math.max(highest, Number(ending.slice(1) || 1));
  }
  return highest === 0 ? first : `${first}-${highest + 1}`;
}

/** Copies the file, byte for byte, to beside the database. An earlier copy is never overwritten. */
export async function keepOriginal(file: string, dbPath: string): Promise<string> {
  const kept = await nameFor(file, dbPath);
  if (!existsSync(kept)) await copyBytes(file, kept);
  for (const part of partsOf(file)) await syncToDisk(kept + part);
  return `The untouched file is kept as ${kept}`;
}

/** If the file at `dbPath` is the original's, puts ours in its place. A crash at any point loses nothing. */
export async function moveIn(dbPath: string, now: number): Promise<string[]> {
  // What is wrong with a file that cannot be read is for the opening that follows to say.
  const shape = existsSync(dbPath) ? await withFile(dbPath, 'read', shapeOf).catch(() => null) : null;
  if (!shape || !isOriginal(shape)) return [];
  return withScratch(dbPath, async (converted) => {
    const news = [...(await convertOriginal(dbPath, converted, now)), await keepOriginal(dbPath, dbPath)];
    await replaceDatabase(dbPath, converted);
    return news;
  });
}
