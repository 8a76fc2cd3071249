import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { pressPad } from './testing/fake-pad.js';
import {
  button,
  centreOn,
  clickTarget,
  dialogButton,
  enabledTarget,
  holds,
  padTarget,
  slideFingers,
  startGame,
  statusLine,
  steerTo,
  tapTarget,
  target,
} from './testing/play.js';
import { useRig } from './testing/suite.js';

const rig = useRig();

/** After these, White's h4 takes g5 and may then go on over g7, or over e5 and c5. */
const TO_FORK = 'e3 d4 f6 e5 d4 f6 g7 e5 a3 b4 h8 g7 g3 h4 b6 c5 b2 a3 h6 g5';

async function play(page, squares, choose = clickTarget) {
  for (const square of squares.split(' ')) await choose(page, square);
}

const enabledSquares = (page) =>
  page
    .locator('[data-target][aria-disabled="false"]')
    .evaluateAll((all) => all.map(({ dataset }) => dataset.target).sort());

/** Resolves when this square's rank is at the bottom of the screen. */
const nearest = (page, corner) =>
  page.waitForFunction((square) => {
    const top = (id) => document.querySelector(`[data-target="${id}"]`).getBoundingClientRect().y;
    return top(square) > top('d4');
  }, corner);

const says = (page, text) => page.getByText(text).first().waitFor({ state: 'attached' });

async function open(visit, ...chips) {
  const page = await rig().visit({ path: '/games/checkers', ...visit });
  await startGame(page, ...chips);
  return page;
}

test('a multiple capture is entered landing by landing, asks at its fork, and is exported whole', async () => {
  const page = await open({ screen: 'smallPhone', motion: true }, 'Two here');
  expect((await target(page, 'a1').boundingBox()).width).toBeGreaterThanOrEqual(44);
  await play(page, TO_FORK, tapTarget);
  await statusLine(page, 'You must jump');
  expect(await enabledSquares(page)).toEqual(['h4']);

  await play(page, 'h4 f6', tapTarget);
  await holds(page, 'f6', 'white man');
  expect(await enabledSquares(page)).toEqual(['d4', 'f6', 'h8']);
  await tapTarget(page, 'd4');
  await holds(page, 'e5', 'black man');
  await tapTarget(page, 'b6');
  for (const victim of ['g5', 'e5', 'c5']) await holds(page, victim, 'empty');
  await page.getByRole('img', { name: '4 pieces taken' }).waitFor();

  await button(page, 'Menu').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    dialogButton(page, 'Save as PDN').click(),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toMatch(
    /\[GameType "25"\]\n\n1\. e3-d4 f6-e5 2\. d4:f6[^]*6\. h4:b6 \*\n\n$/,
  );

  await button(page, 'Undo').click();
  await play(page, 'h4 f6 h8', tapTarget);
  await holds(page, 'h8', 'white king');
  await page.reload();
  await holds(page, 'h8', 'white king');
});

test('keys pick, drop, move and undo, and the computer replies', async () => {
  const page = await open({}, 'Computer', 'Easy', 'White');
  await steerTo(page, target(page, 'c3'), 'keys');
  await holds(page, 'd4', 'empty, move here');
  await page.keyboard.press('Escape');
  await holds(page, 'd4', 'empty');
  expect(await page.getByRole('dialog').count()).toBe(0);

  for (const undo of ['KeyU', 'Control+KeyZ']) {
    await enabledTarget(page, 'c3');
    await steerTo(page, target(page, 'c3'), 'keys');
    for (const key of ['ArrowUp', 'ArrowRight', 'Space']) await page.keyboard.press(key);
    await holds(page, 'd4', 'white man');
    await statusLine(page, /Your move|You must jump/);
    await page.keyboard.press(undo);
    await holds(page, 'c3', 'white man');
  }
});

test('Spanish rules are named, and say why a smaller capture is refused', async () => {
  const page = await open({}, 'Two here', 'Spanish');
  await page.getByRole('heading', { name: /Spanish rules/ }).waitFor();
  await play(page, 'a3 b4 b6 a5 g3 f4 d6 c5 b4 d6');
  await statusLine(page, 'You must jump');
  const { x, y } = await centreOn(target(page, 'e7'));
  await page.mouse.click(x, y);
  await says(page, 'you must take the most pieces');
  expect(await enabledSquares(page)).toEqual(['c7']);
});

test('the board faces a person who plays Black, who opens an English game, by gamepad', async () => {
  const page = await open({ pad: true }, 'Computer', 'Easy', 'English', 'Black');
  await nearest(page, 'h8');
  await play(page, 'f6 e5', padTarget);
  await holds(page, 'e5', 'black man');
  await pressPad(page, 'Y');
  await nearest(page, 'a1');
});

test('on one screen the board can turn to the side to move, and a finger drags a piece', async () => {
  const page = await open({ screen: 'phone', motion: true }, 'Two here');
  await button(page, 'Menu').click();
  await dialogButton(page, 'It turns to the side to move').click();
  await page.keyboard.press('Escape');
  const drag = async (...squares) => {
    const points = await Promise.all(squares.map((square) => centreOn(target(page, square))));
    await slideFingers(page, points);
  };
  await drag('c3', 'c4', 'c5');
  await says(page, 'A man moves one square diagonally forward.');
  await holds(page, 'c3', 'white man');
  await drag('c3', 'c4', 'd4');
  await holds(page, 'd4', 'white man');
  await nearest(page, 'h8');
  await button(page, 'Flip the board').click();
  await nearest(page, 'a1');
});

test('online, each sees their own side, and a capture reaches the other', async () => {
  const { path } = await rig().startMatch('checkers', {});
  const [white, black] = await Promise.all(
    rig()
      .family.slice(0, 2)
      .map((as) => rig().visit({ path, as, language: 'en' })),
  );
  await play(white, 'c3 d4');
  await play(black, 'f6 e5');
  await Promise.all([nearest(white, 'a1'), nearest(black, 'h8')]);
  await statusLine(white, 'You must jump');
  // Black may pick up its own men for a premove, and none of White's.
  expect((await enabledSquares(black)).join(' ')).toBe('a7 b6 b8 c7 d6 d8 e5 e7 f8 g7 h6 h8');
  await play(white, 'd4 f6');
  await holds(black, 'f6', 'white man');
  await holds(black, 'e5', 'empty');
  await says(black, 'd4:f6 takes 1 piece');
});
