import { expect, test } from '@jest/globals';
import { withoutOverrides } from '../../engine/core/plain-text.js';
import { CAPTURE } from '../../host/testing/matches.js';
import { AWKWARD_TEXTS } from '../../host/testing/texts.js';
import { button, clickTarget, resignHere, startGame, statusLine } from './testing/play.js';
import { useRig } from './testing/suite.js';

const NAME = '\u2069\u202e<b>"{{name}}"</b> $t(x) 🇮🇷 مریم';
const rig = useRig({ env: { DEV_USER: `vera:${NAME}:admin:en:system` } });

const told = (page, text) => page.getByText(text).first().waitFor({ state: 'attached' });

test('with storage full, a game is played to its end, the page says so, and the host gets the result', async () => {
  const script = `for (let size = 2 ** 22, key = 0; size >= 1; )
    try { localStorage['filler' + key++] = 'x'.repeat(size); } catch { size >>= 1; }`;
  const page = await rig().visit({ path: '/games/dots', script });
  await told(page, 'will not save anything');
  await startGame(page, 'Two here');
  await clickTarget(page, '3,3');
  const sent = await resignHere(page);
  expect(sent.status()).toBe(201);
});

test('damaged progress and an unknown time zone on the device do not stop a puzzle from opening', async () => {
  const script = `if (origin !== 'null') localStorage['isputnik-games:host-zone'] ??= 'Mars/Olympus';
    if (origin !== 'null') localStorage['isputnik-games:member:vera:puzzles:crossmath:progress'] ??= '{"rating":1,"rated":1,"solves":[null]}'`;
  const page = await rig().visit({ path: '/games/crossmath', script });
  await page.locator('[data-target]').first().waitFor({ state: 'attached' });
});

test('a browser that offers WebGL and then refuses it gets the Canvas renderer', async () => {
  const script = `{
    const { getContext } = HTMLCanvasElement.prototype;
    let offers = 1;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind.includes('webgl') ? (offers-- > 0 ? {} : null) : getContext.call(this, kind, ...rest);
    };
  }`;
  const page = await rig().visit({ path: '/games/dots', script });
  await startGame(page, 'Two here');
  await clickTarget(page, '3,3');
  await statusLine(page, 'Red to move');
  expect(await page.evaluate('document.querySelector(".stage canvas").getContext("2d") !== null')).toBe(true);
});

test('a hint and a review whose workers crash say so, and work at the next try', async () => {
  const page = await rig().visit({ path: '/games/dots' });
  const crash = (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'onmessage = () => null.crash' });
  for (const worker of ['computer', 'review'])
    await page.context().route(`**/${worker}.worker*`, crash, { times: 1 });
  await startGame(page, 'Computer');
  await button(page, 'Hint').click();
  await told(page, 'No hint could be found');
  await button(page, 'Hint').click();
  await page.locator('[data-target][aria-label*="uggested"]').waitFor({ state: 'attached' });

  const record = {
    key: 'to-be-reviewed',
    game: 'dots',
    options: { size: 10, targetCaptures: 1 },
    moves: CAPTURE,
  };
  const ending = {
    mode: 'local',
    seed: 1,
    ending: null,
    assisted: false,
    finishedAt: '2026-01-02T03:04:05.000Z',
  };
  await rig()
    .api(rig().family[0])
    .post('/records', { ...record, ...ending });
  await page.goto(`${rig().host.origin}/games/dots/replay/${record.key}`);
  await button(page, 'Review').click();
  await told(page, 'The review broke off');
  await button(page, 'Review').click();
  await button(page, 'Review').click();
  await page.locator('.verdict').waitFor();
  expect(
    rig()
      .problems.splice(0)
      .filter((problem) => !problem.includes('crash')),
  ).toEqual([]);
});

test.each(['index', 'en'])(
  'without its %s script, the page says so and offers another try',
  async (script) => {
    const page = await rig().visit({ path: 'about:blank' });
    // One load may ask for a script twice: ahead of time, and when it is needed.
    let loads = 0;
    page.on('request', (request) => request.isNavigationRequest() && loads++);
    await page.route(`**/${script}-*.js`, (route) => (loads > 1 ? route.continue() : route.abort()));
    await page.goto(`${rig().host.origin}/games/`);
    await page.evaluate(() => document.getAnimations().forEach((waiting) => waiting.finish()));
    await page.getByRole('link', { name: 'The games have not loaded. Try again' }).click();
    await page.getByRole('link', { name: 'Play Dots' }).waitFor();
    expect(await page.locator('#unloaded').count()).toBe(0);
  },
);

/** Where on the screen a piece of an element's text begins. */
const leftOf = (locator, piece) =>
  locator.evaluate((element, piece) => {
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const start = texts.currentNode.data.indexOf(piece);
      if (start < 0) continue;
      const range = new Range();
      range.setStart(texts.currentNode, start);
      range.setEnd(texts.currentNode, start + piece.length);
      return range.getBoundingClientRect().x;
    }
  }, piece);

test('awkward names and chat stay text, and the words around them keep their order', async () => {
  const [vera, opponent] = rig().family;
  const { body } = await rig()
    .api(vera)
    .post('/matches', { game: 'dots', options: { size: 10 }, opponent });
  const page = await rig().visit({ path: `/games/dots/m/${body.id}`, as: opponent, language: 'en' });
  const heading = page.locator('.board-card h2');
  expect(await heading.textContent()).toBe(`\u2068${withoutOverrides(NAME)}\u2069 invites you to play`);
  expect(await leftOf(heading, 'inv')).toBeLessThan(await leftOf(heading, 'ites'));

  const match = await rig().startMatch('dots', { size: 10 });
  await page.goto(rig().host.origin + match.path);
  await statusLine(page, 'to move');
  for (const { typed: text } of AWKWARD_TEXTS)
    await rig().api(vera).post(`/matches/${match.id}/messages`, { text });
  const said = page.locator('.comms-log .said bdi:last-child');
  await said.nth(AWKWARD_TEXTS.length - 1).waitFor();
  expect(await said.allTextContents()).toEqual(AWKWARD_TEXTS.map(({ written }) => written));
  expect(await page.locator('.comms-log :not(p, bdi)').count()).toBe(0);
});

test('a sound file that failed to load is asked for again by the next game', async () => {
  const page = await rig().visit({ language: 'en' });
  const isTableSound = (url) => /table[^/]*\.flac/.test(String(url));
  await page.route(isTableSound, (route) => route.fulfill({ status: 502 }), { times: 1 });
  const statuses = [];
  for (const game of ['Dots', 'Gomoku']) {
    const answer = page.waitForResponse((response) => isTableSound(response.url()));
    await page.getByRole('link', { name: `Play ${game}` }).click();
    statuses.push((await answer).status());
    await page.goBack();
  }
  expect(statuses).toEqual([502, 200]);
});

test('a browser that is too old is told so in each language, and starts nothing', async () => {
  const page = await rig().visit({ path: 'about:blank' });
  await page.route('**/games/', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replace(':has(', ':unheard-of(') });
  });
  await page.goto(`${rig().host.origin}/games/`);
  expect((await page.locator('body').innerText()).split(/\n+/)).toEqual(
    ['too old', 'قدیمی', 'слишком стар'].map((words) => expect.stringMatching(`${words}.*Chrome \\d+`)),
  );
  expect(await page.evaluate(() => document.body.translate)).toBe(false);
});
