import { expect, test } from '@jest/globals';
import { button, dialogButton, enabledTarget, holds, statusLine } from './testing/play.js';
import { useRig } from './testing/suite.js';

const LONG_NAME = 'Александра Константиновна Преображенская';
const rig = useRig({ env: { DEV_USER: `vera:${LONG_NAME}:admin:en:system` } });
const boxOf = (page, selector) => page.locator(selector).first().boundingBox();

test('on a small phone: talk, a refusal, the strip, and a result under the final position', async () => {
  const { id, path } = await rig().startMatch('chess', { clock: { minutes: 10, increment: 0 } });
  const [white, black] = rig().family.map((person) => rig().api(person));
  const post = (who, route, body) => who.post(`/matches/${id}/${route}`, body);
  const move = (moveCount, from, to) =>
    post(moveCount % 2 ? black : white, 'moves', { move: { from, to }, moveCount });
  await move(0, 'f2', 'f3');
  const page = await rig().visit({ path, as: rig().family[1], screen: 'smallPhone', language: 'en' });
  await page.setViewportSize({ width: 320, height: 568 });
  await enabledTarget(page, 'e7');
  expect((await boxOf(page, '[data-edge="far"] bdi')).width).toBeGreaterThan(150);

  await post(white, 'messages', { text: 'Здорово', phrase: 'niceOne' });
  await page.locator('[data-edge="far"] .bubble', { hasText: 'Nice one' }).waitFor();
  await move(1, 'e7', 'e5');
  await post(black, 'draw', { action: 'offer' });
  await move(2, 'g2', 'g4');
  await page.getByText('Александра declined to end the game').waitFor();
  await button(page, 'OK').tap();
  await page.locator('.move-strip').getByRole('button', { name: 'e5' }).tap();
  await holds(page, 'g2', 'white pawn');
  await button(page, 'Back to the game').tap();
  await statusLine(page, 'Your move');

  await move(3, 'd8', 'h4');
  await page.locator('.figure.rating', { hasText: /\+\d+/ }).waitFor();
  const [board, result] = [await boxOf(page, '.table-board'), await boxOf(page, '.result')];
  expect(board.y + board.height).toBeLessThan(result.y);
  const rematch = await dialogButton(page, 'Rematch').boundingBox();
  await post(white, 'rematch');
  await page.getByText('wants a rematch').waitFor();
  expect(await dialogButton(page, 'Rematch').boundingBox()).toEqual(rematch);

  const unread = page.getByRole('img', { name: '1 unread message' });
  await page.getByRole('link', { name: 'All games' }).tap();
  await page.getByText('Clock: 10 min').waitFor();
  const accept = await button(page, 'Accept').boundingBox();
  expect(accept.x + accept.width).toBeLessThan(320 / 2 + 10);
  await page.getByRole('link').filter({ has: unread }).tap();
  await unread.waitFor();
  await Promise.all([page.waitForResponse('**/read'), button(page, 'Open Comms').tap()]);
  await dialogButton(page, 'Close').tap();
  await unread.waitFor({ state: 'detached' });
  await dialogButton(page, 'Review').tap();
  await page.locator('.review').waitFor();
});

test('one who left a table of three can look back at it', async () => {
  const people = rig().family.map(({ id, name }) => ({ id, name }));
  const options = { players: 3, target: 51 };
  const { body } = await rig().api(people[0]).post('/matches', { game: 'dominoes', options, seats: people });
  for (const person of people.slice(1)) await rig().api(person).post(`/matches/${body.id}/accept`);
  for (const person of people) await rig().api(person).post(`/matches/${body.id}/resign`);
  const page = await rig().visit({ path: `/games/dominoes/m/${body.id}` });
  await dialogButton(page, 'Look back').click();
  await page.locator('[data-phase="replay"] [data-target^="tile:"]').first().waitFor({ state: 'attached' });
});
