import { readFileSync } from 'node:fs';
import { beforeEach, expect, test } from '@jest/globals';
import { sputnik } from '../../engine/arcade/sputnik/rules.js';
import { isUpper, sideOf } from '../../engine/arcade/sputnik/types.js';
import { knownRuns } from '../../engine/arcade/testing/runs.js';
import { FIGURES, LCD, matrixOf, SEGMENTS } from '../../scenes/sputnik/segments.js';
import { fixedSeed, holdGame, scoreOnScreen } from './testing/arcade.js';
import { leap } from './testing/clock.js';
import { button, centreOn, dialogButton, slideFingers, tapTarget, target } from './testing/play.js';
import { useRig } from './testing/suite.js';

const rig = useRig();
// A seed for each test, since the same catches on one seed are one run.
let seed = 2026;
beforeEach(() => void seed++);
const KEYS = ['KeyQ', 'KeyA', 'KeyP', 'KeyL'];
const PAD = { A: 0, start: 9, up: 12, down: 13, left: 14, right: 15 };
const SPIES = `
  window.wakeLocks = 0;
  if (navigator.wakeLock) navigator.wakeLock.request = async () => (wakeLocks++, { release: async () => wakeLocks-- });
  window.rumbles = 0;
  if (window.fakePad) fakePad.vibrationActuator = { playEffect: async () => rumbles++ };`;

async function open(visit) {
  const page = await rig().visit({
    path: '/games/sputnik',
    script: fixedSeed(seed) + SPIES,
    fakeClock: true,
    ...visit,
  });
  await holdGame(page);
  return page;
}

/** Follows Game B by the rules, and catches `count` sputniks with `moveTo`, which says how long it took. */
async function catchSome(page, count, moveTo, spent = 0) {
  let state = sputnik.createRun('B', seed);
  let owed = -spent;
  while (state.caught < count) {
    const net = sputnik.autopilot(state);
    if (net !== state.net) {
      await page.clock.runFor(Math.max(0, owed + 20));
      owed = -20 - ((await moveTo(net)) ?? 0);
    }
    owed += sputnik.periodOf(state);
    state = sputnik.tick(state, net).state;
  }
  await page.clock.runFor(owed + 20);
  expect(await scoreOnScreen(page)).toBe(count);
}

/** Leaves the net where it is until the result shows, and gives the score there. */
async function letItEnd(page, onceOver) {
  while ((await page.locator('[data-mode="playing"]').count()) > 0) await leap(page, 1000);
  await onceOver?.();
  await page.clock.resume();
  const shown = Number(await page.locator('.run-score output').textContent());
  expect(await scoreOnScreen(page)).toBe(shown);
  return shown;
}

const boardOf = async (person) =>
  (await rig().api(person).get('/stats')).body.arcade.all.filter(({ id }) => id === person.id);

test('a run by keys outlives a hidden page and a reload, and the host stores the score on screen', async () => {
  const [player] = rig().family;
  const page = await open({ as: player });
  await page.keyboard.press('Digit2');
  await catchSome(page, 8, (rail) => page.keyboard.press(KEYS[rail]));
  expect(await page.evaluate('wakeLocks')).toBe(1);

  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await leap(page, 60_000);
  await page.clock.resume();
  await page.waitForFunction('wakeLocks === 0');
  await page.reload();
  await page
    .locator('[data-mode="playing"][data-paused="true"] [data-target="score"]')
    .waitFor({ state: 'attached' });
  expect(await scoreOnScreen(page)).toBe(8);

  await page.keyboard.press('Digit1');
  await dialogButton(page, 'Cancel').click();
  await page.keyboard.press('Space');
  const score = await letItEnd(page);
  await page.getByRole('heading', { name: 'A new best!' }).waitFor();
  await page.locator('[data-delivery="stored"]').waitFor();
  expect(await boardOf(player)).toMatchObject([{ variant: 'B', best: score, played: 1 }]);
  expect(score).toBeGreaterThanOrEqual(8);
});

test('a run by thumbs waits out no network, a 429, a CSRF refusal and a 503, and is stored once', async () => {
  const player = rig().family[1];
  const page = await open({ as: player, screen: 'phone', language: 'ru' });
  const troubles = [0, 429, 403, 503];
  await page.route('**/api/arcade/scores', (route) => {
    const status = troubles.shift();
    if (status === undefined) return route.continue();
    return status ? route.fulfill({ status, json: { error: 'Not now.' } }) : route.abort();
  });
  await tapTarget(page, 'start-B');
  let turn = 0;
  await catchSome(page, 6, async (rail) => {
    // The other thumb is still down on another button.
    const ids = [`rail-${(rail + 2) % 4}`, `${turn++ % 2 ? 'quarter' : 'rail'}-${rail}`];
    await slideFingers(
      page,
      ...(await Promise.all(ids.map(async (id) => [await centreOn(target(page, id))]))),
    );
  });
  const score = await letItEnd(page);
  await page.locator('[data-delivery="waiting"]').waitFor();
  while ((await boardOf(player)).length === 0) await page.clock.fastForward(31_000);
  expect(troubles).toEqual([]);
  await page.locator('[data-delivery="stored"]').waitFor();
  expect(await boardOf(player)).toMatchObject([{ best: score, played: 1 }]);
});

test('a gamepad alone starts a game and plays it, and feels it', async () => {
  const player = rig().family[2];
  const page = await open({ as: player, screen: 'phoneSideways', language: 'en', pad: true });
  const press = async (...names) => {
    for (const pressed of [true, false]) {
      for (const name of names) await page.evaluate(`fakePad.buttons[${PAD[name]}].pressed = ${pressed}`);
      await page.clock.runFor(15);
    }
    return 30;
  };
  await press('down');
  await press('A');
  await catchSome(page, 6, (rail) => press(sideOf(rail), isUpper(rail) ? 'up' : 'down'), 15);
  expect(await page.evaluate('rumbles')).toBe(6);
  await press('start');
  await page.locator('[data-paused="true"]').waitFor();
  await press('A');
  // A player who is still pressing buttons must not start a new run over the result.
  const score = await letItEnd(page, () => press('A'));
  await page.locator('[data-delivery="stored"]').waitFor();
  expect(await boardOf(player)).toMatchObject([{ best: score }]);
});

test('a paused run that two tabs finish counts once, and the second says so', async () => {
  const [player] = rig().family;
  const played = async () => (await boardOf(player))[0]?.played ?? 0;
  const before = await played();
  const first = await open({ as: player, screen: 'smallPhone' });
  await first.keyboard.press('Digit2');
  await catchSome(first, 1, (rail) => first.keyboard.press(KEYS[rail]));
  await first.keyboard.press('Space');
  const second = await first.context().newPage();
  await second.goto(first.url());
  await first.clock.resume();
  await second.locator('[data-paused="true"] [data-target="score"]').waitFor({ state: 'attached' });
  await second.keyboard.press('Space');
  await letItEnd(second);
  await second.locator('[data-delivery="stored"]').waitFor();

  await first.keyboard.press('Space');
  await letItEnd(first);
  await first.locator('[data-delivery="repeated"]').waitFor();
  expect(await played()).toBe(before + 1);
});

test('a guest’s best stays on the device', async () => {
  const page = await rig().visit({ path: 'about:blank', script: fixedSeed(seed), fakeClock: true });
  await page.route('**/api/me', async (route) => {
    const me = await (await route.fetch()).json();
    await route.fulfill({
      json: { ...me, user: { ...me.user, id: 'guest_1', role: 'guest', guestMatch: 'm1' } },
    });
  });
  await page.goto(`${rig().host.origin}/games/sputnik`);
  await holdGame(page);
  const posts = [];
  page.on('request', (request) => request.method() === 'POST' && posts.push(request.url()));
  await page.keyboard.press('Digit2');
  await catchSome(page, 2, (rail) => page.keyboard.press(KEYS[rail]));
  const score = await letItEnd(page);
  await page.locator('[data-delivery="guest"]').waitFor();
  expect(posts).toEqual([]);
  expect(
    await page.evaluate(() => JSON.parse(localStorage['isputnik-games:member:guest_1:arcade-best:sputnik'])),
  ).toEqual({ B: score });
});

test('a run on the lobby’s board can be watched to its score, which stores nothing', async () => {
  const { recording, score } = knownRuns[2];
  const [watcher, star] = rig().family;
  await rig()
    .api(star)
    .post('/arcade/scores', { game: 'sputnik', key: 'from-the-tv-app', ...recording });
  const before = await boardOf(watcher);
  const page = await rig().visit({ as: watcher });
  await button(page, 'All time').click();
  await page.getByRole('link', { name: `Watch: ${star.name}, ${score}` }).click();
  for (const speed of [1, 2, 4]) await button(page, `Speed: ×${speed}`).click();
  await page.locator(`[data-target="score"][aria-label="Score: ${score}"]`).waitFor({ state: 'attached' });
  await button(page, 'Play').click();
  await page.locator('[data-mode="demo"]').waitFor();
  expect(await boardOf(watcher)).toEqual(before);
});

test('no two pictures on the glass share any ink', async () => {
  const segments = SEGMENTS.map((segment) => {
    const svg = readFileSync(`assets/art/sputnik/lcd/${segment.figure}.svg`, 'utf8');
    const box = FIGURES[segment.figure];
    expect(svg).toContain(`viewBox="${box.x} ${box.y} ${box.width} ${box.height}"`);
    return { id: segment.id, svg, box, matrix: matrixOf(segment) };
  });
  const page = await (await rig().browser.newContext()).newPage();
  const clashes = await page.evaluate(
    async ([segments, { width, height }]) => {
      const pen = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
      const owners = [];
      const found = new Set();
      for (const { id, svg, box, matrix } of segments) {
        const picture = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
        await picture.decode();
        pen.reset();
        pen.setTransform(...matrix);
        pen.drawImage(picture, box.x, box.y, box.width, box.height);
        const { data } = pen.getImageData(0, 0, width, height);
        for (let pixel = 0; pixel < data.length; pixel += 4) {
          if (data[pixel + 3] < 128 || data[pixel] > 128) continue;
          if (owners[pixel]) found.add(`${owners[pixel]} and ${id}`);
          owners[pixel] = id;
        }
      }
      return [...found];
    },
    [segments, LCD],
  );
  expect(clashes).toEqual([]);
});

test('a red button’s letter starts a game, and the number pad’s arrow does not start another', async () => {
  const page = await open({});
  await target(page, 'start-A').waitFor();
  await page.keyboard.press('KeyQ');
  await page.locator('[data-mode="playing"]').waitFor();
  await page.evaluate(() =>
    dispatchEvent(new KeyboardEvent('keydown', { code: 'Numpad2', key: 'ArrowDown' })),
  );
  await page.keyboard.press('Space');
  await page.locator('[data-paused="true"]').waitFor();
  expect(await page.locator('.game-bar small').textContent()).toContain('Game A');
});

test('a run played while an admin previews as the member is dropped, not kept for them', async () => {
  const page = await open({});
  await page.route('**/arcade/scores', (route) =>
    route.fulfill({ status: 403, json: { error: 'Preview mode is read-only' } }),
  );
  await target(page, 'start-A').waitFor();
  await page.keyboard.press('Digit1');
  await page.locator('[data-mode="playing"]').waitFor();
  await letItEnd(page);
  await page.locator('[data-delivery="refused"]').waitFor();
  expect(
    await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('outbox'))),
  ).toEqual([]);
});
