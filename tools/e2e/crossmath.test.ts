import { expect, test } from '@jest/globals';
import { crossmath } from '../../engine/puzzles/crossmath/rules.js';
import { solvedTiles } from '../../engine/puzzles/crossmath/testing/answers.js';
import { shippedPuzzle } from '../../engine/puzzles/testing/shipped.js';
import { pressPad } from './testing/fake-pad.js';
import { button, centreOn, clickTarget, dialogButton, enabledTarget, padTarget } from './testing/play.js';
import { slideFingers, steerTo, tapTarget, target } from './testing/play.js';
import { shelfOnce } from './testing/saves.js';
import { useRig } from './testing/suite.js';

const rig = useRig();

/** Keeps the puzzle's clock under par, however slow the machine is. */
const SLOW_CLOCK = 'const now = performance.now.bind(performance); performance.now = () => now() / 10';

/** The square and the tile of each blank. */
function answerOf(id) {
  const { givens, size } = shippedPuzzle(crossmath, id);
  return solvedTiles(id).cells.flatMap((tile, index) =>
    givens[index] === null ? { square: `${index % size},${Math.floor(index / size)}`, tile } : [],
  );
}

async function lay(page, moves, press = clickTarget) {
  for (const { square, tile } of moves) {
    await press(page, square);
    await press(page, `tile-${tile}`);
  }
}

const open = (id, visit = {}) =>
  rig().visit({ path: `/games/crossmath?puzzle=${id}`, language: 'en', ...visit });
const showing = (page, id) =>
  page.locator(`[data-puzzle="${id}"] [data-target="0,0"]`).waitFor({ state: 'attached' });
const holds = (page, square, words) =>
  page.locator(`[data-target="${square}"][aria-label*=": ${words}."]`).waitFor({ state: 'attached' });
const sees = (page, selector, hasText) => page.locator(selector, { hasText }).waitFor();
const stored = (page) => page.locator('[data-delivery="stored"]').waitFor();
const progressOf = async (person) => (await rig().api(person).get('/crossmath/me')).body;

test('the easiest puzzle by touch: tiles move every way, a hint reasons, and the rating moves', async () => {
  const [vera] = rig().family;
  const page = await rig().visit({ screen: 'smallPhone', motion: true, script: SLOW_CLOCK });
  await sees(page, '[data-daily="crossmath/daily"]', 'Daily puzzle');
  const fetched = () => page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  const setsFetched = async () =>
    (await fetched()).flatMap((url) => /(\w+)-[\w-]{8}\.json/.exec(url)?.[1] ?? []);
  expect(await setsFetched()).toEqual([]);
  await page.getByRole('link', { name: 'Play Crossmath' }).tap();
  await showing(page, 'easy-1');
  expect(await setsFetched()).toEqual(['easy']);

  await tapTarget(page, 'tile-7');
  await tapTarget(page, '1,0');
  await lay(page, [{ square: '2,0', tile: 4 }], tapTarget);
  await button(page, 'Check').tap();
  await sees(page, '.puzzle-note', 'Row 1 comes to 12, not 14. 4 squares are still empty.');
  await button(page, 'Hint').tap();
  await sees(page, '.puzzle-note', 'The 7 in row 1, column 2 does not belong there');
  // The same hint again is free.
  await button(page, 'Hint').tap();

  const [from, to] = await Promise.all(['1,0', '2,0'].map((id) => centreOn(target(page, id))));
  await slideFingers(page, [from, { x: (from.x + to.x) / 2, y: from.y }, to]);
  await holds(page, '2,0', 'tile 7');
  await holds(page, '1,0', 'tile 4');
  await tapTarget(page, '1,0');
  await holds(page, '1,0', 'empty');
  await button(page, 'Hint').tap();
  await sees(page, '.puzzle-note', 'Of the tiles left, only 6 completes row 1.');

  await lay(page, answerOf('easy-1').slice(2), tapTarget);
  await sees(page, '.solved-card dl', 'Hints2');
  await stored(page);
  const { rating, solves } = await progressOf(vera);
  expect(solves).toMatchObject([{ id: 'easy-1', hints: 2, before: 800 }]);
  expect(rating).toBe(807);
  await sees(page, '.game-bar', `Rating ${rating}`);
  await dialogButton(page, 'Next puzzle').tap();
  await showing(page, 'easy-2');

  // Until the solved puzzle has left the host's shelf, another device would go on with it.
  await shelfOnce(rig(), ({ length }) => length === 0);
  const otherDevice = await rig().visit({ path: '/games/crossmath' });
  await showing(otherDevice, 'easy-2');
});

test('the hardest puzzle by keyboard, with Undo, a reload and Restart on the way', async () => {
  const person = rig().family[1];
  const page = await open('expert-40', { as: person });
  const moves = answerOf('expert-40');
  const [first, second] = moves;
  let cursor;
  const type = async ({ square, tile }) => {
    await enabledTarget(page, square);
    await page.locator('[data-target]:focus').waitFor({ state: 'attached' });
    cursor ??= await page.evaluate(() => document.activeElement.dataset.target);
    const [[x, y], [toX, toY]] = [cursor, square].map((id) => id.split(',').map(Number));
    const walk = (by, back, on) => Array(Math.abs(by)).fill(by < 0 ? back : on);
    const keys = [...walk(toX - x, 'ArrowLeft', 'ArrowRight'), ...walk(toY - y, 'ArrowUp', 'ArrowDown')];
    for (const key of [...keys, `Digit${tile}`]) await page.keyboard.press(key);
    cursor = square;
  };

  await type(first);
  await page.keyboard.press('Backspace');
  await holds(page, first.square, 'empty');
  await type(second);
  await page.reload();
  await holds(page, second.square, `tile ${second.tile}`);
  await page.keyboard.press('Control+KeyZ');
  await page.keyboard.press('Control+KeyZ');
  await holds(page, first.square, `tile ${first.tile}`);
  await page.keyboard.press('KeyH');
  await button(page, 'Restart').click();
  await dialogButton(page, 'Restart').click();
  await holds(page, first.square, 'empty');

  // After a click the cursor is hidden, and the first digit must still go where it lies.
  await target(page, first.square).focus();
  cursor = first.square;
  for (const move of moves) await type(move);
  await stored(page);
  expect((await progressOf(person)).solves).toMatchObject([{ id: 'expert-40', hints: 1, bestSeconds: null }]);
});

test('by gamepad alone, a third strong solve offers the next level', async () => {
  const person = rig().family[2];
  for (const id of ['easy-1', 'easy-3']) {
    await rig()
      .api(person)
      .post(`/crossmath/${id}/result`, { play: solvedTiles(id), hints: 0, seconds: 20 });
  }
  const page = await open('easy-1', { as: person, pad: true, script: SLOW_CLOCK });
  await showing(page, 'easy-1');
  await pressPad(page, 'RB');
  await showing(page, 'easy-2');
  const moves = answerOf('easy-2');
  await lay(page, moves.slice(0, 1), padTarget);
  await pressPad(page, 'X');
  await holds(page, moves[0].square, 'empty');
  await lay(page, moves, padTarget);
  await steerTo(page, dialogButton(page, 'Try Medium'));
  await showing(page, 'medium-1');
});

test("a daily solved offline waits on the device, then moves the day's board and the lobby", async () => {
  const [, rival, person] = rig().family;
  const { id } = (await rig().api(person).get('/puzzles/daily')).body.games.crossmath;
  await rig()
    .api(rival)
    .post(`/crossmath/${id}/result`, { play: solvedTiles(id), hints: 1, seconds: 5 });
  const page = await rig().visit({ as: person, language: 'ru' });
  await page.locator('[data-daily="crossmath/daily"] a', { hasText: rival.name }).click();
  await showing(page, id);
  await page.context().setOffline(true);
  await lay(page, answerOf(id));
  await sees(page, '.solved-card', 'Результат сохранён на этом устройстве');
  await page.context().setOffline(false);

  await page.goto(`${rig().host.origin}/games/`);
  await page.locator('[data-daily="crossmath/daily"][data-done="true"] a', { hasText: rival.name }).click();
  await page.locator('.puzzle-name').click();
  await sees(page, '.daily-card', 'Серия: 1 день.');
  expect(await page.locator('.puzzle-ranking bdi').allTextContents()).toEqual([person.name, rival.name]);
  await dialogButton(page, 'Семья').click();
  await sees(page, '.puzzle-ranking [aria-current="true"]', String((await progressOf(person)).rating));
});

test("on a touch screen a finger gets the gaps too, but the cursor's ring keeps off the signs in them", async () => {
  const page = await open('expert-1', { screen: 'smallPhone' });
  await showing(page, 'expert-1');
  const gap = async () => {
    const [first, second] = await Promise.all(['0,0', '1,0'].map((id) => target(page, id).boundingBox()));
    return second.x - first.x - first.width;
  };
  expect(await gap()).toBeCloseTo(0, 0);
  await page.keyboard.press('KeyH');
  await page.locator('.puzzle-note[data-tone="hint"]').waitFor();
  expect(await gap()).toBeGreaterThan(10);
});
