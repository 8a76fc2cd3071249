import { readFile } from 'node:fs/promises';
import { expect, test } from '@jest/globals';
import { movesIn } from '../../engine/turns/chess/testing/play.js';
import { holdClock } from './testing/clock.js';
import { pressPad } from './testing/fake-pad.js';
import {
  button,
  centreOn,
  clickTarget,
  COUNT_CUES,
  dialogButton,
  enabledTarget,
  holds,
  padTarget,
  startGame,
  statusLine,
  steerTo,
  tapTarget,
  target,
} from './testing/play.js';
import { useRig } from './testing/suite.js';

const rig = useRig();
const path = '/games/chess';

const clocksOn = (page) =>
  Promise.all([0, 1].map((seat) => page.locator(`[data-seat="${seat}"] .clock`).textContent()));

async function play(page, moves, choose = clickTarget) {
  for (const { from, to } of movesIn(moves)) {
    await choose(page, from);
    await choose(page, to);
  }
}

async function drag(page, from, to) {
  await enabledTarget(page, from);
  const [start, end] = [await centreOn(target(page, from)), await centreOn(target(page, to))];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 3 });
  await page.mouse.up();
}

test('castling is refused with a reason and then played, and the game is listed and saved as PGN', async () => {
  const page = await rig().visit({ path });
  await startGame(page, 'Two here');
  await play(page, 'e2e4 e7e5 g1f3 g8f6');
  await drag(page, 'e1', 'g1');
  await page.getByText('To castle, clear the squares').first().waitFor();
  await play(page, 'f1c4 f6e4');
  await drag(page, 'e1', 'g1');
  await holds(page, 'g1', 'white king');
  await holds(page, 'f1', 'white rook');
  await page.getByRole('img', { name: 'Taken: 1 pawn. Ahead by 1 point.' }).waitFor();

  await button(page, 'Moves').click();
  expect(await page.locator('.ledger tbody tr').nth(3).locator('td').allTextContents()).toEqual([
    '4',
    'O-O',
    '',
  ]);
  await button(page, 'Menu').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    dialogButton(page, 'Save as PGN').click(),
  ]);
  expect(await readFile(await download.path(), 'utf8')).toContain(
    '\n1. e4 e5 2. Nf3 Nf6 3. Bc4 Nxe4 4. O-O *\n',
  );
});

test('on a phone, the promotion picker can be left and then gives a knight', async () => {
  const page = await rig().visit({ path, screen: 'smallPhone', language: 'ru' });
  await startGame(page, 'Вдвоём');
  await play(page, 'a2a4 b7b5 a4b5 h7h6 b5b6 h6h5 b6c7 h5h4 c7d8', tapTarget);
  await enabledTarget(page, 'choice-q');
  expect(await page.locator('[data-target]').count()).toBe(5);
  await steerTo(page, target(page, 'choice-cancel'), 'keys');
  await holds(page, 'd8', 'чёрный ферзь');

  await play(page, 'c7d8', tapTarget);
  await enabledTarget(page, 'choice-q');
  const outside = await centreOn(page.locator('canvas'));
  await page.touchscreen.tap(outside.x, outside.y + 100);
  await holds(page, 'd8', 'чёрный ферзь');

  await play(page, 'c7d8', tapTarget);
  await tapTarget(page, 'choice-n');
  await holds(page, 'd8', 'белый конь');
  await statusLine(page, 'Ход: Чёрные');
});

test('on squares smaller than a finger, the first tap only aims', async () => {
  const page = await rig().visit({ path, screen: 'smallPhone' });
  await page.setViewportSize({ width: 320, height: 568 });
  await startGame(page, 'Two here');
  for (const square of ['e2', 'e3', 'e4']) await tapTarget(page, square);
  await holds(page, 'e2', 'white pawn');
  await tapTarget(page, 'e4');
  await holds(page, 'e4', 'white pawn');
  await statusLine(page, 'Black to move');
});

/** A second at a time, since one long jump is what a device that slept sees. */
async function think(page, seconds) {
  for (let second = 0; second < seconds; second++) await page.clock.fastForward(1000);
}

test('neither sleep nor a change of the date costs time on one screen', async () => {
  const page = await rig().visit({ path, fakeClock: true });
  await startGame(page, 'Two here', '10 min');
  await play(page, 'e2e4 e7e5');
  await statusLine(page, 'White to move');
  await page.clock.fastForward(900_000);
  await page.clock.setSystemTime(Date.now() + 86_400_000);
  await think(page, 2);
  expect((await clocksOn(page))[0]).toMatch(/^9:/);
  await page.clock.setSystemTime(0);
  await play(page, 'g1f3');
  await statusLine(page, 'Black to move');
  await page.reload();
  await statusLine(page, 'Black to move');
  expect((await clocksOn(page))[0]).toMatch(/^9:/);
});

test('a flag falls on one screen, and first moves cost nothing', async () => {
  const page = await rig().visit({ path, fakeClock: true });
  await startGame(page, 'Two here', '1 min');
  await think(page, 3);
  await play(page, 'e2e4');
  await statusLine(page, 'Black to move');
  await think(page, 3);
  expect(await clocksOn(page)).toEqual(['1:00', '1:00']);

  await play(page, 'e7e5');
  await statusLine(page, 'White to move');
  await think(page, 60);
  await page.getByRole('dialog').getByText('White ran out of time.').waitFor();
  expect(await clocksOn(page)).toEqual(['0:00', '1:00']);
});

test('low time sounds once', async () => {
  const page = await rig().visit({ path, fakeClock: true, script: COUNT_CUES });
  await startGame(page, 'Two here', '1 min');
  await play(page, 'e2e4');
  await statusLine(page, 'Black to move');
  await play(page, 'e7e5');
  await statusLine(page, 'White to move');
  await holdClock(page);
  const thinkUntil = async (shown) => {
    while ((await clocksOn(page))[0] > shown) await think(page, 1);
  };
  await thinkUntil('0:15');
  const before = await page.evaluate('cues');
  await thinkUntil('0:04');
  expect(await page.getByText('Your time is running out').count()).toBe(1);
  expect(await page.evaluate('cues')).toBe(before + 1);
});

test('a visit to the lobby gives no thinking time back, and costs none', async () => {
  const page = await rig().visit({ path: '/games/', fakeClock: true });
  const enter = () => page.getByRole('link', { name: 'Play Chess', exact: true }).click();
  await enter();
  await startGame(page, 'Two here', '10 min');
  await play(page, 'e2e4 e7e5');
  await statusLine(page, 'White to move');
  await think(page, 61);
  await page.goBack();
  await page.locator('canvas').waitFor({ state: 'detached' });
  await page.clock.fastForward(600_000);
  await enter();
  await page.locator('[data-seat="0"] .clock[data-running="true"]', { hasText: /^[78]:/ }).waitFor();
});

test('the computer opens as White, and a gamepad answers from the board turned round', async () => {
  const page = await rig().visit({ path, pad: true });
  await startGame(page, 'Computer', 'Hard', 'Black');
  await statusLine(page, 'Your move');
  expect((await centreOn(target(page, 'e8'))).y).toBeGreaterThan((await centreOn(target(page, 'e1'))).y);
  await pressPad(page, 'down');
  await play(page, 'g8f6', padTarget);
  await page.locator('.comms-log p').nth(2).waitFor();
  expect(await page.locator('.comms-log p').nth(1).textContent()).toBe('Vera knight g8 to f6');
});

test('online, both see the running clock, a check and the mate', async () => {
  const match = await rig().startMatch('chess', { clock: { minutes: 10, increment: 0 } });
  const [white, black] = await Promise.all(
    rig()
      .family.slice(0, 2)
      .map((as) => rig().visit({ path: match.path, as })),
  );
  await play(white, 'e2e4');
  await play(black, 'f7f6');
  await statusLine(white, 'Your move');
  for (const page of [white, black]) {
    await page.locator('[data-seat="0"] .clock[data-running="true"]', { hasText: /^9:/ }).waitFor();
    expect(await page.locator('[data-seat="1"] .clock').textContent()).toBe('10:00');
  }

  await play(white, 'd1h5');
  await statusLine(black, 'Check! Your move');
  for (const [index, move] of 'g7g6 h5e2 g6g5 e2h5'.split(' ').entries())
    await play(index % 2 ? white : black, move);
  await white.getByRole('dialog').getByText('You won!').waitFor();
  await black.getByRole('dialog').getByText('Checkmate.').waitFor();
});
