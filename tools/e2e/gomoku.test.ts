import { expect, test } from '@jest/globals';
import { clickTarget, startGame, statusLine, tapTarget, target } from './testing/play.js';
import { SCREENS } from './testing/rig.js';
import { useRig } from './testing/suite.js';

const rig = useRig();

test('five in a row wins an online match, tapped in on a phone', async () => {
  const { id, path } = await rig().startMatch('gomoku', { size: 19 });
  const page = await rig().visit({ path, screen: 'phone', motion: true });
  for (const step of [0, 1, 2, 3, 4]) {
    await tapTarget(page, `${7 + step},${7 + step}`);
    await Promise.all([page.waitForResponse('**/moves'), tapTarget(page, 'place')]);
    const reply = { move: { x: step, y: 0 }, moveCount: 2 * step + 1 };
    if (step < 4) await rig().api(rig().family[1]).post(`/matches/${id}/moves`, reply);
  }
  await page.getByRole('heading', { name: 'You won!' }).waitFor();
  await page.setViewportSize(SCREENS.phoneSideways.viewport);
  expect(await page.locator('.comms-log .good').textContent()).toBe('Vera L12 makes 5 in a row');
});

test('the computer opens in the middle when the person takes White', async () => {
  const page = await rig().visit({ path: '/games/gomoku', language: 'ru' });
  await startGame(page, 'Компьютер', 'Сложный', 'Белые');
  await clickTarget(page, '6,6');
  await page.locator('.comms-log .far').nth(1).waitFor();
  await statusLine(page, 'Ваш ход');
  expect(await target(page, '7,7').getAttribute('aria-label')).toBe('H8, чёрный камень');
});
