import { expect, test } from '@jest/globals';
import { button, clickTarget, dialogButton, holds, startGame, statusLine, target } from './testing/play.js';
import { latestSave, savedOnce, shelfOnce } from './testing/saves.js';
import { useRig } from './testing/suite.js';

const rig = useRig();
const api = () => rig().api(rig().family[0]);

const shelfHas = (...moves) =>
  shelfOnce(rig(), (saves) => `${saves.map(({ facts }) => facts.moves).sort()}` === `${moves}`);

async function answerTo(page, point, moves) {
  await clickTarget(page, point);
  await savedOnce(page, 'gomoku', (save) => save.moves.length === moves);
}

const showsStone = (page, point) =>
  target(page, point).and(page.getByLabel(/black/i)).waitFor({ state: 'attached' });

async function openShelf(page) {
  await button(page, 'Menu').click();
  await dialogButton(page, 'Unfinished games').click();
}

test('a game goes from one browser to another and back through an offline spell', async () => {
  const phone = await rig().visit({ path: '/games/gomoku' });
  await startGame(phone, 'Computer');
  await answerTo(phone, '7,7', 2);
  await phone.goto(`${rig().host.origin}/games/`);
  const [{ id }] = await shelfHas(2);

  const tv = await rig().visit({ path: '/games/gomoku' });
  await showsStone(tv, '7,7');
  await answerTo(tv, '14,14', 4);
  await tv.context().setOffline(true);
  await answerTo(tv, '0,0', 6);
  await tv.context().setOffline(false);
  await shelfHas(6);
  await phone.goto(`${rig().host.origin}/games/gomoku?save=${id}`);
  await showsStone(phone, '0,0');

  // Both play on from there, one of them unheard.
  await tv.context().setOffline(true);
  await answerTo(tv, '14,0', 8);
  await answerTo(phone, '0,14', 8);
  await shelfHas(8);
  await tv.context().setOffline(false);
  await tv.getByText('Both are kept').first().waitFor({ state: 'attached' });
  await shelfHas(8, 8);
  await button(tv, 'Resign').click();
  await Promise.all([tv.waitForResponse('**/api/records'), dialogButton(tv, 'Resign').click()]);
  const { records } = (await api().get('/records')).body;
  expect(records).toMatchObject([{ id: expect.stringContaining(`${id}-`), assisted: true }]);
  expect(await shelfHas(8)).toMatchObject([{ id }]);

  await openShelf(tv);
  await dialogButton(tv, /^Discard: Gomoku/).click();
  await dialogButton(tv, 'Discard').click();
  await dialogButton(phone, 'Start').waitFor();
});

test('a new game leaves the last one be, and a timed one waits on the device that is left behind', async () => {
  const phone = await rig().visit({ path: '/games/chess' });
  await startGame(phone, 'Two here', '10 min');
  for (const square of ['e2', 'e4', 'e7', 'e5']) await clickTarget(phone, square);
  const timed = phone.url();
  await shelfHas(2);
  const tv = await rig().visit({ path: timed });
  for (const square of ['g1', 'f3']) await clickTarget(tv, square);
  await dialogButton(phone, 'Go on here').click();
  await holds(phone, 'f3', 'white knight');
  await tv.close();

  await button(phone, 'Menu').click();
  await dialogButton(phone, 'New game').click();
  await startGame(phone, 'Two here');
  await holds(phone, 'e2', 'white pawn');
  await openShelf(phone);
  // The new one has no move yet, and takes no place.
  await dialogButton(phone, /^Chess.*3 moves/).waitFor();
  expect(await phone.locator('.shelf-save').count()).toBe(1);
  await dialogButton(phone, /^Chess.*3 moves/).click();
  await statusLine(phone, 'Black to move');
  expect(phone.url()).toBe(timed);
});

test('a half-done puzzle comes back to a browser that has cleared its storage', async () => {
  const page = await rig().visit({ path: '/games/crossmath?puzzle=easy-2' });
  await button(page, 'Hint').click();
  await savedOnce(page, 'crossmath', ({ hints }) => hints === 1);
  const { work } = await page.evaluate(latestSave('crossmath'));
  await page.goto(`${rig().host.origin}/games/api/health`);
  await shelfOnce(rig(), (saves) => saves.length === 1);
  await page.evaluate(() => localStorage.clear());
  await page.goto(`${rig().host.origin}/games/crossmath`);
  await page.locator('[data-puzzle="easy-2"]').waitFor();
  expect(await page.evaluate(latestSave('crossmath'))).toMatchObject({ work, hints: 1 });
});
