import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, expect, test } from '@jest/globals';
import { version } from './support/package.js';
import { Client, GATEWAY_SECRET, gatewayHeaders } from './testing/client.js';
import { startMatch } from './testing/matches.js';
import { BIN, runBin } from './testing/process.js';

const folder = mkdtempSync(join(tmpdir(), 'isputnik-'));
const running = [];
afterEach(() => Promise.all(running.splice(0).map((bin) => bin.stop('SIGKILL'))));
afterAll(() => rmSync(folder, { recursive: true }));

function run(name, env = {}, ...args) {
  running.push(runBin({ DB_PATH: join(folder, name), ...env }, ...args));
  return running.at(-1);
}

const oneLine = (pattern) => ({
  code: 1,
  stdout: '',
  stderr: expect.stringMatching(new RegExp(`^.*${pattern}.*\\n$`)),
});

test('--version and --help start nothing, and an unknown option is named', async () => {
  expect(await run('none', {}, '--version').ended).toMatchObject({ code: 0, stdout: `${version}\n` });
  expect(await run('none', {}, '--help').ended).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('DB_PATH'),
  });
  expect(await run('none', {}, '--prot').ended).toEqual(oneLine('--prot'));
});

test('a bad setting or an unusable database stops the start with one line', async () => {
  writeFileSync(join(folder, 'a-file'), 'text');
  expect(await run('none', { PORT: 'eighty' }).ended).toEqual(oneLine('PORT must be'));
  expect(await run('a-file/games.sqlite').ended).toEqual(oneLine('Cannot use the database .*a-file'));
});

test('a database that lies under a name with quotes is not left behind for an empty one', () => {
  writeFileSync(join(folder, '"quoted.sqlite"'), '');
  const env = { DB_PATH: '"quoted.sqlite"' };
  const { stderr } = spawnSync(process.execPath, [BIN, 'backup'], { cwd: folder, env, encoding: 'utf8' });
  expect(stderr).toMatch(/Move .*\/"quoted.sqlite", .* to .*\/quoted.sqlite\.\n$/);
});

test('closing its terminal stops the host cleanly', async () => {
  const bin = run('closed.sqlite');
  await bin.origin();
  expect(await bin.stop('SIGHUP')).toMatchObject({ code: 0 });
  expect(existsSync(join(folder, 'closed.sqlite-wal'))).toBe(false);
});

test('a first start prints the set-up link, and refuses to share its port or its database', async () => {
  const first = run('new/folder/games.sqlite');
  const { port } = new URL(await first.printed(/(http:\S+\/games\/setup\/[\w-]{32})\n/));
  expect(await run('other.sqlite', { PORT: port }).ended).toEqual(oneLine('the port is in use'));
  expect(await run('new/folder/games.sqlite').ended).toEqual(oneLine('another host is using it'));
});

test('under npx, the host stops cleanly when its shell is stopped', async () => {
  const DB_PATH = join(folder, 'npx.sqlite');
  const npx = { npm_lifecycle_event: 'npx', npm_lifecycle_script: 'isputnik-games' };
  const shell = spawn('/bin/sh', ['-c', '"$0" "$1"; exit', process.execPath, BIN], {
    env: { ...npx, GATEWAY_SECRET, DB_PATH, HOST: '127.0.0.1', PORT: '0' },
  });
  await once(shell.stdout, 'data');
  expect(existsSync(`${DB_PATH}-wal`)).toBe(true);
  shell.kill();
  // The host holds the shell's output open for as long as it runs.
  await once(shell, 'close');
  expect(existsSync(`${DB_PATH}-wal`)).toBe(false);
});

test('an answered move outlives SIGKILL, and SIGTERM stops cleanly with a stream and a worker open', async () => {
  let bin = run('killed.sqlite', { GATEWAY_SECRET });
  let origin = await bin.origin();
  const { path, seats, play } = await startMatch({
    as: (who) => new Client(() => origin, gatewayHeaders(who)),
  });
  await play({ x: 1, y: 2 });
  await bin.stop('SIGKILL');

  bin = run('killed.sqlite', { GATEWAY_SECRET });
  origin = await bin.origin();
  expect((await seats[1].get(path)).body.moves).toEqual([{ x: 1, y: 2 }]);
  const turn = { game: 'dots', options: { size: 10 }, computer: { seat: 0, level: 'easy' } };
  expect((await seats[0].post('/play', turn)).body.moves).toHaveLength(1);
  const stream = await seats[0].stream();
  expect(await bin.stop()).toMatchObject({ code: 0, stderr: '' });
  expect(await stream.next('match')).toBeUndefined();
});
