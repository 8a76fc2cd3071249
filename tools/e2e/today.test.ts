import { expect, test } from '@jest/globals';
import { crossmath } from '../../engine/puzzles/crossmath/rules.js';
import { dailyPlace } from '../../engine/puzzles/pools.js';
import { button, dialogButton } from './testing/play.js';
import { useRig } from './testing/suite.js';

const rig = useRig();

/** As on plain HTTP. What the old command copies is noted. */
const PLAIN_HTTP = `
  delete Navigator.prototype.clipboard;
  delete Navigator.prototype.share;
  document.addEventListener('copy', ({ target }) => (window.copied = target.value));`;

async function solveGentle(page, date) {
  const { id } = dailyPlace(crossmath, date, 'gentle');
  await page.locator(`[data-puzzle="${id}"] [data-target="0,0"]`).waitFor({ state: 'attached' });
  for (let hint = 0; hint < 4; hint++) await button(page, 'Hint').click();
  await page.locator('[data-delivery="stored"]').waitFor();
}

test('what waits and the day’s puzzles are on a small phone’s first screen, a tap from their boards', async () => {
  const page = await rig().visit({ screen: 'smallPhone', language: 'ru' });
  await page.locator('.today-waiting[aria-busy="false"]').waitFor();
  expect(await page.locator('.today-cards').count()).toBe(1);
  const { path } = await rig().startMatch('gomoku', {});
  const card = page.locator('.today-waiting a');
  await card.waitFor();
  const last = await page.locator('[data-daily]').last().boundingBox();
  expect(last.y + last.height).toBeLessThan((await page.locator('.tab-bar').boundingBox()).y);
  await card.tap();
  await page.waitForURL(`**${path}`);
});

test('a child meets the gentle daily first, catches up on a past day, is led to today’s and shares it', async () => {
  const [parent, , child] = rig().family;
  await rig().api(parent).post('/admin/children', { id: child.id, name: child.name });
  const { date } = (await rig().api(child).get('/puzzles/daily')).body;
  const yesterday = new Date(Date.parse(date) - 86_400_000).toISOString().slice(0, 10);
  const page = await rig().visit({ as: child, language: 'en', script: PLAIN_HTTP });
  expect(await page.locator('[data-daily]').first().getAttribute('data-daily')).toBe('crossmath/gentle');

  await button(page, 'Past days').click();
  if (date.endsWith('-01')) await dialogButton(page, 'The month before').click();
  await page.locator(`[data-date="${yesterday}"]`).click();
  await solveGentle(page, yesterday);
  await dialogButton(page, 'Next: Gentle Crossmath').click();
  await solveGentle(page, date);
  expect((await rig().api(child).get('/puzzles/calendar')).body.pools).toContainEqual({
    ...{ game: 'crossmath', pool: 'gentle' },
    ...{ onTime: [date], late: [yesterday] },
  });

  await dialogButton(page, 'Share').click();
  await page.getByText('Copied, without the answer.').first().waitFor();
  expect((await page.evaluate(() => window.copied)).split('\n')).toEqual([
    expect.stringMatching(/^Gentle Crossmath · \w+ \d+$/),
    expect.stringMatching(/^✅ Solved in \d+:\d\d · 4 hints$/),
    `${rig().host.origin}/games/crossmath?puzzle=gentle-${date}`,
  ]);
  await dialogButton(page, 'Next: Crossmath').click();
  const next = page.locator(`[data-puzzle="${dailyPlace(crossmath, date).id}"] [data-target="0,0"]`);
  await next.waitFor({ state: 'attached' });

  await button(page, 'Hint').click();
  await page.getByRole('link', { name: 'All games' }).click();
  await page.locator('[data-daily="crossmath/gentle"][data-done="true"] .streak', { hasText: '1' }).waitFor();
  await page.locator('.unfinished a', { hasText: 'Crossmath' }).click();
  await page.locator('[data-target][aria-label*=": tile "]').waitFor({ state: 'attached' });
});
