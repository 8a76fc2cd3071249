import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { expect, test } from '@jest/globals';
import { installed, root } from '../setup/process.js';

test('the dev server leads from the sound player to a sound that it serves', async () => {
  const vite = spawn(process.execPath, [installed('vite/bin/vite.js'), '--host=127.0.0.1', '--port=0'], {
    cwd: root,
    env: { NO_COLOR: '1' },
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  try {
    let base;
    for await (const line of createInterface(vite.stdout)) {
      base = /http:\S+/.exec(line)?.[0];
      if (base) break;
    }
    const read = async (path) => (await fetch(new URL(path, base))).text();
    let path = 'platform/sound/player.ts';
    for (const link of [/from "([^"]+\/table\.json[^"]*)"/, /from "([^"]+)"/, /default "([^"]+)"/])
      path = link.exec(await read(path))[1];
    expect((await read(path)).slice(0, 4)).toBe('fLaC');
  } finally {
    vite.kill();
  }
});
