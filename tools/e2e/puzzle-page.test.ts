import { expect, test } from '@jest/globals';
import { chessTactics } from '../../engine/puzzles/tactics/chess.js';
import { shippedPuzzle } from '../../engine/puzzles/testing/shipped.js';
import { Client, GATEWAY_SECRET, gatewayHeaders } from '../../host/testing/client.js';
import { holdClock } from './testing/clock.js';
import { button, clickTarget, dialogButton, enabledTarget } from './testing/play.js';
import { useRig } from './testing/suite.js';

const rig = useRig({ env: { GATEWAY_SECRET, TZ: 'Asia/Tokyo' } });

async function visitAs(who, puzzle, page?) {
  page ??= await rig().visit({ path: '/games/api/health' });
  await page.context().setExtraHTTPHeaders(gatewayHeaders(who));
  await page.goto(`${rig().host.origin}/games/crossmath?puzzle=${puzzle}`);
  await page.locator('[data-target^="tile"]').first().waitFor({ state: 'attached' });
  return page;
}

const laidTiles = (page) => page.locator('[data-target][aria-label*=": tile "]');

async function takeHints(page, count) {
  for (let hint = 0; hint < count; hint++) await button(page, 'Hint').click();
}

test('a guest who solves a tactic is offered nothing that is closed to guests', async () => {
  const page = await rig().visit({ path: '/games/api/health' });
  await page
    .context()
    .setExtraHTTPHeaders(gatewayHeaders({ id: 'guest_2', role: 'guest', guestMatch: 'm1' }));
  await page.goto(`${rig().host.origin}/games/chess-tactics?puzzle=starter-1`);
  const { line } = shippedPuzzle(chessTactics, 'starter-1');
  for (let ply = 0; ply < line.length; ply += 2)
    for (const label of ['Hint', 'Where to?', 'Play it']) await button(page, label).click();
  await button(page, 'Next').waitFor();
  expect(await page.locator('.puzzle-actions button').allTextContents()).toEqual(['Train', 'Next']);
});

test("a guest's results stay on the device, and there is no board", async () => {
  const guest = { id: 'guest_1', role: 'guest', guestMatch: 'm1' };
  const page = await visitAs(guest, 'easy-1');
  const asked = [];
  page.on('request', (request) => asked.push(new URL(request.url()).pathname));
  await takeHints(page, 6);
  await page.locator('.solved-card', { hasText: "A guest's results stay on this device." }).waitFor();
  await visitAs(guest, 'no-such-puzzle', page);
  await page.locator('[data-puzzle="easy-2"] .game-bar', { hasText: 'Rating 780' }).waitFor();
  await page.locator('.puzzle-name').click();
  expect(await page.locator('.puzzle-tabs button').allTextContents()).toEqual(['Levels', 'Daily']);
  expect(asked.filter((path) => /api\/(crossmath|puzzles)/.test(path))).toEqual([]);
});

test("work is each member's own, follows between tabs, and survives being damaged", async () => {
  const page = await visitAs('vera', 'easy-1');
  const secondTab = await visitAs('vera', 'easy-1', await page.context().newPage());
  await clickTarget(secondTab, '1,0');
  await clickTarget(secondTab, 'tile-6');
  await laidTiles(page).waitFor({ state: 'attached' });
  await secondTab.close();

  await visitAs('ilya', 'easy-1', page);
  expect(await laidTiles(page).count()).toBe(0);
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((name) => /vera:shelf:/.test(name));
    localStorage[key] = localStorage[key].replace(':[1,6', ':[1,99');
  });
  await visitAs('vera', 'easy-1', page);
  await enabledTarget(page, '1,0');
  expect(await laidTiles(page).count()).toBe(0);
});

test('the clock runs with its digits hidden, and stops under a dialog', async () => {
  const page = await rig().visit({ path: '/games/api/health', fakeClock: true });
  await visitAs('oma', 'easy-1', page);
  await holdClock(page);
  const seconds = async () =>
    (await page.getByRole('timer').textContent()).split(':').reduce((m, s) => m * 60 + Number(s));
  await button(page, /Hide the clock/).click();
  await button(page, 'Show the clock').click();
  const before = await seconds();
  await button(page, /Hide the clock/).click();
  await page.clock.runFor(10_000);
  await page.locator('.puzzle-name').click();
  await page.clock.runFor(20_000);
  await dialogButton(page, 'Close').click();
  await button(page, 'Show the clock').click();
  expect(Math.abs((await seconds()) - before - 10)).toBeLessThanOrEqual(1);
});

test('a daily left unfinished at midnight can be finished, and counts for its own day', async () => {
  const page = await rig().visit({ path: '/games/api/health' });
  const daily = async () =>
    (await new Client(() => rig().host.origin, gatewayHeaders('lev')).get('/puzzles/daily')).body;
  const yesterday = new Date(Date.parse((await daily()).date) - 86_400_000).toISOString().slice(0, 10);
  await page.route('**/puzzles/daily', (route) =>
    route.fulfill({ json: { date: yesterday, zone: 'Asia/Tokyo', games: {}, gentle: {}, challenges: {} } }),
  );
  await visitAs('lev', 'daily', page);
  await takeHints(page, 9);
  await page.unrouteAll();

  await visitAs('lev', 'daily', page);
  expect(await laidTiles(page).count()).toBe(0);
  await page.locator('.puzzle-name').click();
  await dialogButton(page, /^Finish the puzzle of/).click();
  await laidTiles(page).nth(8).waitFor({ state: 'attached' });
  await takeHints(page, 1);
  await page.locator('[data-delivery="stored"]').waitFor();
  expect((await daily()).games.crossmath).toMatchObject({ solvers: [], streak: 1 });
});
