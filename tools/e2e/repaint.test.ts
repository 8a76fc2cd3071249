import { expect, test } from '@jest/globals';
import { stirring, WATCH } from '../bench/client/rest.js';
import { nearlyFullBoard } from '../bench/client/tap.js';
import { button, clickTarget, enabledTarget } from './testing/play.js';
import { savedGame } from './testing/saves.js';
import { useRig } from './testing/suite.js';

const rig = useRig();

/** Pixels that differ by more than smoothing from the last time that this was asked. */
function changedPixels() {
  const canvas = document.querySelector('.stage canvas');
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  const before = window.pixels ?? data;
  window.pixels = data;
  return data.filter((value, index) => Math.abs(value - before[index]) > 110).length;
}

test('a full board, painted move by move through captures and an Undo, looks as it does painted whole', async () => {
  const { stored, next } = nearlyFullBoard(12);
  const script = `${WATCH};${savedGame(rig().family[0], 'dots', stored, null)}`;
  const page = await rig().visit({ path: '/games/dots', motion: true, script });
  const changedAtRest = async () => {
    await stirring(page, 0);
    return page.evaluate(changedPixels);
  };
  await enabledTarget(page, `${next[0].x},${next[0].y}`);
  await changedAtRest();
  const captured = await page.locator('[data-target][aria-label*="captured"]').count();
  for (const { x, y } of next) await clickTarget(page, `${x},${y}`);
  await button(page, 'Undo').click();
  expect(await page.locator('[data-target][aria-label*="captured"]').count()).not.toBe(captured);
  expect(await changedAtRest()).toBeGreaterThan(1000);
  await page.evaluate(() => document.fonts.dispatchEvent(new Event('loadingdone')));
  expect(await changedAtRest()).toBe(0);
});
