import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '../../../host/support/errors.js';
import { games } from '../../../scenes/registry.js';
import { HostProcess } from '../../e2e/testing/host-process.js';
import { DEV_MODE } from '../../e2e/testing/rig.js';
import { commandLine } from '../../setup/command/line.js';
import { ensureBuilt } from '../../setup/outputs.js';
import { root } from '../../setup/process.js';
import { startFirefox } from './firefox.js';
import { play } from './play.js';
import { startWebKit } from './webkit.js';

const BROWSERS = [
  { name: 'firefox', start: startFirefox },
  { name: 'webkit', start: startWebKit },
];
const FOLDER = join(root, '.cache/browsers');

const { parse, choose } =
  commandLine(`Usage: npm run verify -- browsers [game...] [--browser firefox|webkit]...

It needs Debian's firefox-esr, webkit2gtk-driver and xvfb, and installs them if it runs as root.`);
const { values, positionals } = parse({
  options: { browser: { type: 'string', multiple: true } },
  allowPositionals: true,
});
const chosen = choose(games, ({ id }) => id, positionals);
const browsers = choose(BROWSERS, ({ name }) => name, values.browser);

ensureBuilt();
mkdirSync(FOLDER, { recursive: true });
for (const { name, start } of browsers) {
  // A host of its own, or the games that one browser began would follow to the next.
  const host = new HostProcess(DEV_MODE);
  await host.start();
  try {
    const driver = await start();
    try {
      console.log(`${name} ${driver.version}`);
      for (const game of chosen) {
        try {
          console.log(`  ✓ ${game.id}: ${await play(driver, host.origin, game)}`);
        } catch (error) {
          console.log(`  ✗ ${game.id}: ${messageOf(error)}`);
          process.exitCode = 1;
        }
        writeFileSync(join(FOLDER, `${name}-${game.id}.png`), await driver.screenshot(), 'base64');
      }
    } finally {
      await driver.close();
    }
  } finally {
    await host.close();
  }
}
console.log(`The screenshots are in ${FOLDER}.`);
