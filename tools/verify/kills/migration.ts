import { deepStrictEqual } from 'node:assert';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { withFile } from '../../../host/db/connect.js';
import { copyBytes } from '../../../host/db/files.js';
import { isOutdated } from '../../../host/db/migrate.js';
import { tablesOf } from '../../../host/db/schema.js';
import { codeOf } from '../../../host/support/errors.js';
import { released } from '../../../host/testing/released.js';
import { factsIn, requireAll } from './facts.js';
import { Victim } from './victim.js';

/** The schema and every row, or `null` once it is of this version. */
const outdatedContents = (file: string): Promise<unknown[] | null> =>
  withFile(file, 'write', async (db) => {
    if (!(await isOutdated(db))) return null;
    const contents: unknown[] = [await db('sqlite_master').orderBy('name').pluck('sql')];
    for (const table of (await tablesOf(db)).sort()) contents.push(await db(table));
    return contents;
  });

/** Whether another process has a transaction open in which it has written. */
const isBeingWritten = (file: string): Promise<boolean> =>
  withFile(file, 'write', async (db) => {
    for (const sql of ['PRAGMA busy_timeout = 0', 'BEGIN IMMEDIATE', 'ROLLBACK']) await db.raw(sql);
    return false;
  }).catch((error: unknown) => {
    if (codeOf(error) === 'SQLITE_BUSY') return true;
    throw error;
  });

const keptCopies = (victim: Victim): string[] =>
  victim.filesIn().filter((file) => /\.before-upgrade-.*\d$/.test(file));

/** Kills the starting host so long after its migration has begun. Says whether it was writing then. */
async function killAfter(victim: Victim, milliseconds: number): Promise<boolean> {
  let isUp = false;
  const starting = victim.start().finally(() => (isUp = true));
  // Stopped, the host keeps its locks, and cannot be held up by the question.
  const isWriting = () => (victim.signal('SIGSTOP'), isBeingWritten(victim.dbPath));
  await Promise.race([victim.appears('.partial'), starting]);
  while (!isUp && !(keptCopies(victim).length > 0 && (await isWriting()))) {
    victim.signal('SIGCONT');
    await pause(2);
  }
  victim.signal('SIGCONT');
  await pause(milliseconds);
  const wasWriting = await isWriting();
  await victim.stop('SIGKILL');
  await starting;
  return wasWriting;
}

/**
 * Kills a host as it upgrades the database that version 1.0.0 wrote. Says whether the kill fell inside the
 * migration: its transaction was open, and it was not committed.
 */
export async function killInMigration(milliseconds: number): Promise<boolean> {
  const victim = new Victim();
  const { dbPath, folder } = victim;
  const [untouched, killed] = [join(folder, 'untouched'), join(folder, 'killed')];
  try {
    for (const file of [dbPath, untouched]) writeFileSync(file, released('games.sqlite'));
    const before = await outdatedContents(untouched);
    const wasWriting = await killAfter(victim, milliseconds);
    // A copy is read, so that the host itself has to recover the file.
    await copyBytes(dbPath, killed);
    const left = await outdatedContents(killed);
    if (left) deepStrictEqual(left, before, 'The migration has left half of its work.');
    await victim.start();
    await victim.stop('SIGTERM');
    if (await outdatedContents(dbPath)) throw new Error('The migration was not made up for.');
    // The migration renames that field of a move.
    const facts = [...(await factsIn(untouched))].map((fact) => fact.replace('"ships":', '"vessels":'));
    requireAll(facts, await factsIn(dbPath), 'the migrated database');
    const [copy = ''] = keptCopies(victim);
    if (!existsSync(copy)) throw new Error('No copy was kept from before the migration.');
    deepStrictEqual(await outdatedContents(copy), before, 'The kept copy is not the old database.');
    return wasWriting && left !== null;
  } finally {
    await victim.remove();
  }
}
