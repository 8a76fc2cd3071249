import { expect, test } from '@jest/globals';
import {
  button,
  clickTarget,
  dialogButton,
  enabledTarget,
  loseNextAnswer,
  resignHere,
  startGame,
} from './testing/play.js';
import { useRig } from './testing/suite.js';

const rig = useRig();
const asVera = () => rig().api(rig().family[0]);
const said = (page, text) => page.getByText(text).first().waitFor({ state: 'attached' });

/** Vera moves in a new match with no network. */
async function moveOffline() {
  const { id, path } = await rig().startMatch('dots', { size: 10 });
  const page = await rig().visit({ path });
  await enabledTarget(page, '4,4');
  await page.context().setOffline(true);
  await clickTarget(page, '4,4');
  await said(page, 'Sending your move');
  return { id, page };
}

async function comeBack(page) {
  const context = page.context();
  await page.close();
  await context.setOffline(false);
  const next = await context.newPage();
  await Promise.all([next.waitForResponse('**/moves'), next.goto(`${rig().host.origin}/games/`)]);
  return next;
}

test('a move made offline is played once, after its page has closed', async () => {
  const { id, page } = await moveOffline();
  await comeBack(page);
  expect((await asVera().get(`/matches/${id}`)).body.moves).toEqual([{ x: 4, y: 4 }]);
});

test('a move made offline goes from the lobby, once the network is back', async () => {
  const { id, page } = await moveOffline();
  await page.getByRole('link', { name: 'All games' }).click();
  await said(page, 'Your move has not been sent yet');
  await Promise.all([page.waitForResponse('**/moves'), page.context().setOffline(false)]);
  expect((await asVera().get(`/matches/${id}`)).body.moves).toEqual([{ x: 4, y: 4 }]);
});

test('a move that comes after the match has ended stays in the lobby until it is dismissed', async () => {
  const { id, page } = await moveOffline();
  await rig().api(rig().family[1]).post(`/matches/${id}/resign`);
  const next = await comeBack(page);
  await said(next, 'Your move was not played');
  await next.reload();
  expect(await next.locator('.dropped li').textContent()).toMatch(/^Move · Dots .*The match had ended/);
  await button(next, 'Got it').click();
  await next.locator('.dropped').waitFor({ state: 'detached' });
});

test('an invitation sent again after a lost answer makes one match, unless that one has ended', async () => {
  const page = await rig().visit();
  const chess = async () =>
    (await asVera().get('/matches')).body.matches.filter(({ game }) => game === 'chess');
  async function invite() {
    await page.goto(`${rig().host.origin}/games/`);
    await button(page, 'Invite someone to Chess').click();
    await dialogButton(page, /Ilya/).click();
    await dialogButton(page, /^(Invite|Send)/).click();
  }
  async function inviteTwice(between) {
    await loseNextAnswer(page, '/api/matches');
    await invite();
    await said(page, 'The game box does not answer');
    await between((await chess())[0]);
    await invite();
    await page.waitForURL('**/chess/m/*');
  }
  await inviteTwice(() => undefined);
  expect(await chess()).toHaveLength(1);
  await inviteTwice(({ id }) => asVera().post(`/matches/${id}/cancel`));
  expect(await chess()).toHaveLength(2);
  await page.unrouteAll({ behavior: 'ignoreErrors' });
});

test('an open My games follows a restore', async () => {
  const as = rig().family[1];
  const admin = await rig().visit();
  const backup = await (await admin.request.get(`${rig().host.origin}/games/api/admin/backup`)).body();
  const page = await rig().visit({ as, language: 'en', path: '/games/gomoku' });
  await startGame(page, 'Two here');
  await resignHere(page);
  await page.goto(`${rig().host.origin}/games/history?game=gomoku`);
  await page.locator('.history li').waitFor();

  await admin.goto(`${rig().host.origin}/games/admin#backups`);
  await admin
    .locator('input[type=file]')
    .setInputFiles({ name: 'a.sqlite', mimeType: 'application/octet-stream', buffer: backup });
  await dialogButton(admin, 'Restore').click();
  await page.locator('.history .empty').waitFor();
  expect(await page.locator('.history li').count()).toBe(0);
});
