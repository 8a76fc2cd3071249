import { existsSync } from 'node:fs';
import { fail, installed, say, succeeds } from './process.js';
import { installWithApt, onPath } from './programs.js';

/** The shell has no windows to draw, so it opens a page for a fraction of the work. */
const SHELL = 'chromium-headless-shell';
const NAMES = [SHELL, 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];

/** `CHROMIUM_PATH`, then PATH, then a copy that Playwright has downloaded. */
export async function findChromium() {
  const named = process.env.CHROMIUM_PATH;
  if (named) return existsSync(named) ? named : fail(`CHROMIUM_PATH names ${named}, which does not exist.`);
  const downloaded = (await import('playwright-core')).chromium.executablePath();
  return onPath(NAMES) ?? (existsSync(downloaded) ? downloaded : undefined);
}

export async function ensureChromium() {
  const found = await findChromium();
  if (found) return found;
  say('Installing Chromium for the browser tests.');
  if (!installWithApt(SHELL) && !installWithApt('chromium'))
    succeeds(process.execPath, [installed('playwright-core/cli.js'), 'install', 'chromium']);
  return (await findChromium()) ?? fail('Chromium could not be installed. Install it, or set CHROMIUM_PATH.');
}
