import { expect, test } from '@jest/globals';
import { CAPTURE } from '../../host/testing/matches.js';
import { glimpse } from './testing/glimpse.js';
import { button, clickTarget, dialogButton, heading } from './testing/play.js';
import { wonChallenge } from './testing/saves.js';
import { useRig } from './testing/suite.js';

const rig = useRig();

const chartIsPainted = (page) =>
  page.waitForFunction(() => {
    const canvas = document.querySelector('.chart canvas');
    const pixels = canvas?.cloneNode().getContext('2d');
    pixels?.drawImage(canvas, 0, 0);
    return pixels?.getImageData(0, 0, canvas.width, canvas.height).data.some((value) => value > 0);
  });

test('a win is announced with its medal, and reaches the board and its chart', async () => {
  const [winner, loser] = rig().family;
  const page = await rig().visit({ screen: 'phone' });
  await page.getByRole('heading', { name: 'Checkers', exact: true }).waitFor();
  const { id } = await rig().startMatch('dots', { size: 10, targetCaptures: 1 });
  await glimpse(page, '.toast:has(.medal)', 'New award: “First ring”', async () => {
    for (const [moveCount, move] of CAPTURE.entries()) {
      await rig()
        .api(moveCount % 2 ? loser : winner)
        .post(`/matches/${id}/moves`, { move, moveCount });
    }
  });

  await page.locator('.tab-bar').getByRole('link', { name: 'Board' }).tap();
  await page.locator('[data-award="dt-win"][data-own="true"]').waitFor();
  expect(await page.locator('.rivals b').textContent()).toBe('1 : 0');
  expect(await page.locator('.podium-steps li:not([data-free])').allTextContents()).toEqual([
    expect.stringMatching(/Vera1 1 win$/),
  ]);
  expect(await page.locator('.empty, [data-panel="streaks"]').count()).toBe(0);
  const hasPixi = () =>
    page.evaluate(() =>
      performance.getEntriesByType('resource').some(({ name }) => name.includes('painter')),
    );
  expect(await hasPixi()).toBe(false);

  await page.locator('.honour-games [data-game="dots"]').tap();
  await chartIsPainted(page);
  expect(await hasPixi()).toBe(true);
  const figures = await page
    .getByRole('table', { name: 'Rating over time' })
    .getByRole('cell')
    .allTextContents();
  expect(figures.sort()).toEqual(['1020', '980']);

  await page.route('**/api/games/members', (route) => route.fulfill({ json: { members: [winner] } }));
  await page.reload();
  await page.locator('.rivals', { hasText: /Ilya.*former member/ }).waitFor();
  await page.locator('.chart', { hasText: /Ilya.*former member/ }).waitFor();
  await page.locator('.podium-steps a').first().tap();
  await page.locator('.match-row', { hasText: /Ilya.*former member/ }).waitFor();

  const third = await rig().visit({
    as: rig().family[2],
    language: 'en',
    path: `/games/history?member=${loser.id}`,
  });
  await third.getByRole('link', { name: /Vera.*Lost/ }).click();
  await button(third, 'To the end').click();
  await third.locator('.table-status', { hasText: 'Vera won' }).waitFor();
});

test('a challenge left unfinished at midnight goes on, until today’s is asked for', async () => {
  const page = await rig().visit({ path: 'about:blank', language: 'en' });
  const yesterday = new Date(Date.now() - 86_400_000);
  const daily = {
    date: yesterday.toISOString().slice(0, 10),
    zone: 'UTC',
    games: {},
    gentle: {},
    challenges: {},
  };
  await page.route('**/puzzles/daily', (route) => route.fulfill({ json: daily }));
  await page.goto(`${rig().host.origin}/games/checkers?daily`);
  await dialogButton(page, 'Play').click();
  for (const choice of ['[aria-disabled="false"]', '[aria-label*="move here" i]'])
    await clickTarget(page, await page.locator(`[data-target]${choice}`).first().getAttribute('data-target'));
  await page.locator('.comms-log .far').waitFor();

  daily.date = new Date(yesterday.getTime() + 86_400_000).toISOString().slice(0, 10);
  // A page that stays open learns of the new day too.
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await page.locator('.game-bar small', { hasText: /\d/ }).waitFor();
  await page.reload();
  await page.locator('.comms-log .far').waitFor();
  const other = await page.context().newPage();
  await other.route('**/puzzles/daily', (route) => route.fulfill({ json: daily }));
  await other.goto(page.url());
  await other.locator('.comms-log .far').waitFor();

  await button(page, 'Menu').click();
  await dialogButton(page, 'Today’s challenge').click();
  await page.getByText('This attempt will be dropped.').waitFor();
  await dialogButton(page, 'Today’s challenge').click();
  for (const tab of [page, other]) await tab.locator('.comms-log .far').waitFor({ state: 'detached' });
  await button(other, 'Menu').click();
  await dialogButton(other, 'Try again').waitFor();
});

test('the daily challenge has no form, is the same for everyone, and keeps a save of its own', async () => {
  const squares = (page) =>
    page.locator('[data-target]').evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
  const movable = (page) => page.locator('[data-target][aria-disabled="false"]');
  async function enter(as) {
    const page = await rig().visit({ as });
    await page.getByRole('link', { name: 'Daily challenge' }).click();
    await dialogButton(page, 'Play').click();
    await movable(page).first().waitFor({ state: 'attached' });
    return page;
  }
  const [first, second] = rig().family;
  const opening = await squares(await enter(first));
  const page = await enter(second);
  expect(await squares(page)).toEqual(opening);

  await button(page, 'Hint').click();
  await page.getByText('a win does not count').waitFor();
  await dialogButton(page, 'Cancel').click();
  await button(page, 'Resign').click();
  const stored = page.waitForResponse('**/records');
  await dialogButton(page, 'Resign').click();
  expect((await stored).status()).toBe(201);
  expect((await stored).request().postDataJSON().assisted).toBe(false);
  await page.getByText('Only a win counts').waitFor();
  await dialogButton(page, 'Try again').click();
  await movable(page).first().waitFor({ state: 'attached' });
  expect(await squares(page)).toEqual(opening);

  await page.goto(new URL('/games/checkers', page.url()).href);
  await heading(page, 'Checkers: new game');
});

test('a won challenge is shared by its length alone', async () => {
  const [vera] = rig().family;
  const { script, date, moves } = await wonChallenge(vera);
  const sharing = 'navigator.share = async (data) => void (window.shared = data)';
  const page = await rig().visit({ path: 'about:blank', language: 'en', script: `${script}; ${sharing}` });
  // The host would not take such a win.
  await page.route('**/api/records/*', (route) => route.fulfill({ json: { assisted: false } }));
  const games = { checkers: { winners: [{ ...vera, moves }], streak: 1 } };
  await page.route('**/api/challenges', (route) => route.fulfill({ json: { date, games } }));
  await page.goto(`${rig().host.origin}/games/checkers?daily`);
  await button(page, 'Share').click();
  expect(await page.evaluate('shared')).toEqual({
    text: expect.stringMatching(new RegExp(`^Checkers · Daily challenge, .*\\n✅ Won in ${moves} moves$`)),
    url: `${rig().host.origin}/games/checkers?daily`,
  });
});
