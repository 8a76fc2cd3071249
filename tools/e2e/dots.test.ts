import { expect, test } from '@jest/globals';
import { range } from '../../engine/core/lists.js';
import { dots } from '../../engine/turns/dots/index.js';
import { optionsFrom } from '../../engine/turns/form-options.js';
import { rectAround } from '../../scenes/stage/geometry.js';
import { pressPad } from './testing/fake-pad.js';
import { glimpse } from './testing/glimpse.js';
import { pixelsIn } from './testing/pixels.js';
import {
  announced,
  button,
  centreOn,
  clickTarget,
  COUNT_CUES,
  dialogButton,
  drawn,
  enabledTarget,
  padTarget,
  slideFingers,
  startGame,
  statusLine,
  steerTo,
  tapTarget,
  target,
} from './testing/play.js';
import { SCREENS } from './testing/rig.js';
import { savedGame } from './testing/saves.js';
import { useRig } from './testing/suite.js';

const rig = useRig();
const CAPTURE = ['5,4', '5,5', '6,5', '9,9', '5,6', '8,9', '4,5'];
const spoken = (page, id) => target(page, id).getAttribute('aria-label');
const dotsOnBoard = (page) => page.locator('[data-target][aria-label*=" dot"]').count();

test('two on one screen capture, undo, reload, agree to stop, and the host gets the record', async () => {
  const page = await rig().visit({ path: '/games/dots', motion: true });
  await startGame(page, 'Two here', '10');
  for (const point of CAPTURE) await clickTarget(page, point);
  await announced(page, 'Blue: E6 captures 1 dot. Red to move');
  expect(await spoken(page, '5,5')).toBe('F6, captured red dot');
  expect(await spoken(page, '4,5')).toBe('E6, blue dot, last move');

  await button(page, 'Undo').click();
  await enabledTarget(page, '4,5');
  expect(await spoken(page, '5,5')).toBe('F6, red dot');
  await page.reload();
  await clickTarget(page, '4,5');

  await button(page, 'End game').click();
  const sent = page.waitForResponse('**/api/records');
  await dialogButton(page, 'End game').click();
  await page.getByRole('heading', { name: 'Blue won!' }).waitFor();
  expect((await sent).status()).toBe(201);
});

test('the computer answers, with sound, and Undo takes its reply back too', async () => {
  const page = await rig().visit({ path: '/games/dots', script: COUNT_CUES });
  await startGame(page, 'Computer', 'Hard');
  await clickTarget(page, '7,7');
  await page.locator('.comms-log .far').waitFor();
  await page.waitForFunction(() => window.cues > 0);
  expect(await dotsOnBoard(page)).toBe(2);
  await page.keyboard.press('KeyU');
  await enabledTarget(page, '7,7');
  expect(await dotsOnBoard(page)).toBe(0);
});

test('a refused point says why, and a click on a dialog never reaches the board', async () => {
  const page = await rig().visit({ path: '/games/dots', language: 'ru' });
  await startGame(page, 'Вдвоём');
  await clickTarget(page, '0,0');
  const corner = await centreOn(target(page, '0,0'));
  await glimpse(page, '.toast', 'Здесь уже стоит точка.', () => page.mouse.click(corner.x, corner.y));
  await button(page, 'Как играть').click();
  const free = await centreOn(target(page, '1,0'));
  await page.mouse.click(free.x, free.y);
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  expect(await spoken(page, '1,0')).toBe('B1, пусто');
});

test('on a phone, 30×30 is aimed and confirmed, pinched and panned, and survives rotation', async () => {
  const page = await rig().visit({ path: '/games/dots', screen: 'phone' });
  await startGame(page, 'Two here', '30');
  await tapTarget(page, '14,14');
  await enabledTarget(page, 'place');
  expect(await dotsOnBoard(page)).toBe(0);
  await tapTarget(page, 'place');
  await statusLine(page, 'Red to move');

  const { x, y } = await centreOn(target(page, '14,14'));
  const spread = (side) => [20, 35, 50].map((reach) => ({ x: x + side * reach, y }));
  await slideFingers(page, spread(-1), spread(1));
  const width = async () => (await target(page, '14,14').boundingBox()).width;
  expect(await width()).toBeGreaterThan(25);
  await slideFingers(
    page,
    [0, 30, 60].map((down) => ({ x: x + 40, y: y + down })),
  );
  expect((await centreOn(target(page, '14,14'))).y).toBeCloseTo(y + 60, -1);
  expect(await dotsOnBoard(page)).toBe(1);

  await tapTarget(page, '15,13');
  const zoomed = await width();
  await page.setViewportSize({ width: 844, height: 390 });
  await page.waitForFunction(() => document.querySelector('[data-target="place"]').offsetWidth < 60);
  expect(await width()).toBeCloseTo(zoomed, 0);
  await tapTarget(page, '15,13');
  await statusLine(page, 'Blue to move');
  expect(await spoken(page, '15,13')).toBe('P14, red dot, last move');
  const canvas = await page
    .locator('canvas')
    .evaluate((element) => element.width / element.getBoundingClientRect().width);
  expect(canvas).toBeCloseTo(2);
});

test('the guides, the loupe and the button follow the aim, and leave nothing behind', async () => {
  const page = await rig().visit({ path: '/games/dots', screen: 'phone' });
  await startGame(page, 'Two here', '30');
  const placeOf = (id) => centreOn(target(page, id));
  const first = await placeOf('8,20');
  const spots = {
    row: await placeOf('27,20'),
    column: await placeOf('8,27'),
    rim: { x: first.x + 47, y: first.y - 88 },
    button: await placeOf('place'),
  };
  const colours = async () => {
    await drawn(page);
    const found = {};
    for (const [name, spot] of Object.entries(spots))
      found[name] = String(await pixelsIn(page, rectAround(spot, 2), 1));
    return found;
  };
  const bare = await colours();
  const marked = async () =>
    Object.entries(await colours()).flatMap(([name, colour]) => (colour === bare[name] ? [] : name));

  await tapTarget(page, '8,20');
  expect(await marked()).toEqual(['row', 'column', 'rim', 'button']);
  await tapTarget(page, '22,20');
  expect(await marked()).toEqual(['row', 'button']);
  await tapTarget(page, 'place');
  await statusLine(page, 'Red to move');
  expect(await marked()).toEqual([]);
});

test('the loupe goes when its aim is panned out of sight', async () => {
  const page = await rig().visit({ path: '/games/dots', screen: 'smallPhone' });
  await startGame(page, 'Two here', '30');
  await tapTarget(page, '15,26');
  await tapTarget(page, 'zoom-in');
  const { x, y } = await centreOn(target(page, '15,20'));
  await slideFingers(
    page,
    [0, 70, 140].map((down) => ({ x, y: y - 60 + down })),
  );
  await drawn(page);
  const aim = await target(page, '15,26').boundingBox();
  const place = await target(page, 'place').boundingBox();
  // Between the board and the button, where only the loupe's rim could be.
  const [red, green, blue] = await pixelsIn(page, rectAround({ x: aim.x, y: place.y - 8 }, 2), 1);
  expect(Math.abs(aim.y - 88 - place.y)).toBeLessThan(35);
  expect(Math.min(red, green, blue)).toBeGreaterThan(150);
});

test.each([
  ['No moves yet.', []],
  ['dot at H8', ['7,7', 'place']],
])('with nothing to put under it, the log fills the Comms dialog, and says “%s”', async (words, taps) => {
  const page = await rig().visit({ path: '/games/dots', screen: 'phone' });
  await startGame(page, 'Two here');
  for (const id of taps) await tapTarget(page, id);
  await button(page, 'Open Comms').tap();
  await page.getByRole('dialog').locator('.comms-log').getByText(words).waitFor();
  const bottomOf = async (selector) => {
    const { y, height } = await page.getByRole('dialog').locator(selector).boundingBox();
    return y + height;
  };
  expect(await bottomOf('.comms-log')).toBeCloseTo(await bottomOf('.comms'), -1);
});

test('a gamepad alone goes from the lobby through a game to its result', async () => {
  const page = await rig().visit({ screen: 'tv', pad: true });
  await steerTo(page, page.getByRole('link', { name: 'Play Dots' }));
  await steerTo(page, dialogButton(page, 'Two here'));
  await steerTo(page, dialogButton(page, 'Start'));
  for (const point of ['7,7', '8,6']) await padTarget(page, point);
  expect(await spoken(page, '8,6')).toBe('I7, red dot, last move');
  await pressPad(page, 'B');
  await steerTo(page, dialogButton(page, 'Resign'));
  await page.getByRole('heading', { name: 'Resign the game?' }).waitFor();
  await steerTo(page, dialogButton(page, 'Resign'));
  await page.getByRole('heading', { name: 'Red won!' }).waitFor();
});

test('keys alone play, leave the board for the buttons, and come back to the same point', async () => {
  const page = await rig().visit({ path: '/games/dots' });
  await steerTo(page, dialogButton(page, 'Two here'), 'keys');
  await steerTo(page, dialogButton(page, 'Start'), 'keys');
  await enabledTarget(page, '14,14');
  await steerTo(page, target(page, '14,14'), 'keys');
  await statusLine(page, 'Red to move');
  await steerTo(page, button(page, 'Undo'), 'keys');
  await statusLine(page, 'Blue to move');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('Space');
  await statusLine(page, 'Red to move');
  expect(await spoken(page, '14,14')).toBe('O15, blue dot, last move');
});

test('an upright phone keeps only the strip of moves, and only the log, at its end, once it is turned', async () => {
  const moves = range(40).map((index) => ({ x: index % 10, y: 2 * Math.floor(index / 10) }));
  const options = optionsFrom(dots, { size: '10' });
  const script = savedGame(rig().family[0], 'dots', { options, seed: 1, moves }, null);
  const page = await rig().visit({ path: '/games/dots', screen: 'phone', script });
  const lines = page.locator('.comms-log p');
  await page.locator('.move-strip [aria-current="true"]', { hasText: 'J7' }).waitFor();
  expect(await lines.count()).toBe(0);

  await page.setViewportSize(SCREENS.phoneSideways.viewport);
  await lines.nth(39).waitFor();
  await page.waitForFunction(() => {
    const log = document.querySelector('.comms-log');
    return log.scrollTop > 0 && log.scrollHeight - log.scrollTop - log.clientHeight < 2;
  });
  expect([await lines.count(), await page.locator('.move-strip').count()]).toEqual([40, 0]);
});
