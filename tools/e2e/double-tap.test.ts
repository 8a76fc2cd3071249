import { expect, test } from '@jest/globals';
import { leap } from './testing/clock.js';
import { unshielded } from './testing/patience.js';
import { button, centreOn, enabledTarget, startGame, target } from './testing/play.js';
import { useRig } from './testing/suite.js';

const rig = useRig();

/** Runs in the page: lists in `pressed` each press that reaches a control or the board. */
const COUNT_PRESSES = `window.pressed = [];
  document.addEventListener('click', ({ target }) => {
    const control = target.closest('a, button, summary, dialog');
    if (control) pressed.push(control.getAttribute('aria-label') ?? control.textContent);
  }, true);
  document.addEventListener('pointerdown', ({ target }) => target.closest('.stage') && pressed.push('the board'), true);`;

const open = (visit) => rig().visit({ screen: 'phone', hasty: true, script: COUNT_PRESSES, ...visit });
const pressed = (page) => page.evaluate('pressed.splice(0)');

/** Both taps are sent at once, so that a slow machine cannot stretch the gap. Resolves to where the control first lay. */
async function doubleTap(page, control) {
  const top = await control.evaluate((element) => {
    element.scrollIntoView({ block: 'center' });
    return element.getBoundingClientRect().top;
  });
  await unshielded(page, 'all');
  const point = await centreOn(control);
  const device = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) => device.send('Input.dispatchTouchEvent', { type, touchPoints });
  await Promise.all([0, 1].flatMap(() => [touch('touchStart', [point]), touch('touchEnd', [])]));
  await device.detach();
  await unshielded(page, 'all');
  return top;
}

/** Runs in the page: what would take a press on an element, at the moment when it appears. */
const takerOnArrival = (selector) =>
  new Promise((resolve) =>
    new MutationObserver(() => {
      const box = document.querySelector(selector)?.getBoundingClientRect();
      if (box) resolve(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2).className);
    }).observe(document.body, { childList: true, subtree: true }),
  );

test('Decline takes one invitation by finger, mouse or key, and the next is guarded as it moves up', async () => {
  const [vera, sender] = rig().family;
  const invite = () => rig().api(sender).post('/matches', { game: 'gomoku', options: {}, opponent: vera });
  for (let count = 0; count < 4; count++) await invite();
  const page = await open({});
  const decline = button(page, 'Decline');
  const leaves = (count) => decline.nth(count).waitFor({ state: 'detached' });
  await decline.nth(3).waitFor();

  await doubleTap(page, decline.first());
  await leaves(3);
  await decline.first().dblclick();
  await leaves(2);
  await unshielded(page, 'all');
  await decline.first().focus();
  await Promise.all([page.keyboard.press('Enter'), page.keyboard.press('Enter')]);
  await leaves(1);
  expect(await pressed(page)).toEqual(['Decline', 'Decline', 'Decline']);
});

test('a press counts on a control that a late font or picture has moved', async () => {
  const page = await open({});
  await page.locator('.top-bar .person').click();
  await page.getByRole('group', { name: 'Play as' }).waitFor();
  const entry = page.getByRole('dialog').getByRole('button', { name: 'Notices' });
  // A style, unlike new content, moves things without the page being told.
  await page.locator('.person-menu').evaluate((menu) => (menu.style.translate = '0 -3.5rem'));
  await unshielded(page, 'all');
  const { x, y } = await centreOn(entry);
  await pressed(page);
  await page.mouse.click(x, y);
  expect(await pressed(page)).toEqual(['Notices']);
});

/** Runs in the page: a clock ticks as a menu scrolls by one entry. Resolves to the shields that this raises. */
async function scrollAtATick(entry) {
  const step = entry.offsetTop - entry.previousElementSibling.offsetTop;
  const list = entry.closest('.dialog-body');
  document.querySelector('.game-bar h1').append('.');
  list.scrollBy(0, step);
  await new Promise((scrolled) => list.addEventListener('scroll', scrolled));
  const look = document.body.getAnimations().find(({ id }) => id === 'look');
  if (look) await new Promise((looked) => look.addEventListener('cancel', looked));
  return document.querySelectorAll('.shield').length;
}

test('scrolling raises no shield, even while something else on the page changes', async () => {
  const page = await rig().visit({ path: '/games/chess', screen: 'phone' });
  await startGame(page, 'Two here');
  await button(page, 'Menu').tap();
  await page.setViewportSize({ width: 390, height: 400 });
  const entry = page.locator('.menu-list > button').nth(2);
  await entry.waitFor();
  await unshielded(page, 'all');
  expect(await entry.evaluate(scrollAtATick)).toBe(0);
});

/** Runs in the page: new content pushes one entry of the menu onto the next, and a press lands there. */
async function pressOnShifted(entry, beforeTheFrame) {
  const before = entry.previousElementSibling;
  const [from, { x, y, width, height }] = [before, entry].map((each) => each.getBoundingClientRect());
  const point = { clientX: x + width / 2, clientY: y + height / 2 };
  const menu = entry.parentElement;
  menu.style.translate = `${x - from.x}px ${y - from.y}px`;
  menu.append(' ');
  await (beforeTheFrame ||
    new Promise((resolve) =>
      new MutationObserver(resolve).observe(menu.closest('dialog'), { childList: true }),
    ));
  const top = document.elementFromPoint(point.clientX, point.clientY);
  for (const type of ['pointerdown', 'pointerup', 'click'])
    top.dispatchEvent(new PointerEvent(type, { ...point, bubbles: true, cancelable: true, detail: 1 }));
  return before.contains(top) ? 'the entry' : top.className;
}

test.each([
  ['before the next frame', true, 'the entry'],
  ['once it is drawn', false, 'shield'],
])('a control that new content has shifted takes no press %s', async (_, beforeTheFrame, taker) => {
  const page = await open({});
  await page.locator('.top-bar .person').click();
  await page.getByRole('group', { name: 'Play as' }).waitFor();
  const entry = page.getByRole('dialog').getByRole('button', { name: 'Notices' });
  await page.waitForFunction(() => document.getAnimations().length === 0);
  await pressed(page);
  expect(await entry.evaluate(pressOnShifted, beforeTheFrame)).toBe(taker);
  expect(await pressed(page)).toEqual([]);
});

test('on the canvas, Ready stays pressed', async () => {
  const { path } = await rig().startMatch('starbattle', { fleet: 'small' });
  const page = await open({ path, as: rig().family[1] });
  await enabledTarget(page, 'random');
  await doubleTap(page, target(page, 'random'));
  await doubleTap(page, target(page, 'ready'));
  expect(await target(page, 'ready').getAttribute('aria-label')).toBe('Waiting…');
});

test('a hint is spent once, while the arrows step as fast as they are tapped', async () => {
  const page = await open({ path: '/games/crossmath?puzzle=easy-1' });
  await enabledTarget(page, '1,0');
  await doubleTap(page, page.locator('.puzzle-nav .bare').nth(1));
  await page.locator('[data-puzzle="easy-3"] [data-target]').first().waitFor({ state: 'attached' });
  await pressed(page);
  await doubleTap(page, button(page, 'Hint'));
  expect(await pressed(page)).toEqual(['Hint']);
});

test('the card that ends an arcade run takes no tap that was meant for the game', async () => {
  const page = await open({ path: '/games/sputnik', fakeClock: true });
  await enabledTarget(page, 'start-B');
  await doubleTap(page, target(page, 'start-B'));
  const taker = page.evaluate(takerOnArrival, '.run-result .primary');
  while ((await page.locator('.run-result').count()) === 0) await leap(page, 1000);
  expect(await taker).toBe('shield');
});

/** Runs in the page: marks the first control in sight that has not had its turn, and describes it. */
function nextControl([selector, done]) {
  document.querySelector('[data-next]')?.removeAttribute('data-next');
  const labelOf = (control) => control.getAttribute('aria-label') ?? control.textContent;
  const control = [...document.querySelectorAll(selector)].find(
    (each) =>
      each.matches('a, button:not([data-target])') &&
      each.checkVisibility({ visibilityProperty: true }) &&
      !done.includes(labelOf(each)),
  );
  control?.setAttribute('data-next', '');
  return control && { label: labelOf(control), repeats: control.closest('[data-repeats]') !== null };
}

/** Double-taps each control, and comes back from wherever it led. It waits for those `expected`, which may come late. */
async function doubleTapEach(page, selector, ready, expected) {
  const [home, done, missed] = [page.url(), [], []];
  for (;;) {
    await page.locator(ready).first().waitFor({ state: 'attached' });
    const next = expected.every((label) => done.includes(label))
      ? await page.evaluate(nextControl, [selector, done])
      : await (await page.waitForFunction(nextControl, [selector, done])).jsonValue();
    if (!next) return;
    const top = await doubleTap(page, page.locator('[data-next]'));
    const presses = await pressed(page);
    // A page that is still filling in may move the control away a few times. Any other miss gets one more try.
    const hasMoved =
      top !== (await page.evaluate(`document.querySelector('[data-next]')?.getBoundingClientRect().top`));
    const misses = missed.filter((label) => label === next.label).length;
    const isMiss = presses[0] !== next.label && misses < (hasMoved ? 4 : 1);
    const effects = next.repeats ? [...new Set(presses)] : presses;
    if (!isMiss) expect([next.label, effects]).toEqual([next.label, [expect.any(String)]]);
    (isMiss ? missed : done).push(next.label);
    if (page.url() !== home) await page.goBack();
    else if (await page.locator('dialog[open]').isVisible()) await page.keyboard.press('Escape');
  }
}

test('no control of the lobby, the table or the result has a second effect', async () => {
  const [vera, ilya] = rig().family;
  const { id, path } = await rig().startMatch('gomoku', {});
  for (const [moveCount, player] of [vera, ilya].entries())
    await rig()
      .api(player)
      .post(`/matches/${id}/moves`, { move: { x: 7, y: 7 + moveCount }, moveCount });
  await rig()
    .api(vera)
    .post('/matches', { game: 'dots', options: { size: 10 }, opponent: ilya });

  const page = await open({});
  // The games' tiles are all alike, and that of checkers has every kind of line.
  const ofLobby = 'body *:not([data-game]:not([data-game="checkers"]) *)';
  await doubleTapEach(page, ofLobby, '.match-row', ['Withdraw', 'Play Checkers']);

  await page.goto(new URL(path, page.url()).href);
  await doubleTapEach(page, '.game-page *', '[data-phase="playing"] [data-target]', [
    'Menu',
    'Resign',
    'Previous move',
  ]);

  await rig().api(ilya).post(`/matches/${id}/resign`);
  await doubleTapEach(page, '.result *', '.result button', ['Rematch']);
});
