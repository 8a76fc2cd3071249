import { beforeAll, expect, test } from '@jest/globals';
import { addAndJoin, joinBy, linkFor, setUpAdmin } from '../../host/testing/household.js';
import { button, clickTarget, dialogButton, heading, pickFromMenu } from './testing/play.js';
import { useRig } from './testing/suite.js';

const DOOR = '/api/household';
const INVITES = '/api/games/guest-invites';
const MINUTE = 60_000;

const rig = useRig({ env: {} });
let host, vera, ilya;
beforeAll(async () => {
  host = rig().host;
  vera = await setUpAdmin(host);
  ilya = await addAndJoin(host, vera.browser, 'Ilya');
});

async function typePin(page, pin) {
  await page.getByLabel('PIN', { exact: true }).fill(pin);
  await page.keyboard.press('Enter');
}

test('an admin with one phone opens her child’s link on it, and neither of them can lock her out', async () => {
  const path = `/games/join/${await linkFor(vera.browser, ilya.id)}`;
  const phone = await rig().visit({ path, signedIn: vera.browser, screen: 'smallPhone' });
  await button(phone, 'Only me: sign the others out').tap();
  await dialogButton(phone, 'Sign out').tap();
  await heading(phone, 'This is the last way in for an admin');
  await dialogButton(phone, 'Cancel').tap();

  await button(phone, 'Share this device').tap();
  await typePin(phone, '2580');
  await heading(phone, 'Hello, Ilya!');
  await pickFromMenu(phone, 'Switch player');
  await dialogButton(phone, 'Vera').tap();
  await typePin(phone, '2580');
  await heading(phone, 'Hello, Vera!');

  await pickFromMenu(phone, 'Add my next device');
  await phone.getByText('this step needs the PIN').waitFor();
  await typePin(phone, '1111');
  await phone.getByText('That is not the PIN.').waitFor();
  await phone.keyboard.type('2580\n');
  const link = await phone.getByRole('textbox', { name: 'The link' }).inputValue();
  vera = await joinBy(host, link.split('/').at(-1));
});

/** A new member with a PIN is playing on it, and shares it with Ilya. */
async function sharedTablet(name, path) {
  const { browser, id } = await addAndJoin(host, vera.browser, name);
  await browser.post(`${DOOR}/members/${id}/pin`, { pin: '1234' });
  await browser.post(`${DOOR}/join`, { token: await linkFor(vera.browser, ilya.id), share: true });
  await browser.post(`${DOOR}/device/switch`, { member: id, pin: '1234' });
  const tablet = await rig().visit({ signedIn: browser, screen: 'tablet', path, fakeClock: true });
  return { tablet, browser };
}

test('a shared tablet that is left alone locks, and gives its player their page back', async () => {
  const { tablet, browser } = await sharedTablet('Olga', '/games/history');
  await tablet.locator('.top-bar .person').waitFor();
  await Promise.all([tablet.waitForResponse('**/device/lock'), tablet.clock.fastForward(11 * MINUTE)]);
  await heading(tablet, 'Who is playing?');
  expect((await browser.get('/me')).status).toBe(401);
  await button(tablet, 'Olga').tap();
  await typePin(tablet, '1234');
  await tablet.locator('.top-bar .person').waitFor();
  expect(tablet.url()).toContain('/games/history');
});

test('a puzzle goes on past the ten minutes, and leaving it locks the tablet', async () => {
  const { tablet } = await sharedTablet('Nina', '/games/crossmath');
  await tablet.locator('.game-page').waitFor();
  // The host's own clock is not moved, so its answers would put the time back.
  await tablet.route('**/device/activity', (route) => route.abort());
  for (let round = 0; round < 4; round++) {
    const [report] = await Promise.all([
      tablet.waitForRequest('**/device/activity'),
      tablet.clock.fastForward(4 * MINUTE),
    ]);
    expect(report.postDataJSON()).toEqual({ touched: false, playing: true });
  }
  await tablet.locator('.game-page a[href="/games/"]').first().tap();
  await heading(tablet, 'Who is playing?');
});

test('a TV shows its own player’s Dominoes as an onlooker sees them, until they choose otherwise', async () => {
  const box = host.client();
  await box.get(`${DOOR}/status`);
  const { code, token } = (await box.post(`${DOOR}/codes`)).body;
  await ilya.browser.post(`${DOOR}/codes/approve`, { code });
  await box.post(`${DOOR}/codes/claim`, { token });
  const { id } = (await ilya.browser.post('/matches', { game: 'dominoes', opponent: vera })).body;
  await vera.browser.post(`/matches/${id}/accept`);

  const tv = await rig().visit({ signedIn: box, screen: 'tv', path: '/games/tv' });
  await heading(tv, 'Games night');
  const asked = [];
  tv.on('request', (request) => request.url().includes(`/matches/${id}`) && asked.push(request.url()));
  await Promise.all([
    tv.waitForRequest('**/stream?as=onlooker'),
    tv.goto(`${rig().host.origin}/games/dominoes/m/${id}`),
  ]);
  await tv.locator('.onlooking canvas').waitFor();
  await button(tv, 'Play here').click();
  expect([...new Set(asked.map((url) => new URL(url).search))]).toEqual(['?as=onlooker']);
  await dialogButton(tv, 'Show and play').click();
  await tv.locator('.game-page:not(.onlooking) canvas').waitFor();
});

test('a guest plays two invitations in one browser', async () => {
  const invite = async ({ browser }) =>
    (await browser.post(INVITES, { game: 'dots', options: { size: 10 }, seat: 1, guestName: 'Tom' })).body;
  const [first, second] = [await invite(vera), await invite(ilya)];
  const tom = await rig().visit({ path: new URL(first.url).pathname });
  const otherTab = await tom.context().newPage();
  await otherTab.goto(rig().host.origin + new URL(second.url).pathname);
  await button(otherTab, 'Accept').click();
  await tom.reload();
  await button(tom, 'Accept').click();
  const [moved] = await Promise.all([tom.waitForResponse('**/moves'), clickTarget(tom, '3,3')]);
  expect(moved.status()).toBe(200);
  await otherTab.goto(`${rig().host.origin}/games/`);
  await otherTab.getByRole('link', { name: 'Dots with Vera' }).waitFor();
  await otherTab.getByRole('link', { name: 'Dots with Vera' }).click();
  await otherTab.locator('[data-target="3,3"][aria-label*="blue dot"]').waitFor({ state: 'attached' });
});

test('the Guest link panel takes a link away once it is renewed elsewhere', async () => {
  const page = await rig().visit({ signedIn: vera.browser });
  await button(page, 'Invite someone to Dots').click();
  await dialogButton(page, 'Someone outside the family').click();
  await page.getByLabel('Their name').fill('Tom');
  await dialogButton(page, 'Send invitation').click();
  await dialogButton(page, 'New link').waitFor();
  const link = page.getByRole('textbox', { name: 'The link' });
  expect(await link.inputValue()).toContain('/games/guest/');
  const [{ id }] = (await vera.browser.get(INVITES)).body.invites;
  await vera.browser.post(`${INVITES}/${id}/renew`);
  await link.waitFor({ state: 'detached' });
});

test('the last admin downloads a backup, and can sign out once she has been warned', async () => {
  const own = `${DOOR}/members/${vera.id}/devices`;
  for (const { id, current } of (await vera.browser.get(own)).body.devices)
    if (!current) await vera.browser.send('DELETE', `${own}/${id}`);
  const page = await rig().visit({ signedIn: vera.browser, path: '/games/admin#backups' });
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Download a backup' }).click(),
  ]);
  expect(await download.failure()).toBeNull();
  await pickFromMenu(page, 'Sign out');
  await page.locator('dialog .danger').click();
  await dialogButton(page, 'Go on anyway').click();
  await heading(page, 'This device has not joined yet');
});
