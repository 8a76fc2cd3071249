import { expect, jest, test } from '@jest/globals';
import { playToTheEnd } from './testing/dominoes.js';
import { pressPad, takePad, unplugPad } from './testing/fake-pad.js';
import { overhear } from './testing/overhear.js';
import { unshielded } from './testing/patience.js';
import {
  button,
  dialogButton,
  holds,
  padTarget,
  startGame,
  statusLine,
  steerTo,
  tapTarget,
} from './testing/play.js';
import { useRig } from './testing/suite.js';

jest.setTimeout(300_000);

const rig = useRig();

/** Pairs of numbers that are no tiles, and the hands that are turned over when a hand has ended. */
const OPEN_FIELDS = ['score', 'totals', 'pips', 'heldCounts', 'lacks', 'shown'];

function tilesIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  if (value.length === 2 && value.every(Number.isInteger)) return [value.toSorted().join(':')];
  return Object.entries(value).flatMap(([key, inner]) => (OPEN_FIELDS.includes(key) ? [] : tilesIn(inner)));
}

/** The tiles in `traffic` that nobody had yet played when they were sent. */
const unplayedIn = (traffic, feed) =>
  traffic.flatMap((sent) => {
    const played = tilesIn(feed.slice(0, sent.moveCount ?? 0).map(({ tile }) => tile));
    return tilesIn(sent).filter((tile) => !played.includes(tile));
  });

async function fromMenu(page, entry) {
  await button(page, 'Menu').click();
  await dialogButton(page, entry).click();
}

test('two phones play Dominoes on a TV that a player signed in, and no hidden tile reaches it', async () => {
  const [vera, ilya] = rig().family;
  const tv = await rig().visit({ as: vera, screen: 'tv' });
  await steerTo(tv, tv.getByRole('link', { name: 'Make this the big screen' }), 'keys');
  await tv.getByRole('heading', { name: 'Games night' }).waitFor();
  const heardByTv = await overhear(tv);

  const { id, path } = await rig().startMatch('dominoes', { target: 101 });
  const phones = [];
  for (const as of [vera, ilya]) phones.push(await rig().visit({ path, as, screen: 'smallPhone' }));
  const heardByPhone = await overhear(phones[0]);
  await fromMenu(phones[1], 'Put on the big screen');
  await phones[0].getByText('On the big screen').waitFor();
  await statusLine(tv, 'to move');
  expect(await tv.locator('.player bdi').allTextContents()).toEqual([ilya.name, vera.name]);
  await tv.reload();
  await statusLine(tv, 'to move');

  await Promise.all(phones.map((phone) => playToTheEnd(phone, tapTarget, () => 'stop')));
  await tv.locator('[data-target="summary"]').waitFor({ state: 'attached' });
  expect(
    await tv.locator('input, [data-target][aria-disabled="false"], [data-target^="tile:"]').count(),
  ).toBe(0);

  const { feed } = (await rig().api(vera).get(`/matches/${id}`)).body;
  const traffic = await heardByTv();
  const movesHeard = new Set(traffic.filter(({ state }) => state).map(({ moveCount }) => moveCount));
  expect(movesHeard.size).toBeGreaterThan(feed.length / 2);
  expect(unplayedIn(traffic, feed)).toEqual([]);
  // The same search does find a hand, where there is one to find.
  expect(unplayedIn(await heardByPhone(), feed).length).toBeGreaterThanOrEqual(7);
});

test('a relative watches from the lobby, through a result and the rematch, until it is taken off', async () => {
  const [vera, ilya, relative] = rig().family;
  const { id } = await rig().startMatch('chess', {});
  const page = await rig().visit({ as: relative, screen: 'phone', language: 'en' });
  const ask = (who, match, route, body) => rig().api(who).post(`/matches/${match}/${route}`, body);
  await ask(vera, id, 'big-screen', { shared: true });
  // By the keyboard, since the lobby is still filling in above the link and may move it from under a click.
  await page.getByRole('link', { name: 'Vera – Ilya Chess' }).focus();
  await unshielded(page, 'all');
  await page.keyboard.press('Enter');
  await page.waitForURL(`**/tv/${id}`);
  await ask(vera, id, 'moves', { move: { from: 'e2', to: 'e4' }, moveCount: 0 });
  await holds(page, 'e4', 'white pawn');
  await ask(ilya, id, 'resign');
  await page.getByRole('dialog', { name: 'Vera won!' }).getByText('Ilya resigned.').waitFor();

  await ask(ilya, id, 'rematch');
  const next = (await ask(vera, id, 'rematch')).body.id;
  await page.waitForURL(`**/tv/${next}`);
  await statusLine(page, 'Ilya to move');
  await ask(ilya, next, 'big-screen', { shared: false });
  await page.getByRole('heading', { name: 'This match is not on the big screen' }).waitFor();
});

test('a result leaves the big screen when the host stops listing it, though no change says so', async () => {
  const [vera] = rig().family;
  const { id } = await rig().startMatch('chess', {});
  await rig().api(vera).post(`/matches/${id}/big-screen`, { shared: true });
  await rig().api(vera).post(`/matches/${id}/resign`);
  const deafStream = `window.EventSource = class extends EventTarget {
    constructor() { super(); setInterval(() => this.dispatchEvent(new Event('ping')), 100); }
    close() {}
  }`;
  const page = await rig().visit({ path: `/games/tv/${id}`, script: deafStream, fakeClock: true });
  await statusLine(page, 'Vera resigned.');
  await page.clock.runFor(1000);
  await page.route('**/api/big-screen', (route) => route.fulfill({ json: { matches: [] } }));
  await page.clock.runFor(60_000);
  await page.getByRole('heading', { name: 'This match is not on the big screen' }).waitFor();
  expect(await page.locator('.table-status').count()).toBe(0);
});

test('a gamepad that is plugged in is read at once, with no wait for a timer', async () => {
  const page = await rig().visit({});
  await page.getByRole('link', { name: 'Play Dots' }).waitFor();
  const reads = await page.evaluate(() => {
    let count = 0;
    navigator.getGamepads = () => (count++, []);
    dispatchEvent(new Event('gamepadconnected'));
    return count;
  });
  expect(reads).toBe(1);
});

test('two gamepads each move their own side, with a cursor of their own, and one alone moves both', async () => {
  const page = await rig().visit({ path: '/games/gomoku', pad: true });
  await startGame(page, 'Two here');
  const cursor = () => page.evaluate(() => document.activeElement.dataset.target);
  const cursorAt = (id) => page.locator(`[data-target="${id}"]:focus`).waitFor({ state: 'attached' });
  const mark = (seat, name) => page.locator(`[data-seat="${seat}"]`).getByRole('img', { name }).waitFor();
  async function play(slot, id, next) {
    await takePad(page, slot);
    await padTarget(page, id);
    await statusLine(page, `${next} to move`);
  }
  async function isIgnored(slot) {
    const before = [await cursor(), await page.locator('.comms-log p').count()];
    await takePad(page, slot);
    await pressPad(page, 'down', 'A', 'B');
    expect([await cursor(), await page.locator('.comms-log p').count()]).toEqual(before);
  }

  await takePad(page, 0);
  await play(1, '6,7', 'White');
  await mark(0, 'Gamepad 2');
  await mark(1, 'Press a button');
  await isIgnored(1);
  await play(0, '8,6', 'Black');
  await mark(1, 'Gamepad 1');
  await cursorAt('6,7');
  await isIgnored(0);
  await play(1, '6,8', 'White');
  await cursorAt('8,6');

  await unplugPad(page, 0);
  await play(1, '8,7', 'Black');
  await takePad(page, 3);
  await isIgnored(3);
  await play(1, '7,8', 'White');
  await cursorAt('8,7');
  await play(3, '9,7', 'Black');
  await mark(1, 'Gamepad 4');

  await fromMenu(page, 'Let any gamepad move');
  await play(3, '9,8', 'White');
});
