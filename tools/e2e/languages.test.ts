import { expect, test } from '@jest/globals';
import { centreOn, clickTarget, dialogButton, startGame, target } from './testing/play.js';
import { useRig } from './testing/suite.js';

const rig = useRig();

test('Persian turns the page round and leaves the board as it is', async () => {
  const page = await rig().visit();
  await page.locator('.person').click();
  await dialogButton(page, 'فارسی').click();
  await page.locator('html[lang="fa"][dir="rtl"]').waitFor();
  await page.locator('[data-game="dots"] a.primary').click();
  await startGame(page, 'دونفره');
  await clickTarget(page, '0,0');
  const [first, last, panel] = await Promise.all(
    [target(page, '0,0'), target(page, '14,0'), page.locator('.comms')].map(centreOn),
  );
  expect(panel.x).toBeLessThan(first.x);
  expect(first.x).toBeLessThan(last.x);
  expect(await page.locator('.comms-log p').textContent()).toBe('آبی نقطه در \u2068A1\u2069');
  expect(await page.locator('.comms-log bdi').last().getAttribute('dir')).toBe('rtl');
});

test('large type outlives a reload, and a small phone’s game page still does not scroll', async () => {
  const page = await rig().visit({ screen: 'smallPhone' });
  const rootSize = () => page.evaluate(() => parseFloat(getComputedStyle(document.documentElement).fontSize));
  await page.locator('.person').tap();
  const normal = await rootSize();
  await dialogButton(page, 'Large').tap();
  await page.goto(`${rig().host.origin}/games/gomoku`);
  await startGame(page);
  expect(await rootSize()).toBeGreaterThan(normal);
  const { x, y, width, height } = await page.locator('.table-actions').boundingBox();
  expect([x + width <= 360, y + height <= 640]).toEqual([true, true]);
});
