import { expect, test } from '@jest/globals';
import { stateAt } from '../../engine/arcade/replay.js';
import { WAIT_DEAF_MS } from '../../engine/arcade/run-loop.js';
import { torpedo } from '../../engine/arcade/torpedo/rules.js';
import { fixedSeed, holdGame, scoreOnScreen } from './testing/arcade.js';
import { leap } from './testing/clock.js';
import { unshielded } from './testing/patience.js';
import { centreOn, tapTarget, target } from './testing/play.js';
import { useRig } from './testing/suite.js';
import { Gunner } from './testing/torpedo.js';

const rig = useRig();
const SEED = 2027;
/** With this seed a shot from the right-hand stop meets the first tanker, give or take a second. */
const WAIT_FOR_TANKER_MS = 3450;
const COUNT_RUMBLES = `
  window.rumbles = 0;
  if (window.fakePad) fakePad.vibrationActuator = { playEffect: async () => rumbles++ };`;

async function open(visit) {
  const page = await rig().visit({
    path: '/games/torpedo',
    script: fixedSeed(SEED) + COUNT_RUMBLES,
    fakeClock: true,
    ...visit,
  });
  await holdGame(page);
  return page;
}

const hasFired = (count) => (state) => state.rounds.at(-1).fired === count && !state.torpedo;
const salvo = ({ torpedo: running }) => ({ turn: 0, fire: !running });
const torpedoesOnScreen = (page) => target(page, 'torpedoes').getAttribute('aria-label');

/** Waits for the result, and checks that the card, the HUD and the host all have `score`. */
async function expectStored(page, player, score) {
  await page.clock.resume();
  await page.locator('[data-delivery="stored"]').waitFor();
  expect(Number(await page.locator('.run-score output').textContent())).toBe(score);
  expect(await scoreOnScreen(page)).toBe(score);
  const { all } = (await rig().api(player).get('/stats')).body.arcade;
  expect(all.filter(({ id }) => id === player.id)).toMatchObject([
    { game: 'torpedo', best: score, played: 1 },
  ]);
}

test('keys win the bonus round, whose card waits to be read, and the host stores the score on screen', async () => {
  const [player] = rig().family;
  const page = await open({ as: player, screen: 'tablet', motion: true });
  const keys = { left: 'KeyA', right: 'ArrowRight', fire: 'Space' };
  const gunner = new Gunner(page, SEED, (lever, down) => page.keyboard[down ? 'down' : 'up'](keys[lever]));
  await page.keyboard.press('Space');
  await gunner.playUntil(({ phase }) => phase === 'bonus');
  expect(await scoreOnScreen(page)).toBeGreaterThanOrEqual(1500);

  await page.keyboard.press('Space');
  await leap(page, WAIT_DEAF_MS + 500);
  expect(await torpedoesOnScreen(page)).toBe('0 torpedoes left.');
  await gunner.playUntil(hasFired(2));
  expect(await torpedoesOnScreen(page)).toBe('8 torpedoes left.');
  await gunner.playUntil(() => false, salvo);
  await expectStored(page, player, gunner.state.score);
  expect(await page.locator('.run-summary dd').last().textContent()).toBe(`+${gunner.state.rounds[1].score}`);
});

test('one thumb holds an arrow or drags the lens while the other fires', async () => {
  const player = rig().family[1];
  // The same shots on the same seed would be a copy of the run above.
  const seed = SEED + 1;
  const page = await open({ as: player, screen: 'smallPhone', language: 'ru', script: fixedSeed(seed) });
  const device = await page.context().newCDPSession(page);
  // A start or a move lists every finger that is down, and an end lists those that lift.
  const touch = (type, ...touchPoints) => device.send('Input.dispatchTouchEvent', { type, touchPoints });
  await tapTarget(page, 'start-standard');
  await unshielded(page, 'all');
  const spots = {};
  for (const [id, name] of ['left', 'right', 'fire', 'lens'].entries())
    spots[name] = { id, ...(await centreOn(target(page, name))) };
  const fingers = new Set();
  const gunner = new Gunner(page, seed, (lever, down) => {
    fingers[down ? 'add' : 'delete'](spots[lever]);
    return down ? touch('touchStart', ...fingers) : touch('touchEnd', spots[lever]);
  });
  await gunner.playUntil(hasFired(2));
  await gunner.playUntil(hasFired(3), (state) => ({ ...salvo(state), turn: -1 }));
  expect(gunner.state.bearing).toBe(-200);

  // A quarter of the lens is 15°, and the sea goes with the finger.
  const { width } = await target(page, 'lens').boundingBox();
  const dragged = { ...spots.lens, x: spots.lens.x - width / 4 };
  await touch('touchStart', spots.lens);
  await touch('touchMove', dragged);
  fingers.add(dragged);
  await gunner.watch(15, { turn: 1, fire: false });
  const posted = page.waitForRequest('**/api/arcade/scores');
  await gunner.playUntil(() => false, salvo);
  await expectStored(page, player, gunner.state.score);
  expect(gunner.state.score).toBeGreaterThan(0);
  expect(stateAt(torpedo, (await posted).postDataJSON(), gunner.state.tick)).toEqual(gunner.state);
});

test('a button on the housing fills the screen and leaves it, and is absent where the browser cannot', async () => {
  const page = await rig().visit({ path: '/games/torpedo', screen: 'phone' });
  for (const [label, isFull] of [
    ['Leave full screen', true],
    ['Full screen', false],
  ]) {
    await tapTarget(page, 'fullScreen');
    await page.getByRole('button', { name: label, exact: true }).waitFor();
    expect(await page.evaluate(() => document.fullscreenElement !== null)).toBe(isFull);
  }
  const script = `Object.defineProperty(document, 'fullscreenEnabled', { value: false })`;
  const iPhone = await rig().visit({ path: '/games/torpedo', screen: 'phone', script });
  await target(iPhone, 'start-standard').waitFor();
  expect(await target(iPhone, 'fullScreen').count()).toBe(0);
});

test('a gamepad starts, turns, fires, feels a hit and pauses; a remote’s OK goes on', async () => {
  const page = await open({ as: rig().family[2], screen: 'phoneSideways', language: 'en', pad: true });
  const buttons = { fire: 0, start: 9, left: 14, right: 15 };
  const set = (name, down) => page.evaluate(`fakePad.buttons[${buttons[name]}].pressed = ${down}`);
  const push = async (name, heldMs = 0) => {
    await unshielded(page, 'ok');
    await set(name, true);
    await page.clock.runFor(20);
    await leap(page, heldMs);
    await set(name, false);
    await page.clock.runFor(20);
  };
  await push('fire');
  // The pad is polled, so a press lands within a tick or two. At the stop, and on a long hull, that is near enough.
  await push('right', 1200);
  await leap(page, WAIT_FOR_TANKER_MS);
  await push('fire');
  await leap(page, 1400);
  expect([await scoreOnScreen(page), await page.evaluate('rumbles')]).toEqual([100, 2]);
  await push('start');
  await page.locator('[data-paused="true"]').waitFor();
  await page.keyboard.press('Enter');
  await leap(page, 1000);
  expect(await torpedoesOnScreen(page)).toBe('9 torpedoes left.');
  await page.keyboard.press('Enter');
  await leap(page, 100);
  expect(await torpedoesOnScreen(page)).toBe('8 torpedoes left.');
});

test('an arrow held into a pause leaves the cursor alone, and FIRE goes on from a gauge too', async () => {
  const page = await open({});
  const cursor = () => page.evaluate(() => document.activeElement.dataset.target);
  await target(page, 'start-standard').focus();
  await page.keyboard.press('Enter');
  await page.keyboard.down('ArrowLeft');
  await page.keyboard.press('p');
  await page.keyboard.down('ArrowLeft');
  await page.keyboard.up('ArrowLeft');
  expect(await cursor()).toBe('pause');
  await page.keyboard.press('ArrowLeft');
  expect(await cursor()).toBe('score');
  await page.keyboard.press('Space');
  await page.locator('[data-mode="playing"][data-paused="false"]').waitFor();
});
