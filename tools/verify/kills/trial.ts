import { once } from 'node:events';
import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { pick, roll, type Random } from '../../../engine/core/random.js';
import { findUndo } from '../../../host/backup/undo.js';
import { withFile } from '../../../host/db/connect.js';
import { writeAsOriginal } from '../../../host/import/testing/to-original.js';
import type { Client } from '../../../host/testing/client.js';
import type { Mode } from '../../../host/testing/family.js';
import { patiently } from '../../../host/testing/patience.js';
import type { PushService } from '../../../host/testing/push-service.js';
import { factsIn, importedAt, isRestored, isTodays, requireAll } from './facts.js';
import { Load } from './load.js';
import { Upgrade } from './migration.js';
import { ADMIN } from './people.js';
import { Victim } from './victim.js';

export const MOMENTS = ['play', 'import', 'migration', 'backup', 'daily backup', 'restore'] as const;
export type Moment = (typeof MOMENTS)[number];

/** How long each piece of work was last seen to take, so that kills fall anywhere in it and sometimes just after. */
export type Spans = Map<Moment, number>;

/** One database, and the kills that it lives through. Whatever goes wrong is thrown. */
export class Trial {
  readonly load: Load;
  private readonly victim: Victim;
  /** One that kills have so far kept from its commit. */
  private upgrade: Upgrade | undefined;

  constructor(
    private readonly random: Random,
    private readonly spans: Spans,
    private readonly mode: Mode,
    push: PushService,
  ) {
    this.load = new Load(random, mode, push);
    this.victim = new Victim(mode, push.origin);
  }

  /** Kills the host, starts it again and checks it. Says whether the kill cut the work short. */
  async kill(moment: Moment): Promise<boolean> {
    if (moment === 'migration') return this.inMigration();
    if (!this.load.origin) await this.begin();
    const cutShort = await this.killDuring(moment);
    await this.check();
    await this.load.resend();
    await this.check();
    return cutShort;
  }

  /** For after the last kill. */
  async finishUpgrade(): Promise<void> {
    await this.upgrade?.finish();
    await this.upgrade?.remove();
    this.upgrade = undefined;
  }

  async end(): Promise<void> {
    await this.upgrade?.remove();
    await this.victim.remove();
  }

  private killDuring(moment: Exclude<Moment, 'migration'>): Promise<boolean> {
    const { dbPath, backups } = this.victim;
    switch (moment) {
      case 'play':
        return this.inPlay();
      case 'backup':
        return this.inBackup();
      case 'restore':
        return this.inRestore();
      case 'daily backup':
        return this.inDailyBackup(backups);
      case 'import':
        return this.inImport(dbPath);
    }
  }

  private async inPlay(): Promise<boolean> {
    await this.underLoad(() => pause(this.random() * 10));
    await this.restart();
    return true;
  }

  private async inBackup(): Promise<boolean> {
    let taken: Promise<Blob | undefined> | undefined;
    let before: string[] = [];
    await this.underLoad(async () => {
      before = [...this.load.acknowledged];
      await this.somewhereIn('backup', (taken = this.backUp().catch(() => undefined)));
    });
    const backup = await taken;
    if (backup) requireAll(before.filter(isRestored), await this.factsOf(backup), 'the backup');
    await this.restart();
    return !backup;
  }

  /** Afterwards either nothing has changed, or the backup is in and what it replaced is in the undo file. */
  private async inRestore(): Promise<boolean> {
    const { load, victim } = this;
    const [admin, backup] = [await this.admin(), await this.backUp()];
    const undoFile = async () =>
      (await withFile(victim.dbPath, 'read', (db) => findUndo(db, victim.dbPath)))?.path;
    const earlierUndo = await undoFile();
    let restored: Promise<number | undefined> | undefined;
    let before: string[] = [];
    await this.underLoad(async () => {
      [before, load.restoring] = [[...load.acknowledged], true];
      restored = admin.post('/admin/restore', backup).then(
        ({ status }) => status,
        () => undefined,
      );
      await this.somewhereIn('restore', restored);
    });
    const status = await restored;
    load.restoring = false;
    await this.restart();
    const undo = await undoFile();
    const litter = victim.filesIn().filter((file) => file.includes('.partial'));
    if (litter.length > 0) throw new Error(`A restore has left ${litter.join(', ')}.`);
    if (undo === undefined || undo === earlierUndo) {
      if (status !== undefined) throw new Error(`A restore was answered ${status}, and is not there.`);
      return true;
    }
    const [held, backedUp, replaced] = [
      await factsIn(victim.dbPath),
      await this.factsOf(backup),
      await factsIn(undo),
    ];
    requireAll([...backedUp].filter(isRestored), held, 'the restored database');
    requireAll([...load.acknowledged].filter(isTodays), held, 'what a restore leaves alone');
    requireAll(load.acknowledged, new Set([...held, ...replaced]), 'both the database and its undo');
    requireAll(before, replaced, 'the undo');
    // A move may have been played again since, but no message or score is ever made twice.
    const mixedIn = before.find(
      (fact) => !fact.startsWith('move') && !isTodays(fact) && held.has(fact) && !backedUp.has(fact),
    );
    if (mixedIn) throw new Error(`A restore has left ${mixedIn}.`);
    load.keepOnly(held);
    return status === undefined;
  }

  private async inDailyBackup(folder: string): Promise<boolean> {
    const { victim } = this;
    await victim.stop('SIGTERM');
    for (const file of victim.filesIn(folder)) rmSync(file);
    await this.whileStarting('daily backup', victim.appears('.partial', folder));
    const cutShort = !victim.filesIn(folder).some((file) => file.endsWith('.sqlite'));
    await this.restart();
    if (victim.filesIn(folder).length === 0) throw new Error('The daily backup was not made up for.');
    // A file that is not a whole backup fails here too.
    for (const file of victim.filesIn(folder)) requireAll(this.load.acknowledged, await factsIn(file), file);
    return cutShort;
  }

  /** About four kills in five fall inside it, from its first write to its commit, and the rest just after. */
  private async inMigration(): Promise<boolean> {
    const span = this.spans.get('migration') ?? 60;
    const { isInside, isCommitted } = await (this.upgrade ??= new Upgrade()).kill(this.random() * span);
    if (isCommitted) await this.finishUpgrade();
    this.spans.set('migration', span * (isInside ? 1.1 : 0.7));
    return isInside;
  }

  private async inImport(dbPath: string): Promise<boolean> {
    await this.replaceDatabase((file) => writeAsOriginal(dbPath, file));
    await this.whileStarting('import', this.victim.appears('.scratch'));
    const killedAt = Date.now();
    await this.restart();
    return (await importedAt(dbPath)) > killedAt;
  }

  /** Runs the load for a random number of answers and then `meanwhile`, and kills the host under it. */
  private async underLoad(meanwhile: () => Promise<unknown>): Promise<void> {
    const { load, random } = this;
    const running = load.run();
    const kind = pick(random, ['move', 'move', 'message', 'score'] as const);
    const waiting = async () => {
      for (let left = roll(random, 1, kind === 'move' ? 30 : 4); left > 0; left--) await once(load, kind);
      await meanwhile();
    };
    const gone = running.then(() => Promise.reject(new Error('The host stopped answering by itself.')));
    await patiently('The load', Promise.race([waiting(), gone]));
    await this.victim.stop('SIGKILL');
    await running;
  }

  private async whileStarting(moment: Moment, begun: Promise<void>): Promise<void> {
    const starting = this.victim.start();
    await Promise.race([begun, starting]);
    await this.somewhereIn(moment, starting);
    await this.victim.stop('SIGKILL');
    await starting;
  }

  /** Waits a random part of the work's length. Each time the work outlasts the wait, the next may be longer. */
  private async somewhereIn(moment: Moment, work: Promise<unknown>): Promise<void> {
    const span = this.spans.get(moment) ?? 200;
    const started = performance.now();
    const done = await Promise.race([work.then(() => true), pause(this.random() * span, false)]);
    this.spans.set(moment, done ? performance.now() - started : span * 1.3);
  }

  private async replaceDatabase(write: (file: string) => Promise<void>): Promise<void> {
    const { victim } = this;
    await victim.stop('SIGTERM');
    const file = join(victim.folder, 'replacement');
    await write(file);
    for (const old of victim.filesIn()) if (old.startsWith(victim.dbPath)) rmSync(old, { recursive: true });
    renameSync(file, victim.dbPath);
  }

  private async admin(): Promise<Client> {
    const admin = await this.load.people.named(ADMIN);
    if (!admin) throw new Error('The admin is not signed in.');
    return admin.client;
  }

  private async backUp(): Promise<Blob> {
    return (await (await this.admin()).fetch('GET', '/admin/backup')).blob();
  }

  private async factsOf(backup: Blob): Promise<Set<string>> {
    const file = join(this.victim.folder, 'downloaded');
    writeFileSync(file, Buffer.from(await backup.arrayBuffer()));
    return factsIn(file);
  }

  private async begin(): Promise<void> {
    await this.restart();
    if (this.mode === 'household') await this.load.people.setUp(await this.victim.setupToken());
  }

  private async restart(): Promise<void> {
    this.load.origin = (await this.victim.start()) ?? '';
  }

  private async check(): Promise<void> {
    requireAll(this.load.acknowledged, await factsIn(this.victim.dbPath), 'the database');
    const [fault] = this.load.push.faults;
    if (fault) throw new Error(`A push was not sound. ${fault}`);
  }
}
