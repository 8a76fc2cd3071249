import { expect, test } from '@jest/globals';
import { holdClock } from './testing/clock.js';
import { glimpse } from './testing/glimpse.js';
import { button, clickTarget, dialogButton, heading, resignHere, startGame } from './testing/play.js';
import { latestSave } from './testing/saves.js';
import { useRig } from './testing/suite.js';

const rig = useRig();
const MINUTE = 60_000;

/** A zone in which it is now between 19:00 and 20:00. */
function eveningZone() {
  const ahead = ((19 - new Date().getUTCHours() + 35) % 24) - 11;
  return `Etc/GMT${ahead > 0 ? '-' : '+'}${Math.abs(ahead)}`;
}

/** A child with an hour a day, of which another device uses up all but so many minutes. */
async function childOf(parent, child) {
  const day = { minutes: 60, hours: null };
  await rig().api(parent).post('/admin/children', child);
  const limits = { timeZone: eveningZone(), weekendDays: [], school: day, weekend: day };
  await rig().api(parent).post(`/admin/children/${child.id}/limits`, { limits });
  const from = Date.now() - 180 * MINUTE;
  return (left) =>
    rig()
      .api(child)
      .post('/playtime', { spans: [{ game: 'chess', from, to: from + (60 - left) * MINUTE }] });
}

const wake = (page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

test('a child’s evening ends gently: a warning, the last game to its end, good night, and more time from a phone', async () => {
  const [parent, child] = rig().family;
  const leave = await childOf(parent, child);
  const page = await rig().visit({ as: child, path: '/games/gomoku', screen: 'tablet' });
  await startGame(page);
  const threeStars = '[data-news="soon"] [data-lit="true"]:nth-child(3) + [data-lit="false"]';
  await glimpse(page, threeStars, '', () => leave(3).then(() => wake(page)));
  await glimpse(page, '[data-news="last"]', '', () => leave(0).then(() => wake(page)));
  await page.reload();
  await clickTarget(page, '7,7');
  expect((await resignHere(page)).status()).toBe(201);
  await heading(page, `Good night, ${child.name}!`);
  await page.reload();
  await button(page, 'Ask for more time').click();

  const phone = await rig().visit({ as: parent, screen: 'phone' });
  await phone.getByText(`${child.name} asks for more time`).waitFor();
  await glimpse(page, '[data-news="more"]', '', () => button(phone, '15 min').click());
  await page.locator('.game-page').waitFor();
  await phone.goto(`${rig().host.origin}/games/admin#children`);
  expect(await phone.locator('.week-games span').first().textContent()).toBe('Chess');
  expect(await phone.locator('.week-games span').allTextContents()).toEqual(['Chess', 'Gomoku']);
  await button(phone, 'Change limits').click();
  await dialogButton(phone, 'Lift all limits').click();
  await button(phone, 'Set limits').waitFor();
});

test('with no host the page keeps the limit, whatever the device’s clock says, and hands the time in later', async () => {
  const [parent, , child] = rig().family;
  await (
    await childOf(parent, child)
  )(1);
  const page = await rig().visit({ as: child, path: '/games/crossmath', language: 'en', fakeClock: true });
  await page.locator('[data-news="soon"]').waitFor();
  await page.route('**/games/api/**', (request) => request.abort());
  await page.clock.setSystemTime(Date.now() - 24 * 60 * MINUTE);
  await page.reload();
  await page.locator('[data-puzzle] [data-target]').first().waitFor({ state: 'attached' });
  // Real time on top of a step would make it look like sleep, which is not counted.
  await holdClock(page);
  const lastGame = page.locator('[data-news="last"]');
  for (let step = 0; step < 30 && !(await lastGame.isVisible()); step++) await page.clock.fastForward(3000);
  expect(await lastGame.isVisible()).toBe(true);
  await page.clock.resume();
  await page.getByRole('link', { name: 'All games' }).click();
  await button(page, 'Finish your game: Crossmath').waitFor();

  const handedIn = page.waitForResponse((answer) => answer.url().endsWith('/playtime') && answer.ok());
  await page.unroute('**/games/api/**');
  await wake(page);
  expect((await (await handedIn).json()).spans.map(({ game }) => game)).toContain('crossmath');
});

test('the last game goes on for as long as moves are made, and is kept once they stop', async () => {
  const [parent, child] = rig().family;
  await rig().api(parent).post(`/admin/children/${child.id}/limits`, { limits: null });
  await rig().api(parent).post('/admin/children', child);
  const page = await rig().visit({ as: child, path: '/games/gomoku', language: 'en', fakeClock: true });
  await startGame(page, 'Two here');
  const day = { minutes: null, hours: { from: 0, to: 18 * 60 } };
  const limits = { timeZone: eveningZone(), weekendDays: [], school: day, weekend: day };
  await glimpse(page, '[data-news="last"]', '', () =>
    rig().api(parent).post(`/admin/children/${child.id}/limits`, { limits }),
  );

  // From here on only the page's own clock tells the time.
  await page.route('**/games/api/**', (request) => request.abort());
  for (let move = 0; move < 5; move++) {
    await clickTarget(page, `${2 * move},7`);
    await page.locator(`[data-target="${2 * move},7"][aria-disabled="true"]`).waitFor({ state: 'attached' });
    await page.clock.runFor(1000);
    await page.clock.fastForward(8 * MINUTE);
  }
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.clock.fastForward(3 * MINUTE);
  await heading(page, `Good night, ${child.name}!`);
  expect((await page.evaluate(latestSave('gomoku'))).moves).toHaveLength(5);
});
