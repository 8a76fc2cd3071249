import { expect, test } from '@jest/globals';
import { pressPad } from './testing/fake-pad.js';
import { button, holds, padTarget, statusLine, steerTo, tapTarget } from './testing/play.js';
import { useRig } from './testing/suite.js';

const rig = useRig();

const verdict = (page, text) => page.locator('.verdict', { hasText: text }).waitFor();

test('a pasted game is reviewed once, and its worst mistake is tried again by touch and by gamepad', async () => {
  const page = await rig().visit({ path: '/games/bring', screen: 'phone', language: 'en', pad: true });
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.getByRole('textbox').tap();
  await page.evaluate(() => navigator.clipboard.writeText('1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0'));
  await page.keyboard.press('ControlOrMeta+V');
  await button(page, 'Review').tap();
  await verdict(page, '1 mistake');
  expect(await page.locator('.scorecard small').allTextContents()).toEqual(['No mistakes', '1 mistake']);
  await button(page, 'Next mistake').tap();
  await verdict(page, /A blunder: knight g8 to f6.*It allows mate in one/);
  await statusLine(page, 'Bishop’s Opening');

  await button(page, 'Try again').tap();
  await verdict(page, 'Black: find a better move');
  await page.locator('[data-edge="near"]', { hasText: 'Black' }).waitFor({ state: 'attached' });
  for (const square of ['a7', 'a6']) await tapTarget(page, square);
  await verdict(page, /that loses.*It allows mate in one/);
  await button(page, 'Why?').tap();
  await holds(page, 'f7', 'white queen');
  await button(page, 'Show me').tap();
  await verdict(page, /Better was: .*stops a checkmate/);
  await button(page, 'Next move').tap();
  await page.locator('.review-line [aria-current="true"]').waitFor();

  const workers = [];
  page.on('worker', (worker) => workers.push(worker.url()));
  await page.reload();
  await button(page, 'Review').tap();
  await steerTo(page, button(page, 'Next mistake'));
  expect(workers).toEqual([]);
  await steerTo(page, button(page, 'Try again'));
  for (const square of ['g7', 'g6']) await padTarget(page, square);
  await verdict(page, 'Yes!');
  await page.locator('button:focus', { hasText: 'Done' }).waitFor();
  await pressPad(page, 'B');
  await holds(page, 'g7', 'black pawn');
});
