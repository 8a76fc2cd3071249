import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import { seededRandom } from '../engine/core/random.js';
import { openDatabase } from './db/open.js';
import { HOUR, MINUTE } from './support/time.js';
import { Client, GATEWAY_SECRET, gatewayHeaders } from './testing/client.js';
import { Family, settingsFor } from './testing/family.js';
import { outcome } from './testing/household.js';
import { startMatch } from './testing/matches.js';
import { BIN, runBin } from './testing/process.js';
import { nameOf, routesOf, samplerFor, urlOf } from './testing/samples.js';
import { startTestHost } from './testing/test-host.js';

const FAILED = [500, 'storage-failed'];

describe('while the database is read-only', () => {
  let host;
  const setReadOnly = (isSo) => host.services.db.read.raw(`PRAGMA query_only = ${isSo}`);
  afterEach(() => host.stop());

  test('every route either works or names the disk, and works once that is mended', async () => {
    host = await startTestHost(settingsFor('household'));
    const family = await Family.gather(host.url, 'household', host.greeting.join('\n'));
    const random = seededRandom(1);
    const failed = [];
    for (const route of routesOf('household')) {
      const name = nameOf(route);
      if (name === 'GET /stream' || /household\/(setup|copies|recover)$/.test(name)) continue;
      const sample = await samplerFor(route)(family, random);
      if (sample.refused) continue;
      const by = sample.by ?? (route.access === 'admin' ? 'admin' : 'member');
      const send = () => family.clientOf(by).send(route.method, urlOf(route.path, sample), sample.body);
      await setReadOnly(true);
      let answer = await send();
      await setReadOnly(false);
      if (answer.status >= 400) {
        expect([name, ...outcome(answer)]).toEqual([name, ...FAILED]);
        failed.push(name);
        answer = await send();
      }
      expect([name, answer.status < 300]).toEqual([name, true]);
      if (sample.signsOut) await family.readmit(by);
    }
    expect(failed).toEqual(expect.arrayContaining(['POST /matches/:id/moves', 'POST /admin/restore']));
    expect(failed.filter((name) => name.startsWith('GET'))).toEqual([]);

    await family.inviteGuest();
    await setReadOnly(true);
    expect((await host.client().get(family.guestLink.path)).status).toBe(302);
    await setReadOnly(false);
  });

  test('a player whose move cannot be stored loses no time', async () => {
    host = await startTestHost({}, { frozenAt: Date.now() });
    const options = { clock: { minutes: 5, increment: 0 } };
    const { path, seats, play } = await startMatch(host, { game: 'chess', options });
    await play({ from: 'e2', to: 'e4' }, { from: 'e7', to: 'e5' });
    const send = () => seats[0].post(`${path}/moves`, { move: { from: 'g1', to: 'f3' }, moveCount: 2 });
    host.advance(MINUTE);
    await setReadOnly(true);
    expect(outcome(await send())).toEqual(FAILED);
    host.advance(HOUR);
    expect(outcome(await send())).toEqual(FAILED);
    await setReadOnly(false);
    expect((await send()).body).toMatchObject({ moveCount: 3, clock: { left: [4 * MINUTE, 5 * MINUTE] } });
  });
});

describe('with files of its own', () => {
  let folder, DB_PATH;
  beforeEach(() => {
    folder = mkdtempSync(join(tmpdir(), 'isputnik-'));
    DB_PATH = join(folder, 'games.sqlite');
  });
  afterEach(() => rmSync(folder, { recursive: true }));

  test('of hosts that start at once, one gets the database, under any of its names', async () => {
    await (await openDatabase(DB_PATH)).close();
    symlinkSync(DB_PATH, join(folder, 'link.sqlite'));
    const tries = await Promise.allSettled(
      [DB_PATH, join(folder, 'link.sqlite'), DB_PATH].map((path) => openDatabase(path)),
    );
    for (const { value } of tries) await value?.close();
    expect(tries.flatMap(({ reason }) => reason?.message ?? [])).toEqual(
      Array(2).fill(expect.stringContaining('another host is using it')),
    );
    expect(statSync(`${DB_PATH}.lock`).size).toBe(0);
  });

  test('a host that runs out of room for its log and its database says so, lives, and loses nothing', async () => {
    const [log, blocks] = [join(folder, 'log'), 2048];
    writeFileSync(log, '');
    // No file of this process can grow past 1 or 2 MiB, whichever the shell means.
    const command = `ulimit -f ${blocks}; exec "$0" "$1" >> "$2"`;
    const env = { GATEWAY_SECRET, DB_PATH, HOST: '127.0.0.1', PORT: '0' };
    const child = spawn('/bin/sh', ['-c', command, process.execPath, BIN, log], { env, stdio: 'ignore' });
    const ended = once(child, 'close');
    let origin, path;
    const as = (who) => new Client(() => origin, gatewayHeaders(who));
    const said = [];
    try {
      while (!origin && child.exitCode === null) {
        await pause(50);
        origin = /listening on (\S+)\/games/.exec(readFileSync(log, 'utf8'))?.[1];
      }
      writeFileSync(log, Buffer.alloc(blocks * 1024));
      ({ path } = await startMatch({ as }));
      for (;;) {
        const text = `Message ${said.length}`;
        const answer = await as('vera').post(`${path}/messages`, { text }, { Prefer: 'return=minimal' });
        if (answer.status !== 201) {
          expect(outcome(answer)).toEqual(FAILED);
          break;
        }
        said.push(text);
      }
      const upload = new Blob([Buffer.alloc(blocks * 1024 + 1)]);
      expect(outcome(await as({ id: 'vera', role: 'admin' }).post('/admin/restore', upload))).toEqual(FAILED);
      expect((await as('ilya').get(path)).body.messages.map(({ text }) => text)).toEqual(said);
    } finally {
      child.kill('SIGKILL');
      await ended;
    }
    const mended = runBin(env);
    try {
      origin = await mended.origin();
      const { body } = await as('vera').post(`${path}/messages`, { text: 'Back' });
      expect(body.messages.map(({ text }) => text)).toEqual([...said, 'Back']);
    } finally {
      await mended.stop();
    }
  });
});
