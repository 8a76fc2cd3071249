import { beforeAll, expect, jest, test } from '@jest/globals';
import { addAndJoin, setUpAdmin } from '../../host/testing/household.js';
import { holdGame, scoreOnScreen } from './testing/arcade.js';
import { seriousViolations } from './testing/axe.js';
import { leap } from './testing/clock.js';
import { button, dialogButton, heading, holds, statusLine, steerTo, tapTarget } from './testing/play.js';
import { useRig } from './testing/suite.js';

jest.setTimeout(300_000);

const rig = useRig({ env: {} });
let vera, ilya;
beforeAll(async () => {
  const { host } = rig();
  vera = await setUpAdmin(host);
  ilya = await addAndJoin(host, vera.browser, 'Ilya');
});

const standings = (page) =>
  page.locator('.standings li :is(bdi, [aria-hidden]:not(.avatar, .icon))').allTextContents();

async function resign(page) {
  await button(page, 'Resign').tap();
  await dialogButton(page, 'Resign').tap();
}

test('two members and a visitor go from the code on the TV to the podium', async () => {
  const tv = await rig().visit({ signedIn: vera.browser, screen: 'tv', path: '/games/tv', pad: true });
  const path = `http://${await tv.locator('.join-card small').textContent()}`;
  const phone = (visit) => rig().visit({ screen: 'smallPhone', ...visit });
  const veras = await phone({ signedIn: vera.browser, path });
  await heading(veras, 'Who is here');
  const ilyas = await phone({ signedIn: ilya.browser });
  await ilyas.getByRole('link', { name: 'Games night' }).tap();
  await heading(ilyas, 'Who is here');

  const toms = await phone({ path });
  await toms.getByLabel('Your name').fill('Tom');
  await button(toms, 'Ask to come in').tap();
  await steerTo(tv, button(tv, 'Let in'));
  await heading(toms, 'Who is here');
  await toms.goto(`${rig().host.origin}/games/history`);
  await heading(toms, 'Who is here');
  expect(await standings(tv)).toEqual(['Vera', 'Ilya', 'Tom']);
  for (const page of [tv, ilyas]) expect(await seriousViolations(page)).toEqual([]);

  // By the pad alone, and no phone is touched before it shows the board, even one that has wandered off.
  await ilyas.goto(`${rig().host.origin}/games/history`);
  await steerTo(tv, tv.locator('[data-game="chess"]'));
  await steerTo(tv, dialogButton(tv, 'Winner stays on'));
  await steerTo(tv, dialogButton(tv, 'Start'));
  for (const square of ['e2', 'e4']) await tapTarget(veras, square);
  for (const page of [tv, ilyas, toms]) await holds(page, 'e4', 'white pawn');
  await Promise.all([
    tv.locator('[data-reaction="wow"]', { hasText: 'Tom' }).waitFor(),
    button(toms, 'Wow').tap(),
  ]);

  await rig().host.stop();
  await rig().host.start();
  // Whoever walks away from their own game is left alone.
  await Promise.all([ilyas.waitForResponse('**/api/rooms'), ilyas.goto(`${rig().host.origin}/games/`)]);
  await ilyas.getByRole('link', { name: 'Games night' }).tap();
  await resign(ilyas);
  await heading(tv, 'Vera won!');
  await dialogButton(ilyas, 'Back to the room').tap();
  await ilyas.getByText('Next: Tom and Vera').waitFor();
  await button(ilyas, 'Next game').tap();
  for (const square of ['d2', 'd4']) await tapTarget(toms, square);
  await holds(veras, 'd4', 'white pawn');
  await resign(toms);

  await button(ilyas, 'Back to the room').tap();
  await heading(ilyas, 'Tonight’s standings');
  expect(await standings(ilyas)).toEqual(['Vera', '6', 'Ilya', '0', 'Tom', '0']);
  await ilyas.locator('[data-game="torpedo"]').tap();
  await dialogButton(ilyas, 'Start the race').tap();
  await tv.getByText('3 still in').waitFor();
  for (const { browser } of [vera, ilya])
    await browser.post(`/rooms/${path.split('/').at(-1)}/race/run`, { round: 3, log: [] });
  await tv.getByText('1 still in').waitFor();
  await toms.locator('.arcade[data-live="true"]').waitFor();
  await toms.keyboard.press('Space');
  const hasFired = () => toms.getByLabel('9 torpedoes left').waitFor({ state: 'attached' });
  await hasFired();
  // The page takes the run up where it was.
  await toms.clock.install();
  await toms.reload();
  await holdGame(toms);
  await hasFired();
  await leap(toms, 15_000);
  const score = await scoreOnScreen(toms);
  await leap(toms, 80_000);
  await toms.clock.resume();
  await tv.getByText('The race is over').waitFor();
  expect(await tv.locator('.race li', { hasText: 'Tom' }).locator('> b').textContent()).toBe(String(score));

  await button(veras, 'Back to the room').tap();
  await button(veras, 'End the evening').tap();
  for (const page of [tv, toms]) await heading(page, 'Vera wins the evening!');
  expect(await seriousViolations(tv)).toEqual([]);
  await steerTo(tv, button(tv, 'Close the room'));
  await steerTo(tv, dialogButton(tv, 'Close the room'));
  for (const page of [ilyas, toms]) await heading(page, 'This room has closed');
  await tv.getByText('Nobody yet').waitFor();
});

test('the TV shows a match that is put on the big screen, and goes back to its home', async () => {
  const tv = await rig().visit({ signedIn: ilya.browser, screen: 'tv', path: '/games/tv', pad: true });
  await heading(tv, 'Games night');
  const { id } = (await vera.browser.post('/matches', { game: 'chess', opponent: ilya })).body;
  await ilya.browser.post(`/matches/${id}/accept`);
  await ilya.browser.post(`/matches/${id}/big-screen`, { shared: true });
  await statusLine(tv, 'Vera to move');
  await steerTo(tv, button(tv, 'Games night'));
  await steerTo(tv, tv.locator('[data-game="crossmath"]'));
  await tv.waitForURL('**/games/crossmath*');
});
