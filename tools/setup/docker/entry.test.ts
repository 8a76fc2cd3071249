import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { runBin } from '../../../host/testing/process.js';
import { root } from '../process.js';

const folder = mkdtempSync(join(tmpdir(), 'isputnik-'));
afterAll(() => rmSync(folder, { recursive: true }));

const script = (name) => join(root, 'tools/setup/docker', name);

test('the entry script reads its settings without their quotes', () => {
  // It believes that it is root, and prints what root would do.
  const programs = { id: 'echo 0', chown: 'echo chown "$@"', setpriv: 'echo "$1" "$2"' };
  mkdirSync(join(folder, 'bin'));
  for (const [name, body] of Object.entries(programs))
    writeFileSync(join(folder, 'bin', name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  const env = {
    PATH: `${folder}/bin:${process.env.PATH}`,
    PUID: '"1234"',
    PGID: `''`,
    DB_PATH: ` "${folder}/my config/games.sqlite" `,
    BACKUP_DIR: `'${folder}/disk'`,
  };
  const { stdout } = spawnSync('sh', [script('entry.sh')], { cwd: folder, env, encoding: 'utf8' });
  expect(stdout.trim().split('\n')).toEqual([
    `chown -R 1234:1000 ${folder}/my config`,
    `chown 1234:1000 ${folder}/disk`,
    '--reuid=1234 --regid=1000',
  ]);
  expect(existsSync(join(folder, 'disk'))).toBe(true);
});

test('so does the health check', async () => {
  const host = runBin({ DB_PATH: join(folder, 'games.sqlite') });
  const env = { HOST: '"127.0.0.1"', PORT: `'${new URL(await host.origin()).port}'` };
  const { status } = spawnSync(process.execPath, [script('health.js')], { env });
  await host.stop();
  expect(status).toBe(0);
});
