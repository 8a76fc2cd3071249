import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { Client, GATEWAY_SECRET, gatewayHeaders } from '../../host/testing/client.js';
import { Home } from './testing/home.js';
import {
  button,
  centreOn,
  clickTarget,
  dialogButton,
  enabledTarget,
  heading,
  loseNextAnswer,
  statusLine,
  target,
} from './testing/play.js';
import { useRig } from './testing/suite.js';

const rig = useRig({ env: { GATEWAY_SECRET } });
const VERA = { id: 'u1', name: 'Вера', role: 'admin', lang: 'en', theme: 'orbit' };
const ILYA = { id: 'u2', name: 'Ilya', role: 'member', lang: 'en', theme: 'light' };

let home;
beforeEach(async () => {
  home = await new Home().start(rig().host.origin);
  home.family = [VERA, ILYA];
  home.sessions.set('vera', VERA);
});
afterEach(async () => {
  const problems = await rig().leave();
  await home.stop();
  expect(problems).toEqual([]);
});

const enter = () => rig().visit({ path: `${home.origin}/enter/vera` });
const direct = (who) => new Client(() => rig().host.origin, gatewayHeaders(who));
const linksIn = (part) =>
  part.getByRole('link').evaluateAll((links) => links.map(({ pathname }) => pathname));
const inviteVera = async (from) =>
  (await direct(from).post('/matches', { game: 'dots', options: { size: 10 }, opponent: VERA, seat: 1 }))
    .body;

test('the top bar is home’s, with or without home’s routes, and knows who has left', async () => {
  await inviteVera({ id: 'u9', name: 'Uncle Bob' });
  const page = await enter();
  const bar = page.locator('.home-nav');
  await page.getByText('Uncle Bob · former member').waitFor();
  expect(await page.locator('html').getAttribute('data-theme')).toBe('orbit');
  expect(await page.locator('link[rel=manifest]').getAttribute('href')).toBe('/manifest.webmanifest');
  await bar.getByRole('button').click();
  expect(await linksIn(bar)).toEqual([
    '/',
    '/family',
    '/control/overview',
    '/audiobooks',
    '/ebooks',
    '/gallery',
    '/games/',
  ]);

  home.answers = {
    '/api/setup/status': {
      sections: { audiobooks: true, ebooks: false, gallery: true, familyTree: false, stories: true },
    },
    '/api/video/status': { enabled: true },
    '/api/home/libraries': { audiobooks: 12, photos: 34567 },
    '/video/api/movies': { total: 40 },
    '/video/api/shows': { total: 2 },
  };
  await page.reload();
  await bar.getByRole('button').click();
  await page.getByRole('link', { name: 'Videos 42' }).waitFor();
  expect(await linksIn(bar)).toEqual([
    '/',
    '/stories',
    '/control/overview',
    '/audiobooks',
    '/gallery',
    '/videos',
    '/games/',
  ]);

  home.gamesOn = false;
  await page.reload();
  await heading(page, 'The games are switched off');
  home.gamesOn = true;
  await page.reload();
  await button(page, 'Вера').click();
  await page.getByRole('link', { name: 'Bookmarks' }).waitFor();
  await dialogButton(page, 'Sign out').click();
  await page.waitForURL('**/login');
  expect(home.sessions.size).toBe(0);
});

test('a match is live through the proxy, outlasts 502s and a restart, and says why it stops', async () => {
  const { id } = await inviteVera(ILYA);
  const reply = (x, moveCount) => direct(ILYA).post(`/matches/${id}/moves`, { move: { x, y: 5 }, moveCount });
  const page = await enter();
  await page.goto(`${home.origin}/games/dots/m/${id}`);
  await button(page, 'Accept').click();
  await Promise.all([page.waitForResponse('**/moves'), clickTarget(page, '0,0')]);
  await reply(0, 1);
  await statusLine(page, 'Your move');

  const refused = page.waitForResponse(
    (answer) => answer.url().endsWith('/stream') && answer.status() === 502,
  );
  expect(await rig().host.stop()).toBe(0);
  await clickTarget(page, '1,0');
  await Promise.all([refused, page.getByText('No connection').waitFor()]);
  const back = ['/stream', '/moves'].map((end) =>
    page.waitForResponse((answer) => answer.url().endsWith(end) && answer.ok()),
  );
  await rig().host.start();
  await Promise.all(back);
  // With nothing to fetch, only the stream can bring the reply.
  await page.route(`**/api/matches/${id}`, (route) => route.abort());
  expect((await reply(1, 3)).status).toBe(200);
  await statusLine(page, 'Your move');
  await page.unrouteAll();

  home.previewing = true;
  await Promise.all([page.waitForResponse('**/moves'), clickTarget(page, '2,0')]);
  await page.getByText('Previewing as a member: you can look').waitFor();
  await enabledTarget(page, '2,0');
  // Any request may be the first to be refused, and the board goes with it.
  const { x, y } = await centreOn(target(page, '2,0'));
  home.previewing = false;
  home.sessions.clear();
  await page.mouse.click(x, y);
  await heading(page, 'You are signed out');
  expect(await linksIn(page)).toEqual(['/login']);
});

test('a guest of home’s has one match, though it was sent twice, and no way into home, until the link is revoked', async () => {
  const page = await enter();
  async function invite() {
    await button(page, 'Invite someone to Dots').click();
    await dialogButton(page, 'Someone outside the family').click();
    await page.getByLabel('Their name').fill('Tom');
    await dialogButton(page, 'Send invitation').click();
  }
  await loseNextAnswer(page, '/guest-invites');
  await Promise.all([page.waitForEvent('requestfailed', (sent) => sent.method() === 'POST'), invite()]);
  await page.reload();
  await invite();
  const guest = await rig().visit({
    path: await page.getByRole('textbox', { name: 'The link' }).inputValue(),
  });
  const { matches } = (await direct(VERA).get('/matches')).body;
  expect(matches.filter(({ players }) => players.some(({ guest }) => guest))).toHaveLength(1);
  await guest.getByText('You are playing as Вера’s guest.').waitFor();
  expect(await guest.locator('.home-nav, .tab-bar, .tiles').count()).toBe(0);
  // Home would answer a script that is still to come with its sign-in page.
  await guest.waitForLoadState('networkidle');
  const accept = await centreOn(button(guest, 'Accept'));

  await dialogButton(page, 'Revoke link').click();
  await page.locator('dialog .danger').click();
  await page.getByText('Revoked').waitFor();
  // Any request may be the first to be refused, and the button goes with it.
  await guest.mouse.click(accept.x, accept.y);
  await heading(guest, 'This link no longer works');
});
