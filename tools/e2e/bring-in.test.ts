import { expect, test } from '@jest/globals';
import { button, dialogButton, holds, statusLine } from './testing/play.js';
import { useRig } from './testing/suite.js';

const rig = useRig();

test('a game pasted from a Russian book opens up to its illegal move, is reviewed and outlasts a reload', async () => {
  const page = await rig().visit({ path: '/games/history', language: 'en' });
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await button(page, 'Bring a game in').click();
  await page.getByRole('textbox').click();
  await page.evaluate(() => navigator.clipboard.writeText('1. е4 е5 2. Фh5 Кс6 3. Сс4 Кf6?? 4. Ф:f8'));
  await page.keyboard.press('ControlOrMeta+V');
  await page.getByRole('alert').filter({ hasText: '4. Ф:f8 is an illegal move' }).waitFor();
  await button(page, 'Open the game up to there').click();
  await holds(page, 'e2', 'white pawn');
  await page.reload();
  await button(page, 'Review').click();
  await page.locator('.verdict', { hasText: /\d mistake/ }).waitFor();
});

test('a file lists its games, and one that begins from a position is played on against the computer', async () => {
  const page = await rig().visit({ path: '/games/bring', language: 'en' });
  const choose = (name, buffer) =>
    page.locator('[type="file"]').setInputFiles({ name, mimeType: 'text/plain', buffer });
  await choose('large.pgn', Buffer.alloc(10 * 1024 * 1024 + 1, ' '));
  await page.getByRole('alert').filter({ hasText: 'larger than 10 MB' }).waitFor();

  const text = `\ufeff[White "Вера"]\r\n1. c3-d4 f6-e5 *\r\n
    [White "<b>Илья</b>"][FEN "4k3/8/8/8/8/8/7P/R3K3 b - - 0 40"]\r\n40... Ke7 41. Ra7+ 1-0`;
  await choose('games.txt', Buffer.from(text, 'utf16le'));
  await button(page, /<b>Илья<\/b>/).click();
  await holds(page, 'a1', 'white rook');
  await page.keyboard.press('End');
  await statusLine(page, '41');
  await page.goBack();
  await button(page, /Вера/).waitFor();
  await page.goForward();

  await button(page, 'Menu').click();
  await dialogButton(page, 'Play on from here').click();
  await page.locator('dialog footer .primary').click();
  await page.locator('[data-phase="playing"] [data-target]').first().waitFor({ state: 'attached' });
  expect(await page.locator('[data-target="h2"]').getAttribute('aria-label')).toBe('h2, white pawn');
});
