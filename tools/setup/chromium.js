import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fail, installed, say, succeeds } from './process.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];

/** @param {string[]} names */
function onPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}

/** `CHROMIUM_PATH`, then PATH, then a copy that Playwright has downloaded. */
export async function findChromium() {
  const named = process.env.CHROMIUM_PATH;
  if (named) return existsSync(named) ? named : fail(`CHROMIUM_PATH names ${named}, which does not exist.`);
  const downloaded = (await import('playwright-core')).chromium.executablePath();
  return onPath(NAMES) ?? (existsSync(downloaded) ? downloaded : undefined);
}

function installWithApt() {
  if (process.getuid?.() !== 0 || !onPath(['apt-get'])) return false;
  const env = { DEBIAN_FRONTEND: 'noninteractive' };
  return (
    succeeds('apt-get', ['update', '-qq'], env) &&
    succeeds('apt-get', ['install', '-y', '-qq', 'chromium'], env)
  );
}

export async function ensureChromium() {
  const found = await findChromium();
  if (found) return found;
  say('Installing Chromium for the browser tests.');
  if (!installWithApt())
    succeeds(process.execPath, [installed('playwright-core/cli.js'), 'install', 'chromium']);
  return (await findChromium()) ?? fail('Chromium could not be installed. Install it, or set CHROMIUM_PATH.');
}
