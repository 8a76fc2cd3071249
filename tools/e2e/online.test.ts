import { expect, test } from '@jest/globals';
import {
  announced,
  button,
  clickTarget,
  dialogButton,
  enabledTarget,
  statusLine,
  target,
} from './testing/play.js';
import { useRig } from './testing/suite.js';

const rig = useRig();
const NO_STREAM = 'window.EventSource = class extends EventTarget { close() {} }';
const setHidden = (page, hidden) =>
  page.evaluate(`Object.defineProperty(document, 'hidden', { value: ${hidden}, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'))`);

async function seated(script = undefined, visit = {}) {
  const { id, path } = await rig().startMatch('dots', { size: 10 });
  const [vera, ilya] = rig().family;
  const page = await rig().visit({ path, script, ...visit });
  await enabledTarget(page, '0,0');
  const other = (route, body) => rig().api(ilya).post(`/matches/${id}/${route}`, body);
  const stored = async () => (await rig().api(vera).get(`/matches/${id}`)).body;
  return { page, other, stored };
}

test('a takeback returns to the asker’s move after a reply, and an offer outlives the page', async () => {
  const { page, other, stored } = await seated();
  await Promise.all([page.waitForResponse('**/moves'), clickTarget(page, '1,1')]);
  await other('moves', { move: { x: 2, y: 2 }, moveCount: 1 });
  await statusLine(page, 'Your move');
  await button(page, 'Take back').click();
  await page.getByText('You asked to take your move back').waitFor();
  await other('takeback', { action: 'accept' });
  await enabledTarget(page, '1,1');
  await enabledTarget(page, '2,2');

  await other('draw', { action: 'offer' });
  await page.reload();
  await page.getByText('Ilya offers to end now').waitFor();
  await button(page, 'Accept').click();
  await page.getByRole('heading', { name: 'It’s a draw' }).waitFor();
  expect(await stored()).toMatchObject({ moveCount: 0, finishReason: 'agreed' });
});

test('a move whose answer is lost is sent again, shown as offline meanwhile, and played once', async () => {
  const { page, stored } = await seated(NO_STREAM);
  await page.route('**/api/matches/*', (route) => route.abort());
  await page.route('**/moves', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  const lost = page.waitForEvent('requestfailed', (request) => request.url().endsWith('/moves'));
  await Promise.all([lost, clickTarget(page, '1,1')]);
  await page.getByText('No connection').waitFor();
  await page.unroute('**/api/matches/*');
  await statusLine(page, 'Ilya to move');
  await page.getByText('No connection').waitFor({ state: 'detached' });
  expect((await stored()).moves).toEqual([{ x: 1, y: 1 }]);
});

test('with its stream refused, the page polls', async () => {
  const { page, other } = await seated();
  await page.route('**/api/stream', (route) => route.fulfill({ status: 429 }));
  await page.reload();
  await enabledTarget(page, '0,0');
  await other('messages', { text: '<b>Привет</b> $t(games) {{name}} 🚀' });
  expect(await page.locator('.comms-log .said').textContent()).toBe(
    'Ilya <b>Привет</b> $t(games) {{name}} 🚀',
  );
});

test('a hidden tab gives up its stream, and catches up when it is shown', async () => {
  const script = `window.streams = []; window.EventSource = class extends EventSource { constructor(url) { super(url); streams.push(this); } }`;
  const { page, other } = await seated(script);
  await Promise.all([page.waitForResponse('**/moves'), clickTarget(page, '1,1')]);
  await setHidden(page, true);
  expect(await page.evaluate('streams.filter(({ readyState }) => readyState !== 2).length')).toBe(0);
  await other('moves', { move: { x: 2, y: 2 }, moveCount: 1 });
  await setHidden(page, false);
  await statusLine(page, 'Your move');
  expect(await target(page, '2,2').getAttribute('aria-label')).toBe('C3, red dot, last move');
});

test('the chat keeps its keys and its order, and stops at 120 characters', async () => {
  const { page, stored } = await seated();
  const field = page.getByRole('textbox');
  // The first message is held up until the second has been typed.
  const held = new Promise((resolve) => void page.route('**/messages', resolve, { times: 1 }));
  await field.pressSequentially('u p!');
  await field.press('Backspace');
  await field.press('Enter');
  await field.fill('🚀'.repeat(130));
  await field.press('Enter');
  await (await held).continue();
  await page.locator('.comms-log .said').nth(1).waitFor();
  expect((await stored()).messages.map(({ text }) => text)).toEqual(['u p', '🚀'.repeat(120)]);
  expect(await page.getByRole('dialog').count()).toBe(0);
});

test('the result waits for a message that is being written, on the page or in the dialog', async () => {
  for (const screen of ['laptop', 'smallPhone']) {
    const { page, other, stored } = await seated(undefined, { screen });
    await page.clock.install();
    if (screen === 'smallPhone') await button(page, 'Open Comms').tap();
    await page.getByRole('textbox').pressSequentially('do not');
    await other('resign');
    await announced(page, 'You won');
    await page.clock.runFor(3000);
    await page.keyboard.type(' go');
    await Promise.all([page.waitForResponse('**/messages'), page.keyboard.press('Enter')]);
    if (screen === 'smallPhone') await dialogButton(page, 'Close').tap();
    await page.locator('.result').waitFor();
    expect((await stored()).messages).toMatchObject([{ text: 'do not go' }]);
  }
});

test('the menu opens the chat while an offer lies over it', async () => {
  const { page, other } = await seated(undefined, { screen: 'smallPhone' });
  await other('draw', { action: 'offer' });
  await other('messages', { text: 'Shall we?' });
  await page.locator('.proposal').waitFor();
  await button(page, 'Menu').tap();
  await dialogButton(page, 'Open Comms').tap();
  expect(await page.locator('dialog .said').textContent()).toBe('Ilya Shall we?');
});

test('a move that was shown ahead and lost to a resignation is not announced as taken back', async () => {
  const { page, other } = await seated();
  await page.route('**/moves', () => undefined);
  await clickTarget(page, '1,1');
  await page.locator('.comms-log', { hasText: 'B2' }).waitFor();
  await other('resign');
  await page.locator('.result').waitFor();
  expect((await page.locator('[data-announcer]').allTextContents()).join()).not.toMatch(/taken back/);
});

test('a turn that came by the stream is reported as seen within seconds', async () => {
  const { page, other } = await seated();
  await Promise.all([page.waitForResponse('**/moves'), clickTarget(page, '1,1')]);
  // The page's regular look is a minute away, which is longer than a test waits.
  const look = page.waitForResponse(
    async (answer) => /api\/matches\/[\w-]+$/.test(answer.url()) && (await answer.json()).moveCount === 2,
  );
  await other('moves', { move: { x: 2, y: 2 }, moveCount: 1 });
  await Promise.all([statusLine(page, 'Your move'), look]);
});

test('a match that could not be fetched opens by itself once the host answers', async () => {
  const { page } = await seated();
  await page.route('**/api/matches/*', (route) => route.abort());
  await page.reload();
  await button(page, 'Try again').waitFor();
  await page.unroute('**/api/matches/*');
  await enabledTarget(page, '0,0');
  expect(await page.locator('.table-status').textContent()).toBe('Your move');
});

test('the lobby groups matches by whose move it is, live, and counts those that wait', async () => {
  const [, ilya, grandmother] = rig().family;
  const page = await rig().visit({ as: grandmother, screen: 'smallPhone', language: 'en' });
  await page.getByText('No matches yet').waitFor();
  await rig()
    .api(ilya)
    .post('/matches', { game: 'dots', options: { size: 10 }, opponent: grandmother });
  await page.locator('.tab-bar').getByRole('img', { name: '1 game waits for you' }).tap();
  await page.locator('[data-group="invitations"]').getByRole('button', { name: 'Accept' }).tap();
  await statusLine(page, 'Ilya to move');
  await page.goBack();
  await page.locator('[data-group="theirMove"]', { hasText: 'Ilya' }).waitFor();
  expect(await page.locator('.tab-bar .badge').count()).toBe(0);

  const [{ id }] = (await rig().api(grandmother).get('/matches')).body.matches;
  await rig().api(ilya).post(`/matches/${id}/draw`, { action: 'offer' });
  await page.locator('[data-group="yourMove"] .tag', { hasText: 'Answer' }).waitFor();
  await page.locator('.tab-bar .badge').waitFor();
});

test('with no stream and before any poll, a declined invitation leaves the lobby', async () => {
  const [vera, ilya] = rig().family;
  await rig().api(vera).post('/matches', { game: 'gomoku', opponent: ilya });
  const page = await rig().visit({ as: ilya, script: `${NO_STREAM}; window.setInterval = () => 0` });
  await button(page, 'Decline').click();
  await button(page, 'Decline').waitFor({ state: 'detached' });
  expect(await page.locator('[data-group="invitations"]').count()).toBe(0);
});
