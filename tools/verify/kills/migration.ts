import { deepStrictEqual } from 'node:assert';
import { mkdtempSync, writeFileSync } from 'node:fs';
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
    // The host was stopped as it opened the write-ahead log, which is before any write.
    if (codeOf(error) === 'SQLITE_PROTOCOL') return false;
    throw error;
  });

const keptCopies = (victim: Victim): string[] =>
  victim.filesIn().filter((file) => /\.before-upgrade-.*\d$/.test(file));

/** Kills the starting host so long after its migration has begun. Says whether it was writing then. */
async function killAfter(victim: Victim, milliseconds: number): Promise<boolean> {
  const earlier = keptCopies(victim);
  const hasKeptCopy = () => keptCopies(victim).some((copy) => !earlier.includes(copy));
  let isUp = false;
  const starting = victim.start().finally(() => (isUp = true));
  // Stopped, the host keeps its locks, and cannot be held up by the question.
  const isWriting = () => (victim.signal('SIGSTOP'), isBeingWritten(victim.dbPath));
  await Promise.race([victim.appears('.partial'), starting]);
  while (!isUp && !(hasKeptCopy() && (await isWriting()))) {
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

/** The database that version 1.0.0 wrote, and a host that is killed time after time as it upgrades it. */
export class Upgrade {
  private readonly victim = new Victim();
  private readonly untouched = join(this.victim.folder, 'untouched');
  private before: unknown[] | null = null;

  /** Says whether the kill fell inside the migration, with its transaction open, and whether it was committed. */
  async kill(milliseconds: number): Promise<{ isInside: boolean; isCommitted: boolean }> {
    const { victim, untouched } = this;
    if (!this.before) {
      for (const file of [victim.dbPath, untouched]) writeFileSync(file, released('games.sqlite'));
      this.before = await outdatedContents(untouched);
    }
    const wasWriting = await killAfter(victim, milliseconds);
    // A copy is read, so that the host itself has to recover the file.
    const killed = join(mkdtempSync(join(victim.folder, 'killed-')), 'copy');
    await copyBytes(victim.dbPath, killed);
    const left = await outdatedContents(killed);
    if (left) deepStrictEqual(left, this.before, 'The migration has left half of its work.');
    return { isInside: wasWriting && left !== null, isCommitted: left === null };
  }

  /** Lets the host finish, and checks what it has made of the file. */
  async finish(): Promise<void> {
    const { victim } = this;
    await victim.start();
    await victim.stop('SIGTERM');
    if (await outdatedContents(victim.dbPath)) throw new Error('The migration was not made up for.');
    // The migration renames that field of a move.
    const facts = [...(await factsIn(this.untouched))].map((fact) => fact.replace('"ships":', '"vessels":'));
    requireAll(facts, await factsIn(victim.dbPath), 'the migrated database');
    const copies = keptCopies(victim);
    if (copies.length === 0) throw new Error('No copy was kept from before the migration.');
    for (const copy of copies)
      deepStrictEqual(await outdatedContents(copy), this.before, 'A kept copy is not the old database.');
  }

  remove(): Promise<void> {
    return this.victim.remove();
  }
}
