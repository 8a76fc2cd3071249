import { describe, expect, test } from '@jest/globals';
import { greysOf, pixelsIn } from './testing/pixels.js';
import {
  button,
  centreOn,
  clickTarget,
  dialogButton,
  enabledTarget,
  resignHere,
  startGame,
  statusLine,
  target,
} from './testing/play.js';
import { useRig } from './testing/suite.js';

const outbox = (page) =>
  page.evaluate(`Object.keys(localStorage).filter((key) => key.includes(':outbox:')).length`);

/** Waits until the screen itself shows Blue's ink on a point. */
async function seeBlueDot(page, id) {
  const { x, y } = await centreOn(target(page, id));
  const deadline = Date.now() + 45_000;
  for (;;) {
    const [red, , blue] = await pixelsIn(page, { x, y, width: 1, height: 1 }, 1);
    if (red < 90 && blue > 130) return;
    if (Date.now() > deadline) throw new Error(`There is no blue dot on ${id}.`);
  }
}

describe('on a bad day', () => {
  const rig = useRig();

  test('each member has a save of their own, and a damaged one is set aside', async () => {
    const page = await rig().visit({ path: '/games/dots' });
    const become = async (id) => {
      await page.context().addCookies([{ name: 'isputnik_dev_user', value: id, url: rig().host.origin }]);
      await page.reload();
    };
    await startGame(page, 'Two here');
    await clickTarget(page, '3,3');
    await become('ilya');
    await dialogButton(page, 'Start').waitFor();
    await become('vera');
    await statusLine(page, 'Red to move');

    // With the host's copy in reach, the game would simply come back.
    await page.route('**/api/saves', (route) => route.abort());
    await page.goto(`${rig().host.origin}/games/api/health`);
    const key = await page.evaluate(() =>
      Object.keys(localStorage).find((name) => name.includes('vera:shelf:')),
    );
    await page.evaluate((key) => (localStorage[key] = localStorage[key].slice(0, 90)), key);
    await page.goto(`${rig().host.origin}/games/dots`);
    await page.getByRole('dialog').getByText('could not be read').first().waitFor();
    expect(
      await page.evaluate((key) => localStorage[key].length, key.replace(':shelf', ':damaged-save')),
    ).toBe(90);
    await startGame(page);
  });

  test('with storage blocked, a game still plays and the page says so', async () => {
    const script = `Object.defineProperty(window, 'localStorage', { get() { throw new Error('Blocked'); } })`;
    const page = await rig().visit({ path: '/games/dots', script });
    // The toast may be gone before a slow machine looks, but its announcement stays.
    await page.getByText('will not save anything').first().waitFor({ state: 'attached' });
    await startGame(page, 'Two here');
    await clickTarget(page, '3,3');
    await seeBlueDot(page, '3,3');
  });

  test('a result waits in the outbox through refusals that are not about it', async () => {
    const page = await rig().visit({ path: '/games/dots' });
    await startGame(page, 'Two here');
    await page.route('**/api/records', (route) => route.fulfill({ status: 403, json: { error: 'CSRF' } }), {
      times: 1,
    });
    await resignHere(page);
    expect(await outbox(page)).toBe(1);
    const [resent] = await Promise.all([page.waitForResponse('**/api/records'), page.reload()]);
    expect(resent.status()).toBe(201);
    await statusLine(page, 'Red won!');
    expect(await outbox(page)).toBe(0);
  });

  test('a computer whose worker fails says so, and plays after a retry', async () => {
    const page = await rig().visit({ path: '/games/dots' });
    await page.context().route('**/computer.worker*', (route) => route.abort(), { times: 1 });
    await startGame(page, 'Computer');
    await clickTarget(page, '3,3');
    await statusLine(page, 'The computer got stuck.');
    await button(page, 'Try again').click();
    await statusLine(page, 'Your move');
  });

  test('a Master that was never fetched says that it needs the network, and plays once there is one', async () => {
    const page = await rig().visit({ path: '/games/dots' });
    await startGame(page, 'Master');
    await page.context().route('**/*-weights-*', (route) => route.abort(), { times: 1 });
    await page.evaluate(() => Object.defineProperty(navigator, 'onLine', { value: false }));
    await clickTarget(page, '3,3');
    await statusLine(page, 'needs the network once');
    await button(page, 'Try again').click();
    await statusLine(page, 'Your move');
  });

  test('a page whose script is gone reloads once, and then says what happened', async () => {
    const page = await rig().visit();
    let loads = 0;
    page.on('load', () => loads++);
    await page.route('**/table-*.js', (route) => route.fulfill({ status: 404 }));
    await page.getByRole('link', { name: 'Play Dots' }).click();
    await page.getByRole('heading', { name: 'We lost the signal' }).waitFor();
    await page.getByText('Part of the page did not arrive').waitFor();
    expect(loads).toBe(1);
    await page.unroute('**/table-*.js');
    await button(page, 'Try again').click();
    await startGame(page);
  });

  test('a lobby whose dialog is gone reloads once, and after that its button still answers', async () => {
    const page = await rig().visit();
    await page.route('**/table-*.js', (route) => route.fulfill({ status: 404 }));
    const invite = page.locator('[data-game="dots"] button');
    await Promise.all([page.waitForEvent('load'), invite.click()]);
    for (const attempt of [0, 1]) {
      await invite.click();
      await page.locator('[data-announcer] p').nth(attempt).waitFor({ state: 'attached' });
    }
  });

  test('a computer whose script is gone reloads the page when a retry fails, and the game goes on', async () => {
    const page = await rig().visit({ path: '/games/dots' });
    await page
      .context()
      .route('**/computer.worker*', (route) => route.fulfill({ status: 404 }), { times: 2 });
    await startGame(page, 'Computer');
    await clickTarget(page, '3,3');
    await Promise.all([page.waitForEvent('load'), button(page, 'Try again').click()]);
    await statusLine(page, 'Your move');
    await seeBlueDot(page, '3,3');
  });

  test('a proxy’s 500 shows as being offline, until the stream is heard again', async () => {
    const match = await rig().startMatch('dots', { size: 10 });
    const page = await rig().visit({ path: match.path });
    await statusLine(page, 'Your move');
    const down = { status: 500, json: { error: 'Internal Server Error' } };
    await page.route('**/api/matches/**', (route) => route.fulfill(down));
    await page.route('**/api/summary', (route) => route.fulfill(down));
    await button(page, 'Resign').click();
    await dialogButton(page, 'Resign').click();
    await page.locator('.offline-note b').waitFor();
    await page.unrouteAll();
    await rig().startMatch('dots', { size: 10 });
    await page.locator('.offline-note b').waitFor({ state: 'detached' });
  });

  test('a result that the host takes a minute to check is waited for', async () => {
    const page = await rig().visit({ path: '/games/dots', fakeClock: true });
    await startGame(page, 'Two here');
    await page.route('**/api/records', (route) =>
      page.clock.fastForward(60_000).then(() => route.continue()),
    );
    const failed = [];
    page.on('requestfailed', (request) => failed.push(new URL(request.url()).pathname));
    await resignHere(page);
    expect(failed).not.toContain('/games/api/records');
  });

  test('a timed game whose tab opens unseen keeps its clock still', async () => {
    const page = await rig().visit({ path: '/games/chess', fakeClock: true });
    await startGame(page, 'Two here', '10 min');
    for (const square of ['e2', 'e4', 'e7', 'e5']) await clickTarget(page, square);
    await statusLine(page, 'White to move');
    await page.addInitScript(
      `window.unseen = true; Object.defineProperty(document, 'hidden', { get: () => unseen })`,
    );
    await page.reload();
    await enabledTarget(page, 'd2');
    await page.clock.fastForward(3_600_000);
    await page.evaluate(`unseen = false; document.dispatchEvent(new Event('visibilitychange'))`);
    for (const square of ['d2', 'd4']) await clickTarget(page, square);
    await statusLine(page, 'Black to move');
  });
});

describe('with WebGL', () => {
  const rig = useRig({ webgl: true });
  const script = `window.frames3d = 0; window.contexts = new Set();
    const { clear } = WebGLRenderingContext.prototype;
    WebGLRenderingContext.prototype.clear = function (mask) { frames3d++; contexts.add(this); clear.call(this, mask); }`;
  const afterFrames = (page, count) =>
    page.evaluate(
      `(async () => { for (let frame = 0; frame < ${count}; frame++) await new Promise(requestAnimationFrame); return frames3d; })()`,
    );

  test('the board sleeps at rest, keeps one context, and outlives losing it, restored or not', async () => {
    const page = await rig().visit({ path: '/games/dots', script });
    await startGame(page, 'Two here');
    await clickTarget(page, '3,3');
    await seeBlueDot(page, '3,3');
    const drawn = await afterFrames(page, 4);
    expect(drawn).toBeGreaterThan(0);
    expect(await afterFrames(page, 10)).toBe(drawn);

    await page.getByRole('link', { name: 'All games' }).click();
    await page.getByRole('link', { name: 'Play Dots' }).click();
    await seeBlueDot(page, '3,3');
    expect(await page.evaluate('contexts.size')).toBe(1);

    await page.evaluate(`window.loser = [...contexts][0].getExtension('WEBGL_lose_context');
      new Promise((resolve) => {
        const canvas = document.querySelector('canvas');
        canvas.addEventListener('webglcontextlost', () => setTimeout(() => loser.restoreContext()), { once: true });
        canvas.addEventListener('webglcontextrestored', resolve);
        loser.loseContext();
      })`);
    await seeBlueDot(page, '3,3');

    await page.evaluate('loser.loseContext()');
    await page.waitForFunction(
      () => document.querySelector('canvas')?.getContext('2d') instanceof CanvasRenderingContext2D,
    );
    await clickTarget(page, '4,4');
    await clickTarget(page, '5,5');
    await seeBlueDot(page, '3,3');
    await seeBlueDot(page, '5,5');
  });

  test.each(['torpedo', 'crossmath'])(
    '%s is drawn again after a lost context that never returns',
    async (game) => {
      const page = await rig().visit({ path: `/games/${game}`, screen: 'tablet', script });
      await page.locator('[data-target]').first().waitFor({ state: 'attached' });
      await afterFrames(page, 3);
      const before = await greysOf(page.locator('.stage'));
      await page.evaluate(`[...contexts][0].getExtension('WEBGL_lose_context').loseContext()`);
      await page.waitForFunction(() => document.querySelector('canvas')?.getContext('2d'));
      await afterFrames(page, 6);
      const after = await greysOf(page.locator('.stage'));
      expect(Math.max(...before) - Math.min(...before)).toBeGreaterThan(40);
      expect(after.filter((grey, index) => Math.abs(grey - before[index]) > 25).length).toBeLessThan(20);
    },
  );
});
