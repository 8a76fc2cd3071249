// What real phones, remotes and home networks do, and a desktop on loopback never would.
import { expect, test } from '@jest/globals';
import { button, clickTarget, resignHere, startGame, statusLine, target } from './testing/play.js';
import { greysOf } from './testing/pixels.js';
import { useRig } from './testing/suite.js';

const rig = useRig();

test('without what only HTTPS offers, an online move and a local result both arrive', async () => {
  const script = `delete Crypto.prototype.randomUUID; delete Crypto.prototype.subtle;
    for (const name of ['clipboard', 'locks', 'serviceWorker', 'wakeLock', 'setAppBadge', 'share', 'storage'])
      delete Navigator.prototype[name];
    Object.defineProperty(window, 'isSecureContext', { value: false });`;
  const match = await rig().startMatch('dots', { size: 10 });
  const page = await rig().visit({ path: match.path, script, offline: true });
  const [moved] = await Promise.all([page.waitForResponse('**/moves'), clickTarget(page, '3,3')]);
  expect(moved.ok()).toBe(true);

  await page.goto(`${rig().host.origin}/games/gomoku`);
  await startGame(page, 'Two here');
  const sent = await resignHere(page);
  expect(sent.status()).toBe(201);
});

test('every gesture revives sound that has been interrupted', async () => {
  const script = `window.AudioContext = class extends AudioContext {
    constructor() { super(); window.audio = this; } }`;
  const page = await rig().visit({ path: '/games/dots', script });
  await startGame(page, 'Two here');
  await page.waitForFunction(() => window.audio);
  for (const point of ['3,3', '4,4', '5,5']) {
    await page.evaluate(() => window.audio.suspend());
    await clickTarget(page, point);
    await page.waitForFunction(() => window.audio.state === 'running');
  }
});

test('the computer answers in a tab that is given no frames', async () => {
  const page = await rig().visit({ path: '/games/gomoku', motion: true });
  await startGame(page, 'Computer');
  await clickTarget(page, '7,7');
  await page.evaluate(() => {
    window.requestAnimationFrame = () => 0;
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await page.locator('.comms-log .far').waitFor({ state: 'attached' });
  await statusLine(page, 'Your move');
});

test('a remote that sends nothing but numbers is heard', async () => {
  const page = await rig().visit({ path: '/games/dots' });
  await startGame(page, 'Two here');
  await page.evaluate(() => dispatchEvent(Object.assign(new Event('keydown'), { keyCode: 10009 })));
  await page.getByRole('dialog').waitFor();
});

test.each([
  ['sputnik', 'Enter'],
  ['torpedo', 'ArrowUp'],
])('%s pauses by %s, when the focus goes, and for a step back in history', async (game, key) => {
  const page = await rig().visit();
  const paused = (isPaused) => page.locator(`[data-mode="playing"][data-paused="${isPaused}"]`).waitFor();
  const enter = () => page.locator(`[data-game="${game}"] a`).first().click();
  await enter();
  await page.locator('[data-target^="start-"]:focus').waitFor({ state: 'attached' });
  await page.keyboard.press('Enter');
  for (const pause of [
    () => page.keyboard.press(key),
    () => page.evaluate(() => dispatchEvent(new Event('blur'))),
    () => page.goBack().then(enter),
  ]) {
    await paused(false);
    await pause();
    await paused(true);
    await page.locator('[data-target="pause"]:focus').waitFor({ state: 'attached' });
    await page.keyboard.press('Enter');
  }
});

test('Backspace is Back in a puzzle, where there is nothing to erase', async () => {
  const page = await rig().visit({ path: '/games/crossmath' });
  await page.locator('[data-target^="tile"]').first().focus();
  await page.keyboard.press('Backspace');
  await page.getByRole('dialog').waitFor();
});

test('a puzzle page whose set is gone reloads once, and opens', async () => {
  const page = await rig().visit({ path: 'about:blank' });
  await page.route(/\.json$/, (route) => route.fulfill({ status: 404 }), { times: 1 });
  await page.goto(`${rig().host.origin}/games/crossmath`, { waitUntil: 'commit' });
  await page.locator('[data-target]').first().waitFor({ state: 'attached' });
  expect(await page.evaluate(() => performance.getEntriesByType('navigation')[0].type)).toBe('reload');
});

test('eight tabs share a browser’s six connections, and a hidden one reads only the summary, once a minute', async () => {
  const script = `window.unseen = false; Object.defineProperty(document, 'hidden', { get: () => unseen })`;
  const match = await rig().startMatch('dots', { size: 10 });
  let page = await rig().visit({ path: 'about:blank', script, fakeClock: true });
  const context = page.context();
  for (let tab = 1; tab <= 8; tab++) {
    await Promise.all([
      page.waitForResponse('**/stream'),
      page.goto(rig().host.origin + (tab === 1 || tab === 8 ? match.path : '/games/')),
    ]);
    if (tab === 8) break;
    await page.evaluate(`unseen = true; document.dispatchEvent(new Event('visibilitychange'))`);
    page = await context.newPage();
  }
  const [moved] = await Promise.all([page.waitForResponse('**/moves'), clickTarget(page, '3,3')]);
  expect(moved.ok()).toBe(true);
  // Until the answer has been read, the move is in the outbox that all the tabs share.
  while (await page.evaluate(() => Object.keys(localStorage).some((key) => key.includes('outbox:'))));

  const [hidden] = context.pages();
  const asked = [];
  hidden.on('request', (request) => asked.push(new URL(request.url()).pathname));
  await Promise.all([hidden.waitForResponse('**/summary'), context.clock.fastForward(60_000)]);
  expect(asked.filter((path) => path.includes('/api/'))).toEqual(['/games/api/summary']);
});

test('a stream that falls silent is opened again, and the move that it missed is fetched', async () => {
  // The first stream is heard once, and then never again, as behind a router that has forgotten it.
  const script = `{
    const Real = EventSource;
    window.EventSource = class extends EventTarget {
      constructor() { super(); window.EventSource = Real; setTimeout(() => this.dispatchEvent(new Event('ping'))); }
      close() {}
    };
  }`;
  const match = await rig().startMatch('dots', { size: 10 });
  const [first, second] = rig().family;
  const page = await rig().visit({ path: match.path, as: second, language: 'en', script, fakeClock: true });
  await statusLine(page, 'to move');
  await rig()
    .api(first)
    .post(`/matches/${match.id}/moves`, { move: { x: 3, y: 3 }, moveCount: 0 });
  const reopened = page.waitForResponse('**/stream');
  await page.clock.fastForward(46_000);
  await statusLine(page, 'Your move');
  expect((await reopened).ok()).toBe(true);
});

test.each([
  ['dots', ['3,3', '6,6'], true],
  ['gomoku', ['3,3', '6,6'], true],
  ['checkers', ['c3', 'f6'], false],
  ['chess', ['b2', 'g7'], false],
])('the sides of %s are told apart without colour', async (game, places, startsEmpty) => {
  const page = await rig().visit({ path: `/games/${game}` });
  await startGame(page, 'Two here');
  // The third move takes the mark of the last one elsewhere.
  if (startsEmpty) for (const place of [...places, '8,1']) await clickTarget(page, place);
  const [one, other] = [await greysOf(target(page, places[0])), await greysOf(target(page, places[1]))];
  const unlike = one.filter((grey, index) => Math.abs(grey - other[index]) > 80);
  expect(unlike.length / one.length).toBeGreaterThan(0.05);
});

test.each(['sputnik', 'torpedo', 'crossmath', 'angles'])(
  '%s fills a phone that is turned, with every target',
  async (game) => {
    const page = await rig().visit({ path: `/games/${game}`, screen: 'phone' });
    const targets = page.locator('[data-target]');
    const ids = () => targets.evaluateAll((all) => all.map(({ dataset }) => dataset.target).sort());
    await targets.first().waitFor({ state: 'attached' });
    const upright = await ids();
    await page.setViewportSize({ width: 844, height: 390 });
    await page.waitForFunction(() => {
      const canvas = document.querySelector('.stage canvas');
      const fits = (element) => {
        const { left, top, right, bottom } = element.getBoundingClientRect();
        return left >= -1 && top >= -1 && right <= innerWidth + 1 && bottom <= innerHeight + 1;
      };
      const isSharp = Math.abs(canvas.width - canvas.closest('.stage').clientWidth * devicePixelRatio) <= 2;
      return isSharp && [canvas, ...document.querySelectorAll('[data-target]')].every(fits);
    });
    expect(await ids()).toEqual(upright);
  },
);

test('a hint that moves the focus is not announced as well', async () => {
  const page = await rig().visit({ path: '/games/dots' });
  await startGame(page, 'Computer');
  await page.context().route('**/computer.worker*', (route) =>
    target(page, '0,0')
      .focus()
      .then(() => route.continue()),
  );
  await button(page, 'Hint').click();
  const suggested = page.locator('[data-target][aria-label*="uggested"]:focus');
  await suggested.waitFor({ state: 'attached' });
  expect(await page.locator('[data-announcer]').textContent()).not.toContain(
    await suggested.getAttribute('aria-label'),
  );
});
