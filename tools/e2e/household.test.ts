import { expect, test } from '@jest/globals';
import { startTlsProxy } from '../../host/testing/tls-proxy.js';
import { button, clickTarget, dialogButton, heading, pickFromMenu, steerTo } from './testing/play.js';
import { useRig } from './testing/suite.js';

const rig = useRig({ env: { TRUST_PROXY: 'loopback' } });
const linkOn = (page) => page.getByRole('textbox', { name: 'The link' }).inputValue();

async function typePin(page, pin) {
  await page.getByLabel('PIN', { exact: true }).fill(pin);
  await page.keyboard.press('Enter');
}

async function setUpFamily(origin) {
  const [path] = await rig().host.printed(/\/games\/setup\/\S+/);
  const vera = await rig().visit({ path: origin + path, screen: 'phone' });
  await vera.getByRole('textbox').fill('Vera');
  await button(vera, 'Let’s go!').tap();
  await vera.getByRole('link', { name: 'Add your family' }).tap();
  await vera.getByLabel('Name').fill('Ilya');
  await button(vera, 'Add').tap();
  expect(await linkOn(vera)).toContain(`${origin}/games/join/`);
  await dialogButton(vera, 'Close').tap();
  await vera.getByRole('group', { name: 'Ilya' }).getByRole('button', { name: 'Edit' }).tap();
  await vera.getByRole('dialog').getByLabel('Name').fill('Ilyusha');
  await dialogButton(vera, 'Save').tap();
  await vera.getByRole('group', { name: 'Ilyusha' }).waitFor();
  return vera;
}

async function signInTv(vera, origin) {
  const tv = await rig().visit({ path: origin, screen: 'tv', pad: true });
  await steerTo(tv, button(tv, 'This is a TV: show a code'));
  await pickFromMenu(vera, 'Sign in a TV');
  await tv.evaluate(() => (document.dir = 'rtl'));
  expect(await tv.locator('output').evaluate((code) => getComputedStyle(code).direction)).toBe('ltr');
  await tv.evaluate(() => (document.dir = 'ltr'));
  const onPersianKeys = (await tv.locator('output').textContent()).replace(
    /\d/g,
    (digit) => '۰۱۲۳۴۵۶۷۸۹'[digit],
  );
  await vera.getByLabel('The code on the TV').fill(onPersianKeys);
  await button(vera, 'Ilyusha').tap();
  await button(vera, 'Let it in').tap();
  await typePin(vera, '2580');
  await heading(vera, 'The TV is on board');
  await steerTo(tv, button(tv, 'Vera'));
  for (const key of [...'2580', 'OK']) await steerTo(tv, dialogButton(tv, key));
  await heading(tv, 'Games night');
  await tv.goto(`${origin}/games/admin`);
  await heading(tv, 'This page is for admins');

  await vera.goto(`${origin}/games/admin#devices`);
  await vera.getByRole('group', { name: /^TV/ }).getByRole('button').tap();
  await vera.locator('dialog .danger').tap();
  await heading(tv, 'This device has not joined yet');
  await tv.close();
}

async function sharePhone(vera, origin) {
  const otherTab = await vera.context().newPage();
  await otherTab.goto(origin);
  await heading(otherTab, 'Hello, Vera!');
  await pickFromMenu(vera, 'Share this device');
  await vera.getByRole('group', { name: 'Add to this device' }).getByRole('button').tap();
  await vera.locator('.player-picker').getByRole('button', { name: 'Ilyusha' }).tap();
  await heading(vera, 'Hello, Ilyusha!');
  await heading(otherTab, 'Hello, Ilyusha!');
  await otherTab.close();

  await Promise.all([vera.waitForResponse('**/household/members/*'), pickFromMenu(vera, 'Русский')]);
  // With no host to ask, the device has the new language too.
  await vera.route('**/api/me', (route) => route.abort());
  await vera.reload();
  await vera.getByRole('heading', { name: /Привет.*Ilyusha/ }).waitFor();
  await vera.unroute('**/api/me');
  await vera.reload();
  await pickFromMenu(vera, 'Сменить игрока');
  await dialogButton(vera, 'Vera').tap();
  await vera.getByLabel('ПИН-код', { exact: true }).fill('1111');
  await vera.keyboard.press('Enter');
  await vera.getByText('Неверный ПИН-код.').waitFor();
  await vera.keyboard.type('2580\n');
  await heading(vera, 'Hello, Vera!');
}

async function hostGuest(vera, origin) {
  await button(vera, 'Invite someone to Dots').tap();
  await dialogButton(vera, 'Someone outside the family').tap();
  await vera.getByText('The link works only on your home network').waitFor();
  await vera.getByLabel('Their name').fill('Tom');
  await dialogButton(vera, 'Red').tap();
  await dialogButton(vera, 'Send invitation').tap();
  await typePin(vera, '2580');
  const link = await linkOn(vera);
  const tom = await rig().visit({ path: link });
  await button(tom, 'Accept').click();
  await Promise.all([tom.waitForResponse('**/moves'), clickTarget(tom, '3,3')]);
  await tom.goto(`${origin}/games/chess`);
  await tom.getByText('You are playing as Vera’s guest.').waitFor();

  await dialogButton(vera, 'New link').tap();
  await heading(tom, 'This link no longer works');
  await vera.waitForFunction((old) => document.querySelector('.link-card input').value !== old, link);
  expect((await tom.goto(link)).status()).toBe(410);
  await heading(tom, 'This link no longer works');
  await tom.goto(await linkOn(vera));
  await tom.locator('[data-target="3,3"][aria-label*="blue dot"]').waitFor({ state: 'attached' });
}

test('behind an HTTPS proxy, a family signs a TV in, shares a phone and has a guest', async () => {
  const { origin, stop } = await startTlsProxy(rig().host.origin);
  try {
    const vera = await setUpFamily(origin);
    expect((await vera.context().cookies()).map(({ name, secure }) => [name, secure]).sort()).toEqual([
      ['__Host-isputnik_csrf', true],
      ['__Host-isputnik_games_session', true],
    ]);
    await signInTv(vera, origin);
    await sharePhone(vera, origin);
    await hostGuest(vera, origin);
  } finally {
    await stop();
  }
});
