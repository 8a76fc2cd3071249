import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as pause } from 'node:timers/promises';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { range } from '../../engine/core/lists.js';
import { gatewayHeaders } from '../testing/client.js';
import { startMatch } from '../testing/matches.js';
import { startTestHost } from '../testing/test-host.js';
import { ADMIN, download, kept, upload } from './testing/copies.js';

let host, admin, requests;
beforeEach(async () => {
  host = await startTestHost();
  admin = host.as(ADMIN);
  requests = [];
});
afterEach(() => {
  for (const each of requests) each.destroy();
  return host.stop();
});

function call(method, path) {
  const sent = request(`${host.url}/games/api${path}`, { method, headers: gatewayHeaders(ADMIN) });
  requests.push(sent.on('error', () => undefined));
  return sent;
}
const scratch = () => {
  const folder = `${host.services.config.dbPath}.scratch`;
  return existsSync(folder) ? readdirSync(folder) : [];
};
async function until(isSo) {
  while (!isSo()) await pause(5);
}

/** Sends the start of a backup, and no more. Gives the host's answer. */
async function stallUpload(file) {
  const sent = call('POST', '/admin/restore');
  sent.write(Buffer.from(await file.slice(0, 1000).arrayBuffer()));
  const [answer] = await once(sent, 'response');
  return [answer.statusCode, (await json(answer)).reason];
}

test('a stalled upload holds up no other restore, and cannot follow it', async () => {
  const none = await download(admin);
  await startMatch(host);
  const one = await download(admin);
  const stalled = stallUpload(none);
  await until(() => host.services.backups.upload);
  expect((await upload(admin, one)).status).toBe(200);
  expect(await stalled).toEqual([409, 'restore-superseded']);
  expect([(await kept(admin)).games, scratch()]).toEqual([1, []]);
});

test('a stalled upload is ended', async () => {
  const file = await download(admin);
  host.services.backups.stallMs = 20;
  expect(await stallUpload(file)).toEqual([408, 'upload-stalled']);
  await until(() => scratch().length === 0);
});

test('a restore whose sender has left while it waited does not run', async () => {
  const none = Buffer.from(await (await download(admin)).arrayBuffer());
  await startMatch(host);
  const { locks } = host.services;
  const hold = locks.hold.bind(locks);
  await hold('copies', async () => {
    const sent = call('POST', '/admin/restore').end(none);
    await new Promise((waiting) => (locks.hold = (key, task) => (waiting(), hold(key, task))));
    sent.destroy();
    await admin.get('/me');
  });
  await until(() => host.logLines.some((line) => line.includes('The sender left')));
  expect(await kept(admin)).toMatchObject({ games: 1, copies: [] });
});

test('stalled downloads are few, and give their disk back', async () => {
  // More than the connection's buffers hold.
  await host.services.db.write((trx) =>
    trx.raw(`INSERT INTO import_leftovers (source_table, source_row) VALUES ('x', hex(zeroblob(8000000)))`),
  );
  const stall = () => once(call('GET', '/admin/backup').end(), 'response');
  await Promise.all(range(4).map(stall));
  expect([(await admin.get('/admin/backup')).status, scratch().length]).toEqual([429, 4]);
  for (const each of requests) each.destroy();
  await until(() => host.services.backups.downloads === 0);

  host.services.backups.stallMs = 20;
  // A busy machine may take that long over the head, and then the download is ended before it.
  await stall().catch((error) => expect(error.code).toBe('ECONNRESET'));
  await until(() => host.services.backups.downloads === 0);
  expect(scratch()).toEqual([]);
});
