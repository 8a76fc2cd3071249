import { expect, test } from '@jest/globals';
import { range } from '../../engine/core/lists.js';
import { covers, SQUARES, squaresOf } from '../../engine/turns/starbattle/fleet.js';
import { pressPad } from './testing/fake-pad.js';
import {
  announced,
  centreOn,
  dialogButton,
  enabledTarget,
  optionsRow,
  padTarget,
  slideFingers,
  startGame,
} from './testing/play.js';
import { clickTarget, statusLine, steerTo, tapTarget, target } from './testing/play.js';
import { fixedSecret, latestSave } from './testing/saves.js';
import { useRig } from './testing/suite.js';

const rig = useRig();

const craft = (x, y, length, horizontal = true) => ({ x, y, length, horizontal });
const FLEET = [
  craft(3, 3, 3),
  craft(3, 5, 2),
  craft(6, 5, 2),
  craft(7, 3, 1),
  craft(5, 7, 1),
  craft(3, 7, 1),
];
const idOf = ({ x, y }) => `${x},${y}`;
const labelOf = (page, id) => target(page, id).getAttribute('aria-label');
const labelled = (page, text) => page.locator(`[data-target][aria-label*="${text}"]`);
const result = (page, title) => page.getByRole('dialog').getByRole('heading', { name: title }).waitFor();

/** Aims with one tap and fires with a second. */
async function tapShot(page, square) {
  await tapTarget(page, idOf(square));
  await enabledTarget(page, 'fire');
  await tapTarget(page, idOf(square));
}
const padShot = (page, square) => padTarget(page, idOf(square));

/** Peeks into the device's save, so that a whole game takes a dozen shots. */
async function computersFleet(page) {
  await statusLine(page, 'Pick a square');
  return (await page.evaluate(latestSave('starbattle'))).moves[1].vessels;
}

async function onlineMatch() {
  const { id, path } = await rig().startMatch('starbattle', { fleet: 'small' });
  const send = async (seat, move) => {
    const api = rig().api(rig().family[seat]);
    const { moveCount } = (await api.get(`/matches/${id}`)).body;
    expect((await api.post(`/matches/${id}/moves`, { move, moveCount })).status).toBe(200);
  };
  return { path, send };
}

test('by touch against the computer: taps, a refusal, a drag and a reload, then a win', async () => {
  const page = await rig().visit({ path: '/games/starbattle', screen: 'smallPhone', script: fixedSecret(7) });
  await startGame(page, 'Small, 6 craft', 'First');
  await tapTarget(page, '0,0');
  await tapTarget(page, '3,1');
  await page.getByText('Craft may not touch').first().waitFor();
  await tapTarget(page, 'rotate');
  await tapTarget(page, '9,9');
  expect(await labelOf(page, '9,8')).toBe('J9, Rocket');

  const drag = async (from, to) => {
    const [start, end] = [await centreOn(target(page, from)), await centreOn(target(page, to))];
    const along = (share) => ({
      x: start.x + (end.x - start.x) * share,
      y: start.y + (end.y - start.y) * share,
    });
    await slideFingers(
      page,
      range(4).map((step) => along(step / 3)),
    );
  };
  await drag('tray-1', '5,5');
  await drag('1,0', '1,3');
  await labelled(page, 'A4, Orbiter').waitFor({ state: 'attached' });
  await page.reload();
  expect([await labelOf(page, '5,5'), await labelOf(page, '0,0')]).toEqual(['F6, Sputnik', 'A1, empty']);
  for (const id of ['7,0', '0,9', '3,9', 'ready']) await tapTarget(page, id);

  const fleet = await computersFleet(page);
  await tapShot(
    page,
    SQUARES.find((square) => !fleet.some((vessel) => covers(vessel, square))),
  );
  await announced(page, 'Bolt:');
  for (const square of fleet.flatMap(squaresOf)) await tapShot(page, square);
  await result(page, 'You won!');
});

test('by gamepad alone against the computer: rotate, lift, put back, Random, then a win', async () => {
  const page = await rig().visit({ path: '/games/starbattle', pad: true, script: fixedSecret(8) });
  await steerTo(page, optionsRow(page));
  for (const chip of ['Small, 6 craft', 'First', 'Start']) await steerTo(page, dialogButton(page, chip));
  await statusLine(page, 'Place your craft');
  await enabledTarget(page, '4,4');
  await pressPad(page, 'X');
  await padTarget(page, '4,4');
  expect(await labelOf(page, '4,6')).toBe('E7, Orbiter');
  await pressPad(page, 'A', 'right', 'X', 'A');
  expect([await labelOf(page, '4,6'), await labelOf(page, '7,4')]).toEqual(['E7, empty', 'H5, Orbiter']);
  await pressPad(page, 'A', 'up', 'B', 'RB', 'up', 'A');
  expect([await labelOf(page, '7,4'), await labelOf(page, '5,2')]).toEqual(['H5, Orbiter', 'F3, Sputnik']);
  await pressPad(page, 'Y', 'A');

  for (const square of (await computersFleet(page)).flatMap(squaresOf)) await padShot(page, square);
  await result(page, 'You won!');
});

test('by mouse, R turns a craft in mid-drag and leaves the one under it alone', async () => {
  const page = await rig().visit({ path: (await onlineMatch()).path });
  await clickTarget(page, '1,1');
  const moveTo = async (id) => {
    const { x, y } = await centreOn(target(page, id));
    await page.mouse.move(x, y, { steps: 2 });
  };
  await moveTo('tray-2');
  await page.mouse.down();
  await moveTo('2,1');
  await page.keyboard.press('KeyR');
  await moveTo('6,6');
  await page.mouse.up();
  expect([await labelOf(page, '3,1'), await labelOf(page, '6,7')]).toEqual(['D2, Orbiter', 'G8, Rocket']);
});

test('by touch online: the second fleet waits ready, the board follows the turn, and a loss shows both fleets', async () => {
  const { path, send } = await onlineMatch();
  const page = await rig().visit({ path, as: rig().family[1], screen: 'phone', language: 'ru' });
  await statusLine(page, 'Пока ждёте');
  for (const id of [...FLEET.map(idOf), 'ready']) await tapTarget(page, id);
  await labelled(page, 'Ждём').waitFor({ state: 'attached' });
  await send(0, { kind: 'place', vessels: FLEET });
  await statusLine(page, 'целится');
  expect(await labelOf(page, '3,3')).toBe('Г4, Крейсер');

  await send(0, { kind: 'shoot', x: 0, y: 0 });
  await enabledTarget(page, '3,3');
  expect(await labelOf(page, '3,3')).toBe('Г4, не обстреляно');
  await tapTarget(page, '9,9');
  await tapTarget(page, 'fire');
  await announced(page, 'К10 — мимо');
  await labelled(page, 'А1, мимо').waitFor({ state: 'attached' });
  await tapTarget(page, 'sector-far');
  expect(await labelOf(page, '9,9')).toBe('К10, мимо');

  for (const square of FLEET.flatMap(squaresOf)) await send(0, { kind: 'shoot', ...square });
  await page.locator('.result').waitFor();
  await page.locator('[data-target="3,3"][aria-label="Г4, Крейсер"]').waitFor({ state: 'attached' });
});

test('by gamepad alone online, to a win', async () => {
  const { path, send } = await onlineMatch();
  const page = await rig().visit({ path, pad: true });
  for (const vessel of FLEET) await padTarget(page, idOf(vessel));
  await pressPad(page, 'A');
  await statusLine(page, 'is deploying');
  await send(1, { kind: 'place', vessels: FLEET });
  await padShot(page, { x: 4, y: 4 });
  await statusLine(page, 'is taking aim');
  await send(1, { kind: 'shoot', x: 3, y: 3 });
  await send(1, { kind: 'shoot', x: 0, y: 0 });
  for (const square of FLEET.flatMap(squaresOf)) await padShot(page, square);
  await result(page, 'You won!');
  expect(await labelOf(page, 'near:3,3')).toBe('D4, Orbiter, hit');
});
