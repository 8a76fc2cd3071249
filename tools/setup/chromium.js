import { existsSync } from 'node:fs';
import { fail, installed, say, succeeds } from './process.js';
import { installWithApt, onPath } from './programs.js';

/** The shell has no windows to draw, so it opens a page for a fraction of the work. */
const SHELL = 'chromium-headless-shell';
const WHOLE = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];

/** `CHROMIUM_PATH`, then PATH, then a copy that Playwright has downloaded. */
export async function findChromium({ whole = false } = {}) {
  const named = process.env.CHROMIUM_PATH;
  if (named && !(whole && /headless.shell/.test(named)))
    return existsSync(named) ? named : fail(`CHROMIUM_PATH names ${named}, which does not exist.`);
  const downloaded = (await import('playwright-core')).chromium.executablePath();
  return onPath(whole ? WHOLE : [SHELL, ...WHOLE]) ?? (existsSync(downloaded) ? downloaded : undefined);
}

/** The shell shows no notifications, so their test asks for a `whole` browser. */
export async function ensureChromium({ whole = false } = {}) {
  const found = await findChromium({ whole });
  if (found) return found;
  say('Installing Chromium for the browser tests.');
  if (!installWithApt(SHELL, 'chromium') && !installWithApt('chromium'))
    succeeds(process.execPath, [installed('playwright-core/cli.js'), 'install', 'chromium']);
  return (
    (await findChromium({ whole })) ??
    fail('Chromium could not be installed. Install it, or set CHROMIUM_PATH.')
  );
}
