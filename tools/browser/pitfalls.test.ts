// What real phones, remotes and home networks do, and a desktop on loopback never would.
import { expect, test } from '@jest/globals';
import { button, clickTarget, dialogButton, startGame, statusLine } from './testing/play.js';
import { useRig } from './testing/suite.js';

const rig = useRig();

test('without what only HTTPS offers, an online move and a local result both arrive', async () => {
  const script = `delete Crypto.prototype.randomUUID; delete Crypto.prototype.subtle;
    for (const name of ['clipboard', 'locks', 'serviceWorker', 'wakeLock', 'setAppBadge', 'share', 'storage'])
      delete Navigator.prototype[name];
    Object.defineProperty(window, 'isSecureContext', { value: false });`;
  const match = await rig().startMatch('dots', { size: 10 });
  const page = await rig().visit({ path: match.path, script, offline: true });
  const [moved] = await Promise.all([page.waitForResponse('**/moves'), clickTarget(page, '3,3')]);
  expect(moved.ok()).toBe(true);

  await page.goto(`${rig().host.origin}/games/gomoku`);
  await startGame(page, 'Two here');
  await button(page, 'Resign').click();
  const [sent] = await Promise.all([
    page.waitForResponse('**/records'),
    dialogButton(page, 'Resign').click(),
  ]);
  expect(sent.status()).toBe(201);
});

test('every gesture revives sound that has been interrupted', async () => {
  const script = `window.AudioContext = class extends AudioContext {
    constructor() { super(); window.audio = this; } }`;
  const page = await rig().visit({ path: '/games/dots', script });
  await startGame(page, 'Two here');
  await page.waitForFunction(() => window.audio);
  for (const point of ['3,3', '4,4', '5,5']) {
    await page.evaluate(() => window.audio.suspend());
    await clickTarget(page, point);
    await page.waitForFunction(() => window.audio.state === 'running');
  }
});

test('the computer answers in a tab that is given no frames', async () => {
  const page = await rig().visit({ path: '/games/gomoku', motion: true });
  await startGame(page, 'Computer');
  await clickTarget(page, '7,7');
  await page.evaluate(() => {
    window.requestAnimationFrame = () => 0;
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await page.locator('.comms-log .far').waitFor({ state: 'attached' });
  await statusLine(page, 'Your move');
});

test('a remote that sends nothing but numbers is heard', async () => {
  const page = await rig().visit({ path: '/games/dots' });
  await startGame(page, 'Two here');
  await page.evaluate(() => dispatchEvent(Object.assign(new Event('keydown'), { keyCode: 10009 })));
  await page.getByRole('dialog').waitFor();
});

test.each([
  ['sputnik', 'Enter'],
  ['torpedo', 'ArrowUp'],
])('%s pauses by %s, when the focus goes, and for a step back in history', async (game, key) => {
  const page = await rig().visit();
  const paused = (isPaused) => page.locator(`[data-mode="playing"][data-paused="${isPaused}"]`).waitFor();
  const enter = () => page.locator(`[data-game="${game}"] a`).first().click();
  await enter();
  await page.locator('[data-target^="start-"]:focus').waitFor({ state: 'attached' });
  await page.keyboard.press('Enter');
  for (const pause of [
    () => page.keyboard.press(key),
    () => page.evaluate(() => dispatchEvent(new Event('blur'))),
    () => page.goBack().then(enter),
  ]) {
    await paused(false);
    await pause();
    await paused(true);
    await page.locator('[data-target="pause"]:focus').waitFor({ state: 'attached' });
    await page.keyboard.press('Enter');
  }
});

test('Backspace is Back in a puzzle, where there is nothing to erase', async () => {
  const page = await rig().visit({ path: '/games/crossmath' });
  await page.locator('[data-target^="tile"]').first().focus();
  await page.keyboard.press('Backspace');
  await page.getByRole('dialog').waitFor();
});

test('a puzzle page whose set is gone reloads once, and opens', async () => {
  const page = await rig().visit({ path: 'about:blank' });
  await page.route(/\.json$/, (route) => route.fulfill({ status: 404 }), { times: 1 });
  await page.goto(`${rig().host.origin}/games/crossmath`, { waitUntil: 'commit' });
  await page.locator('[data-target]').first().waitFor({ state: 'attached' });
  expect(await page.evaluate(() => performance.getEntriesByType('navigation')[0].type)).toBe('reload');
});
